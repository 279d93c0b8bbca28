package fuzz

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// shrink simplifies a program for as long as the same kind of difference remains.
func (f *fuzzer) shrink(d *difference) (*difference, error) {
	for _, candidate := range f.simpler(d.program) {
		smaller, err := f.compare(candidate)
		if err != nil {
			return nil, err
		}
		if smaller != nil && smaller.kind == d.kind {
			return f.shrink(smaller)
		}
	}
	return d, nil
}

// simpler returns the programs that are one step simpler, the biggest steps first.
// Each is shorter, so shrinking ends. None makes an input of the core tier strict.
func (f *fuzzer) simpler(p program) []program {
	return slices.Concat(
		p.withoutACall(),
		p.withoutAFile(),
		f.withSimplerArguments(p),
		p.withoutALine(),
		p.withShorterText(),
	)
}

// withoutACall keeps the last call, in which the difference shows.
func (p program) withoutACall() []program {
	var all []program
	for i := range len(p.calls) - 1 {
		all = append(all, p.withCalls(withoutItem(p.calls, i)))
	}
	return all
}

func (p program) withoutAFile() []program {
	var all []program
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		all = append(all, p.withFiles(withoutKey(p.files, name)))
	}
	return all
}

func (p program) withoutALine() []program {
	var all []program
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		for _, content := range textsWithoutALine(p.files[name]) {
			all = append(all, p.withFiles(withValue(p.files, name, content)))
		}
	}
	return all
}

func (f *fuzzer) withSimplerArguments(p program) []program {
	var all []program
	for i, c := range p.calls {
		for _, arguments := range f.simplerArguments(c) {
			calls := slices.Clone(p.calls)
			calls[i].arguments = arguments
			all = append(all, p.withCalls(calls))
		}
	}
	return all
}

func (f *fuzzer) simplerArguments(c call) []map[string]any {
	var all []map[string]any
	for _, property := range f.spec.Tool(c.tool).Input.Properties {
		value, given := c.arguments[property.Name]
		if !given {
			continue
		}
		if f.mayLeaveOut(property) {
			all = append(all, withoutKey(c.arguments, property.Name))
		}
		for _, simpler := range simplerValues(property.Name, value) {
			all = append(all, withValue(c.arguments, property.Name, simpler))
		}
	}
	return all
}

func simplerValues(argument string, value any) []any {
	var all []any
	switch value := value.(type) {
	case []any:
		for i := range value {
			all = append(all, withoutItem(value, i))
		}
	case float64:
		if value > 1 {
			all = append(all, 1.0)
		}
	case string:
		for _, text := range simplerTexts(argument, value) {
			all = append(all, text)
		}
	}
	return all
}

func simplerTexts(argument, text string) []string {
	switch argument {
	case "path":
		if plain, hadDot := strings.CutPrefix(text, "./"); hadDot && plain != "" {
			return []string{plain}
		}
	case "content", "new_source":
		return textsWithoutALine(text)
	case "patchText":
		return patchesWithoutASection(text)
	}
	return nil
}

func textsWithoutALine(text string) []string {
	lines := slices.Collect(strings.Lines(text))
	var all []string
	for i := range lines {
		all = append(all, strings.Join(withoutItem(lines, i), ""))
	}
	return all
}

// patchesWithoutASection drops one file's part of a patch that has several.
func patchesWithoutASection(patch string) []string {
	lines := slices.Collect(strings.Lines(patch))
	var boundaries []int // a section runs from one of these lines to the next
	for i, line := range lines {
		if isSectionBoundary(line) {
			boundaries = append(boundaries, i)
		}
	}
	sections := len(boundaries) - 1
	if sections < 2 {
		return nil
	}

	var all []string
	for i := range sections {
		before := lines[:boundaries[i]]
		after := lines[boundaries[i+1]:]
		all = append(all, strings.Join(slices.Concat(before, after), ""))
	}
	return all
}

func isSectionBoundary(line string) bool {
	namesAFile := strings.HasPrefix(line, "*** ") && strings.Contains(line, " File: ")
	return namesAFile || strings.HasPrefix(line, "*** End Patch")
}

// withShorterText swaps a phrase or a path for a plain one, everywhere at once,
// so that the files and the calls still fit each other.
func (p program) withShorterText() []program {
	var all []program
	for _, name := range paths {
		isPlain := !strings.ContainsAny(name, "/ ")
		if isPlain {
			continue
		}
		extension := path.Ext(name)
		if swapped, ok := p.swapping(name, "f"+extension, "g"+extension, "h"+extension); ok {
			all = append(all, swapped)
		}
	}
	for _, phrase := range phrases {
		if swapped, ok := p.swapping(phrase, "X1", "X2", "X3"); ok {
			all = append(all, swapped)
		}
	}
	return all
}

// swapping replaces old by the first candidate that the program does not hold
// yet. It returns false if there is none, or if nothing changes.
func (p program) swapping(old string, candidates ...string) (program, bool) {
	text := p.String()
	for _, candidate := range candidates {
		if !strings.Contains(text, candidate) {
			swapped := p.replacing(old, candidate)
			return swapped, swapped.String() != text
		}
	}
	return program{}, false
}

// The three functions below return a copy.

func withoutItem[T any](items []T, i int) []T {
	return slices.Delete(slices.Clone(items), i, i+1)
}

func withValue[V any](m map[string]V, key string, value V) map[string]V {
	m = maps.Clone(m)
	m[key] = value
	return m
}

func withoutKey[V any](m map[string]V, key string) map[string]V {
	m = maps.Clone(m)
	delete(m, key)
	return m
}
