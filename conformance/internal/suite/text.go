package suite

import (
	"bytes"
	"io/fs"
	"unicode/utf8"

	"github.com/toolparity/toolparity/spec"
)

// An encodingError gives the first line that is not UTF-8.
type encodingError struct {
	line int
}

func (*encodingError) Error() string { return "not valid UTF-8; save the file as UTF-8" }

// readText returns the file as UTF-8 with \n line ends and no byte order mark.
// An error may not name the file, so the caller must.
func readText(fsys fs.FS, name string) ([]byte, error) {
	data, err := spec.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) {
			return nil, &encodingError{line: i + 1}
		}
	}
	return data, nil
}
