package fuzz

import (
	"maps"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/steps"
)

// A program is a folder to start in, and calls to make there. Programs share
// their parts, so none is ever changed.
type program struct {
	files map[string]string // the contents, by path
	calls []call
}

// A call of bash in the background stands for its start and reading it to its end.
type call struct {
	tool      string
	arguments map[string]any
}

// show gives a value as JSON, which is also how a step spells it.
func show(value any) string {
	const maxCharacters = 1 << 20
	return steps.ShowJSON(value, maxCharacters)
}

func (p program) withFiles(files map[string]string) program {
	return program{files: files, calls: p.calls}
}

func (p program) withCalls(calls []call) program {
	return program{files: p.files, calls: calls}
}

// String gives all of the program's text.
func (p program) String() string {
	text := show(p.files)
	for _, c := range p.calls {
		text += show(c.arguments)
	}
	return text
}

// replacing replaces a text in every path, content and argument.
func (p program) replacing(old, replacement string) program {
	replace := func(text string) string { return strings.ReplaceAll(text, old, replacement) }
	replaced := program{files: map[string]string{}}
	for name, content := range p.files {
		replaced.files[replace(name)] = replace(content)
	}
	for _, c := range p.calls {
		arguments := maps.Clone(c.arguments)
		for name, value := range arguments {
			if text, ok := value.(string); ok {
				arguments[name] = replace(text)
			}
		}
		replaced.calls = append(replaced.calls, call{tool: c.tool, arguments: arguments})
	}
	return replaced
}

// setUpSteps returns the steps that come before the program's calls.
func (f *fuzzer) setUpSteps(p program) []string {
	options := map[string]any{}
	for _, c := range p.calls {
		if _, given := c.arguments["run_in_background"]; given {
			options["background"] = true
		} else if when := f.spec.Tool(c.tool).When; when != "" {
			options[when] = true
		}
	}
	var lines []string
	if len(options) > 0 {
		lines = append(lines, "the options "+show(options))
	}
	if len(p.files) > 0 {
		lines = append(lines, "the files "+show(p.files))
	}
	return lines
}
