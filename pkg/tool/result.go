package tool

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// A Result is the outcome of a call.
type Result struct {
	Output   string         `json:"output"` // for the model; valid UTF-8
	IsError  bool           `json:"isError"`
	Metadata map[string]any `json:"metadata,omitempty"` // for the host
	Parts    []Part         `json:"parts,omitempty"`
}

// A Part is media that accompanies a result.
type Part struct {
	Type     string `json:"type"` // "image", "audio" or "file"
	MimeType string `json:"mimeType"`
	Data     string `json:"data"`           // base64
	Name     string `json:"name,omitempty"` // of a file
}

// ErrorResult returns the result with which the named tool reports err. Its
// output is "name: err", or just the text of a [Failure].
func ErrorResult(name string, err error) Result {
	if failure, ok := errors.AsType[Failure](err); ok {
		return Result{Output: string(failure), IsError: true}
	}
	return Result{Output: name + ": " + err.Error(), IsError: true}
}

// WithNotice returns r with a notice added to its output, as a last line.
// A spec's notices are described in docs/spec.md.
func (r Result) WithNotice(notice string) Result {
	r.Output = addNotice(r.Output, notice)
	return r
}

// addNotice adds a newline even to a text that ends with one, so that the text
// can be had back exactly.
func addNotice(text, notice string) string {
	if text == "" {
		return notice
	}
	return text + "\n" + notice
}

func panicResult(name string, value any) Result {
	return ErrorResult(name, fmt.Errorf("internal error: %v", value))
}

// validText replaces each invalid byte with U+FFFD. [strings.ToValidUTF8] would
// put just one in place of a whole run of them.
func validText(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return strings.Map(func(r rune) rune { return r }, text) // it reads an invalid byte as U+FFFD
}
