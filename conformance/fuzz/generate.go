package fuzz

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// The most that one program holds.
const (
	maxFiles = 4
	maxCalls = 5
	maxItems = 2 // of an array
)

// themes groups the tools that share a program. Only these are ever called, and
// what is listed twice comes twice as often.
func (f *fuzzer) themes() [][]string {
	fileTools := []string{"read", "write", "edit", "edit", "apply_patch", "apply_patch", "grep", "grep", "glob"}
	all := [][]string{
		fileTools,
		fileTools,
		slices.Concat(fileTools, []string{"bash"}),
		{"bash"},
		{"notebook_edit"}, // alone, as ports may spell the same notebook differently
		{"todowrite", "question"},
	}
	var themes [][]string
	for _, theme := range all {
		shared := slices.DeleteFunc(slices.Clone(theme), f.eitherLacksTool)
		if len(shared) > 0 {
			themes = append(themes, shared)
		}
	}
	return themes
}

func (f *fuzzer) eitherLacksTool(name string) bool {
	t := f.spec.Tool(name)
	return t == nil || !f.bothHave(t.Needs)
}

// A generator makes one program. A seed gives the same program only for as long
// as the same random numbers are drawn in the same order.
type generator struct {
	*fuzzer
	random *rand.Rand
	files  map[string]string // that the program starts with
	path   string            // that the current call is about
}

// oneIn is true one time in n.
func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

// strictOneIn is true one time in n, if inputs of the strict tier are wanted.
func (g *generator) strictOneIn(n int) bool { return !g.CoreOnly && g.oneIn(n) }

// between includes both ends.
func (g *generator) between(low, high int) int { return low + g.random.IntN(high-low+1) }

func pick[T any](g *generator, choices []T) T { return choices[g.random.IntN(len(choices))] }

// pickByTier mostly picks from core.
func pickByTier[T any](g *generator, core, strict []T) T {
	if g.strictOneIn(4) {
		return pick(g, strict)
	}
	return pick(g, core)
}

func (f *fuzzer) generate(random *rand.Rand) program {
	g := &generator{fuzzer: f, random: random, files: map[string]string{}}
	theme := pick(g, f.themes())
	for range g.between(1, maxFiles) {
		path := pick(g, paths)
		g.files[path] = g.text()
	}
	if theme[0] == "notebook_edit" {
		g.files = map[string]string{"n.ipynb": notebook}
	}

	p := program{files: g.files}
	for range g.between(1, maxCalls) {
		p.calls = append(p.calls, g.call(pick(g, theme)))
	}
	return p
}

func (g *generator) call(tool string) call {
	g.path = pick(g, slices.Sorted(maps.Keys(g.files)))
	if g.oneIn(5) {
		g.path = pick(g, paths) // which may not exist
	}
	return call{tool: tool, arguments: g.object(tool, g.spec.Tool(tool).Input)}
}

func (g *generator) object(tool string, s *spec.Schema) map[string]any {
	fields := map[string]any{}
	for _, p := range s.Properties {
		if !g.mayGive(p) || g.leavesOut(p) {
			continue
		}
		if g.strictOneIn(40) {
			fields[p.Name] = pick(g, strictValues)
		} else {
			fields[p.Name] = g.value(tool, p.Name, p.Schema)
		}
	}
	return fields
}

// mayGive reports whether a program may have an argument.
func (f *fuzzer) mayGive(p spec.Property) bool {
	// A timeout would make the outcome depend on the machine.
	if p.Name == "timeout" {
		return false
	}
	// The only switch that a program turns on for an argument is "background".
	if p.When != "" && p.When != "background" {
		return false
	}
	return f.bothHave(p.Needs) && f.bothHave(p.When)
}

// leavesOut drops an optional argument half of the time.
func (g *generator) leavesOut(p spec.Property) bool {
	if p.Required {
		return false
	}
	wantsTo := g.oneIn(2)
	return wantsTo && g.mayLeaveOut(p)
}

func (f *fuzzer) mayLeaveOut(p spec.Property) bool {
	// The core tier does not say what replacing a cell without a source does.
	if f.CoreOnly && p.Name == "new_source" {
		return false
	}
	return !p.Required
}

func (g *generator) value(tool, argument string, s *spec.Schema) any {
	if s.Enum != nil {
		return pick(g, s.Enum)
	}
	switch s.Type {
	case "boolean":
		return g.oneIn(2)
	case "number", "integer":
		return pickByTier(g, numbers, strictNumbers)
	case "object":
		return g.object(tool, s)
	case "array":
		items := []any{}
		for range g.between(0, maxItems) {
			items = append(items, g.value(tool, argument, s.Items))
		}
		return items
	default:
		return g.string(tool, argument)
	}
}

// string goes by the argument's name, because a schema does not say what a
// string means.
func (g *generator) string(tool, argument string) string {
	switch argument {
	case "command":
		return pickByTier(g, commands, strictCommands)
	case "workdir":
		return g.folder()
	case "path":
		if tool == "grep" || tool == "glob" {
			return g.folder()
		}
		return pick(g, []string{"", "./"}) + g.path
	case "pattern":
		if tool == "grep" {
			return pickByTier(g, expressions, strictExpressions)
		}
		return pickByTier(g, globs, strictGlobs)
	case "include":
		return pickByTier(g, globs, strictGlobs)
	case "patchText":
		return g.patch()
	case "cell_id":
		return pick(g, cellIDs)
	case "oldString":
		if g.oneIn(3) {
			return pick(g, phrases) // which the file may lack
		}
		return strings.Join(g.excerpt(), "\n")
	case "content", "new_source":
		return g.text()
	default:
		return pick(g, phrases)
	}
}

// folder returns one that exists. In the strict tier, it may be missing or a file.
func (g *generator) folder() string {
	return pickByTier(g, []string{".", "./"}, []string{"src", "src/deep", g.path})
}
