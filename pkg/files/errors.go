package files

import (
	"errors"
	"fmt"
)

var errCancelled = errors.New("cancelled")

func errUTF16(path string) error {
	return fmt.Errorf("%s is in UTF-16, not UTF-8; convert it first, as with iconv -f UTF-16 -t UTF-8", path)
}
