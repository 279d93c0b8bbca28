//go:build !portable

package store

import (
	"errors"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// copyAttributes copies extended attributes, which include access control lists.
func copyAttributes(to, from *os.File) error {
	const maxSize = 64 << 10
	buf := make([]byte, maxSize)
	n, err := unix.Flistxattr(int(from.Fd()), buf)
	if errors.Is(err, unix.ENOTSUP) {
		return nil
	} else if err != nil {
		return err
	}
	// The new file may have inherited a list from its folder that the old one lacks.
	_ = unix.Fremovexattr(int(to.Fd()), "system.posix_acl_access")
	for name := range strings.FieldsFuncSeq(string(buf[:n]), func(r rune) bool { return r == 0 }) {
		if n, err = unix.Fgetxattr(int(from.Fd()), name, buf); err == nil {
			err = unix.Fsetxattr(int(to.Fd()), name, buf[:n], 0)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
