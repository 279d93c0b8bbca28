package fuzz

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// A program is a folder to start in, and calls to make there.
type program struct {
	files map[string]string
	calls []call
}

// A call of bash in the background stands for its start and reading it to its end.
type call struct {
	tool      string
	arguments map[string]any
}

// themes groups the tools that share a program. Only these are ever called.
// Notebooks keep to themselves, as ports may spell the same notebook differently.
func (f *fuzzer) themes() (themes [][]string) {
	files := []string{"read", "write", "edit", "edit", "apply_patch", "apply_patch", "grep", "grep", "glob"}
	for _, theme := range [][]string{files, files, append(files, "bash"), {"bash"}, {"notebook_edit"}, {"todowrite", "question"}} {
		theme = slices.DeleteFunc(slices.Clone(theme), func(name string) bool {
			return f.spec.Tool(name) == nil || !f.bothHave(f.spec.Tool(name).Needs)
		})
		if len(theme) > 0 {
			themes = append(themes, theme)
		}
	}
	return themes
}

type generator struct {
	*fuzzer
	*rand.Rand
	files map[string]string
	path  string // that the current call is about
}

func pick[T any](g *generator, core []T, strict ...T) T {
	if len(strict) > 0 && g.risks(4) {
		return strict[g.IntN(len(strict))]
	}
	return core[g.IntN(len(core))]
}

// risks is true one time in n, if inputs of the strict tier are wanted.
func (g *generator) risks(n int) bool { return !g.CoreOnly && g.IntN(n) == 0 }

func (f *fuzzer) generate(random *rand.Rand) program {
	g := &generator{fuzzer: f, Rand: random, files: map[string]string{}}
	theme := pick(g, f.themes())
	for range 1 + g.IntN(4) {
		g.files[pick(g, paths)] = g.text()
	}
	if theme[0] == "notebook_edit" {
		g.files = map[string]string{"n.ipynb": notebook}
	}
	p := program{files: g.files}
	for range 1 + g.IntN(5) {
		t := f.spec.Tool(pick(g, theme))
		if g.path = pick(g, slices.Sorted(maps.Keys(g.files))); g.IntN(5) == 0 {
			g.path = pick(g, paths)
		}
		p.calls = append(p.calls, call{t.Name, g.object(t.Name, t.Input)})
	}
	return p
}

func (g *generator) object(tool string, s *spec.Schema) map[string]any {
	fields := map[string]any{}
	for _, p := range s.Properties {
		// A timeout would make the outcome depend on the machine.
		offered := g.bothHave(p.Needs) && (p.When == "" || p.When == "background" && g.bothHave(p.When)) && p.Name != "timeout"
		switch {
		case !offered || !p.Required && g.IntN(2) == 0 && g.mayLeaveOut(p):
		case g.risks(40):
			fields[p.Name] = pick(g, []any{nil, 7.0, true, []any{}})
		default:
			fields[p.Name] = g.value(tool, p.Name, p.Schema)
		}
	}
	return fields
}

// mayLeaveOut is false for new_source in the core tier, which does not say what
// replacing a cell without one does.
func (f *fuzzer) mayLeaveOut(p spec.Property) bool {
	return !p.Required && (p.Name != "new_source" || !f.CoreOnly)
}

func (g *generator) value(tool, name string, s *spec.Schema) any {
	switch {
	case s.Enum != nil:
		return pick(g, s.Enum)
	case s.Type == "boolean":
		return g.IntN(2) == 0
	case s.Type == "number" || s.Type == "integer":
		return pick(g, []float64{1, 2, 3, 5}, 0, -1, 1.5, 1e18)
	case s.Type == "object":
		return g.object(tool, s)
	case s.Type == "array":
		items := []any{}
		for range g.IntN(3) {
			items = append(items, g.value(tool, name, s.Items))
		}
		return items
	}
	return g.string(tool, name)
}

func (g *generator) string(tool, name string) string {
	switch {
	case name == "command":
		return pick(g, commands, strictCommands...)
	case name == "workdir", name == "path" && (tool == "grep" || tool == "glob"):
		return pick(g, []string{".", "./"}, "src", "src/deep", g.path)
	case name == "path":
		return pick(g, []string{"", "./"}) + g.path
	case name == "pattern" && tool == "grep":
		return pick(g, expressions, strictExpressions...)
	case name == "pattern", name == "include":
		return pick(g, globs, strictGlobs...)
	case name == "patchText":
		return g.patch()
	case name == "cell_id":
		return pick(g, []string{"intro", "calc", "none"})
	case name == "oldString" && g.IntN(3) > 0:
		return strings.Join(g.excerpt(), "\n")
	case name == "content", name == "new_source":
		return g.text()
	}
	return pick(g, phrases)
}

func (g *generator) text() string {
	var lines []string
	for _, i := range g.Perm(len(phrases))[:g.IntN(6)] {
		lines = append(lines, phrases[i])
	}
	if len(lines) > 0 && g.risks(3) {
		lines = append(lines, pick(g, []string{"", lines[0], lines[0] + "s"}))
	}
	text := strings.Join(lines, "\n") + pick(g, []string{"\n", "\n", ""})
	if g.risks(6) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if g.risks(12) {
		text = "\ufeff" + text
	}
	return text
}

// excerpt returns one or two lines that the file had at the start.
func (g *generator) excerpt() []string {
	lines := strings.FieldsFunc(g.files[g.path], func(r rune) bool { return r == '\n' || r == '\r' || r == '\ufeff' })
	if len(lines) == 0 {
		return []string{pick(g, phrases)}
	}
	lines = lines[g.IntN(len(lines)):]
	return lines[:min(len(lines), 1+g.IntN(2))]
}

func (g *generator) patch() string {
	lines, touched := []string{"*** Begin Patch"}, map[string]bool{}
	for range 1 + g.IntN(2) {
		if touched[g.path] && g.CoreOnly {
			break
		}
		touched[g.path] = true
		switch g.IntN(5) {
		case 0:
			lines = append(lines, "*** Delete File: "+g.path)
		case 1:
			lines = append(lines, "*** Add File: "+g.path, "+"+pick(g, phrases))
		default:
			lines = append(lines, "*** Update File: "+g.path)
			if g.risks(8) {
				lines = append(lines, "*** Move to: "+pick(g, paths))
			}
			lines = append(lines, pick(g, []string{"@@"}, "@@ "+g.excerpt()[0]))
			for _, line := range g.excerpt() {
				lines = append(lines, pick(g, []string{" ", "-"})+line)
			}
			if !g.risks(4) {
				lines = append(lines, "+"+pick(g, phrases))
			}
		}
		g.path = pick(g, paths)
	}
	return strings.Join(append(lines, "*** End Patch")[:len(lines)+min(g.IntN(15), 1)], "\n")
}
