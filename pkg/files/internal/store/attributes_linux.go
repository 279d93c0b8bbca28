//go:build !portable

package store

import (
	"errors"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

const (
	// maxAttributeBytes is Linux's limit for a value, and for the list of names.
	maxAttributeBytes = 64 << 10

	accessListAttribute = "system.posix_acl_access"
)

// copyAttributes copies extended attributes, which include access control lists.
func copyAttributes(to, from workspace.File) error {
	fromFD := int(from.Fd())
	toFD := int(to.Fd())
	buffer := make([]byte, maxAttributeBytes)

	size, err := unix.Flistxattr(fromFD, buffer)
	if errors.Is(err, unix.ENOTSUP) { // this file system has none
		return nil
	}
	if err != nil {
		return err
	}
	names := string(buffer[:size]) // each ends in a NUL

	// The new file may have inherited a list from its folder that the old one lacks.
	_ = unix.Fremovexattr(toFD, accessListAttribute)

	isNUL := func(r rune) bool { return r == 0 }
	for name := range strings.FieldsFuncSeq(names, isNUL) {
		size, err := unix.Fgetxattr(fromFD, name, buffer)
		if err != nil {
			return err
		}
		if err := unix.Fsetxattr(toFD, name, buffer[:size], 0); err != nil {
			return err
		}
	}
	return nil
}
