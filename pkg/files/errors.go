package files

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

var errCancelled = errors.New("cancelled")

func errUTF16(path string) error {
	return fmt.Errorf("%s is in UTF-16, not UTF-8; convert it first, as with iconv -f UTF-16 -t UTF-8", path)
}

// editable says why the text of f cannot be changed in part, if so.
func editable(f *store.File) error {
	switch {
	case !f.New.Exists:
		return f.Path.Wrap(syscall.ENOENT)
	case text.IsUTF16(f.New.Content): // a match would fall between the halves of a character
		return errUTF16(f.Path.Given)
	}
	return nil
}
