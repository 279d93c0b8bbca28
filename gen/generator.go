package main

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

const (
	toolPackage   = "github.com/toolparity/toolparity/pkg/tool"
	decodePackage = "github.com/toolparity/toolparity/gen/tools/internal/decode"

	generatedNotice = `Code generated from spec/ by "make generate". DO NOT EDIT.`
)

type generator struct {
	file     *jen.File // where declarations go now
	shared   *jen.File // for types under $defs, which several tools may use
	declared map[string]spec.Pos
	types    map[string]string // the shape of each type under $defs
	problems spec.Problems
}

// generate returns the files of package tools by name.
func generate(s *spec.Spec) (map[string][]byte, error) {
	g := &generator{shared: newFile(), declared: map[string]spec.Pos{}, types: map[string]string{}}
	files := map[string]*jen.File{"shared": g.shared}
	start := func(name string) {
		g.file = newFile()
		files[name] = g.file
	}
	for _, name := range []string{"Handlers", "Register", "Switches", "ParseOptions"} {
		g.declared[name] = spec.Pos{File: "package tools"}
	}
	start("options")
	g.generateStruct("Options", "Options are a toolkit's options as JSON spells them; see [ParseOptions].", s.Options, false)
	start("register")
	g.generateRegistration(s)
	g.file = g.shared
	for _, m := range s.Messages {
		g.generateMessage("", m)
	}
	for _, t := range s.Tools {
		start("tool." + t.Name) // with a dot before any _, a name such as x_linux is no build constraint
		g.generateTool(t)
	}
	if g.problems != nil {
		return nil, g.problems
	}
	rendered := map[string][]byte{}
	for name, f := range files {
		var out bytes.Buffer
		if err := f.Render(&out); err != nil {
			return nil, fmt.Errorf("rendering %s: %w", name, err)
		}
		rendered[name+suffix] = out.Bytes()
	}
	return rendered, nil
}

func newFile() *jen.File {
	f := jen.NewFile("tools")
	f.HeaderComment(generatedNotice)
	f.ImportName(toolPackage, "tool")
	f.ImportName(decodePackage, "decode")
	return f
}

func (g *generator) fail(pos spec.Pos, format string, args ...any) {
	g.problems = append(g.problems, spec.Problem{Pos: pos, Text: fmt.Sprintf(format, args...)})
}

// declare claims a Go name, which two names in the spec may both come to.
func (g *generator) declare(name string, pos spec.Pos) string {
	if first, taken := g.declared[name]; taken {
		g.fail(pos, "the Go name %s is already taken by %s", name, strings.TrimSpace(first.File+" "+first.Pointer))
	}
	g.declared[name] = pos
	return name
}

// comment writes a paragraph as // lines, which no text can break out of.
func comment(group *jen.Group, format string, args ...any) {
	const width = 78
	line := "//"
	for _, word := range strings.Fields(fmt.Sprintf(format, args...)) {
		if len(line)+len(word) >= width && line != "//" {
			group.Comment(line)
			line = "//"
		}
		line += " " + word
	}
	if line != "//" {
		group.Comment(line)
	}
}

// document starts a top-level declaration with its comment.
func (g *generator) document(format string, args ...any) {
	g.file.Line()
	comment(g.file.Group, format, args...)
}
