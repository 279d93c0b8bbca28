//go:build !portable

package system

import (
	"os"

	"golang.org/x/sys/unix"
)

const (
	attributeName     = "user.toolparity"
	maxAttributeBytes = 256
)

// SetAttribute gives a file an extended attribute with that value.
func SetAttribute(f *os.File, value string) error {
	if err := unix.Fsetxattr(int(f.Fd()), attributeName, []byte(value), 0); err != nil {
		return &Lack{What: ExtendedAttributes, Cause: err}
	}
	return nil
}

// Attribute returns what [SetAttribute] stored, or "".
func Attribute(f *os.File) string {
	value := make([]byte, maxAttributeBytes)
	n, err := unix.Fgetxattr(int(f.Fd()), attributeName, value)
	if err != nil {
		return ""
	}
	return string(value[:n])
}
