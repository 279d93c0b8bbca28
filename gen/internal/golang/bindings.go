package golang

import (
	"bytes"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

const (
	optionsType = "Options"

	// sharedFile holds what several tools may use.
	sharedFile = "shared"
)

// IsFromBindings reports whether [Bindings] made a file. Other generators use the
// same suffix, so the name alone does not tell.
func IsFromBindings(name string, source []byte) bool {
	const start = "// " + generatedNotice + "\n\npackage tools\n"
	return strings.HasSuffix(name, suffix) && bytes.HasPrefix(source, []byte(start))
}

// Bindings returns the generated files of package tools, by name.
func Bindings(s *spec.Spec) (map[string][]byte, error) {
	pkg := newPackage(toolsPackage, "tools")
	shared := pkg.file(sharedFile)
	for _, name := range []string{"Handlers", "Register", "Switches", "ParseOptions"} {
		shared.claim(name, spec.Pos{File: "package tools"})
	}
	pkg.file("options").declareStruct(structType{
		name:   optionsType,
		doc:    "Options are a toolkit's options as JSON spells them; see [ParseOptions].",
		schema: s.Options,
	})
	pkg.file("register").declareRegistration(s)
	for _, m := range s.Messages {
		shared.declareSharedMessage(m)
	}
	for _, t := range s.Tools {
		// With a dot before any _, the go command takes no name such as x_linux
		// for a build constraint.
		pkg.file("tool." + t.Name).declareTool(t)
	}
	return pkg.render()
}
