package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
)

// Wrap returns err with the path as the caller gave it, in place of the path on
// disk. It returns nil if err is nil.
func (p Path) Wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", p.Given, Cause(err))
}

// Cause strips the operation and the real path from an error of package os, so
// that a message can name the path as the caller gave it.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return Cause(pathErr.Err)
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return Cause(linkErr.Err)
	}
	return err
}

// IsMissing reports whether err means that nothing is at a path. That includes
// a path that leads through a file, as if the file were a folder.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
