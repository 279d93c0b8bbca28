package golang

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// suffix ends the name of every file that this back end writes.
const suffix = ".gen.go"

const (
	module        = "github.com/toolparity/toolparity/"
	toolPackage   = module + "pkg/tool"
	toolsPackage  = module + "gen/tools"
	decodePackage = module + "gen/tools/internal/decode"
	shellsPackage = module + "pkg/shells"
	filesPackage  = module + "pkg/files"
	webPackage    = module + "pkg/web"

	generatedNotice = `Code generated from spec/ by "make generate". DO NOT EDIT.`
)

// A goPackage is a package that is being generated.
type goPackage struct {
	importPath string
	name       string
	files      map[string]*file    // by name, without the suffix
	takenBy    map[string]spec.Pos // for each Go name, what in the spec gave it
	problems   spec.Problems

	// sharedShapes holds the schema of each type from $defs that is declared.
	sharedShapes map[string]string
}

// A file is one file of a [goPackage].
type file struct {
	*jen.File
	pkg *goPackage
}

func newPackage(importPath, name string) *goPackage {
	return &goPackage{
		importPath:   importPath,
		name:         name,
		files:        map[string]*file{},
		takenBy:      map[string]spec.Pos{},
		sharedShapes: map[string]string{},
	}
}

// file returns the file of that name, and starts it if it is new.
func (p *goPackage) file(name string) *file {
	if f := p.files[name]; f != nil {
		return f
	}
	f := &file{File: jen.NewFilePathName(p.importPath, p.name), pkg: p}
	f.HeaderComment(generatedNotice)
	for _, imported := range []string{toolPackage, toolsPackage, decodePackage, shellsPackage, filesPackage, webPackage} {
		f.ImportName(imported, path.Base(imported)) // or jennifer gives it an alias
	}
	p.files[name] = f
	return f
}

// render returns the source of each file by its name, or the [spec.Problems].
func (p *goPackage) render() (map[string][]byte, error) {
	if p.problems != nil {
		return nil, p.problems
	}
	sources := map[string][]byte{}
	for name, f := range p.files {
		var source bytes.Buffer
		if err := f.Render(&source); err != nil {
			return nil, fmt.Errorf("rendering %s: %w", name, err)
		}
		sources[name+suffix] = source.Bytes()
	}
	return sources, nil
}

// fail reports a part of the spec that cannot become Go.
func (f *file) fail(pos spec.Pos, format string, args ...any) {
	f.pkg.problems = append(f.pkg.problems, spec.Problem{Pos: pos, Text: fmt.Sprintf(format, args...)})
}

// claim takes a name for the part of the spec at pos. A field or a method is
// claimed as Type.Name, and a flag as --name.
func (f *file) claim(name string, pos spec.Pos) {
	if first, taken := f.pkg.takenBy[name]; taken {
		f.fail(pos, "the generated name %s is already taken by %s", name, strings.TrimSpace(first.File+" "+first.Pointer))
	}
	f.pkg.takenBy[name] = pos
}
