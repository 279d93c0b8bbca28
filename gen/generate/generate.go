// Package generate turns a spec into source code: typed arguments and results,
// their checks, the messages, and the registration of the tools.
//
//	files, err := generate.Bindings(s, generate.Go)
//	err = files.Write("gen/tools")
//
// Each language has a back end under gen/internal, which is a function from a
// loaded spec to the text of some files. This package picks the back end, and
// keeps a folder in step with what it returns.
package generate

import (
	"fmt"
	"maps"
	"slices"

	"github.com/toolparity/toolparity/gen/internal/golang"
	"github.com/toolparity/toolparity/spec"
)

// A Language is one for which code can be generated.
type Language string

// Go gives the generated files of package tools. They call the hand-written files
// of that package, and so compile only in its folder, in a copy of this module.
const Go Language = "go"

// A backEnd generates the code of one language.
type backEnd struct {
	// bindings returns the text of each file, by its name.
	bindings func(*spec.Spec) (map[string][]byte, error)

	// made reports whether a file on disk came from bindings.
	made func(name string, source []byte) bool
}

var backEnds = map[Language]backEnd{
	Go: {bindings: golang.Bindings, made: golang.IsFromBindings},
}

// Languages returns every language that has a back end, sorted.
func Languages() []Language { return slices.Sorted(maps.Keys(backEnds)) }

// Bindings generates the code for a spec that has loaded without an error. The
// same spec always gives the same files. If parts of the spec cannot be put into
// that language, the error is a [spec.Problems] that names them.
func Bindings(s *spec.Spec, language Language) (*Files, error) {
	b, known := backEnds[language]
	if !known {
		return nil, fmt.Errorf("cannot generate %q; the languages are %v", language, Languages())
	}
	sources, err := b.bindings(s)
	if err != nil {
		return nil, err
	}
	return &Files{sources: sources, backEnd: b}, nil
}
