// Package textfile reads a user's file the same whatever editor saved it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the limit for one file.
const MaxBytes = 1 << 20

// An EncodingError gives the first line that is not UTF-8.
type EncodingError struct{ Line int }

func (*EncodingError) Error() string { return "not valid UTF-8; save the file as UTF-8" }

// Read returns the file as UTF-8 with \n line ends and no byte order mark.
func Read(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > MaxBytes:
		return nil, fmt.Errorf("too large: %d bytes, the limit is %d", info.Size(), MaxBytes)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, err
	}
	data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) {
			return nil, &EncodingError{i + 1}
		}
	}
	return data, nil
}
