package spec

import (
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

const maxFileBytes = 1 << 20

// ReadObject reads a file that holds one JSON object, such as a toolkit's
// options, by the rules for a spec's files: a byte order mark is fine, a
// duplicate key is not, the limit is 1 MiB, and an error gives the line.
func ReadObject(fsys fs.FS, name string) (map[string]any, error) {
	data, err := ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	root, fault := jsontree.Parse(name, data)
	if fault != nil {
		return nil, fmt.Errorf("line %d: %s", fault.Line, fault.Text)
	}
	object, ok := root.Value().(map[string]any)
	if !ok {
		return nil, fmt.Errorf("expected a JSON object, found %s", root.Kind)
	}
	return object, nil
}

// ReadFile reads a text file that a user wrote, such as a file of a spec or a
// feature file. It refuses anything but a regular file of at most 1 MiB. A byte
// order mark is removed, and text that it marks as UTF-16 becomes UTF-8.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fs.ErrNotExist
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > maxFileBytes:
		return nil, fmt.Errorf("too large: %d bytes, the limit is %d", info.Size(), maxFileBytes)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}
