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

// simpler returns the programs that are one step simpler, the boldest first.
// Each is shorter, so shrinking ends. None makes an input of the core tier strict.
func (f *fuzzer) simpler(p program) []program {
	return slices.Concat(p.withoutACall(), p.withoutAFile(), f.withSimplerArguments(p), p.withoutALine(), p.withShorterText())
}

func (p program) withoutACall() (all []program) {
	for i := range len(p.calls) - 1 {
		all = append(all, program{p.files, slices.Delete(slices.Clone(p.calls), i, i+1)})
	}
	return all
}

func (p program) withoutAFile() (all []program) {
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		all = append(all, program{without(p.files, name), p.calls})
	}
	return all
}

func (p program) withoutALine() (all []program) {
	for _, name := range slices.Sorted(maps.Keys(p.files)) {
		for _, text := range withoutOne(slices.Collect(strings.Lines(p.files[name]))) {
			all = append(all, program{with(p.files, name, strings.Join(text, "")), p.calls})
		}
	}
	return all
}

func (f *fuzzer) withSimplerArguments(p program) (all []program) {
	for i, c := range p.calls {
		for _, arguments := range f.simplerArguments(c) {
			calls := slices.Clone(p.calls)
			calls[i].arguments = arguments
			all = append(all, program{p.files, calls})
		}
	}
	return all
}

func (f *fuzzer) simplerArguments(c call) (all []map[string]any) {
	for _, property := range f.spec.Tool(c.tool).Input.Properties {
		value, given := c.arguments[property.Name]
		if given && f.mayLeaveOut(property) {
			all = append(all, without(c.arguments, property.Name))
		}
		for _, simpler := range simplerValues(property.Name, value) {
			all = append(all, with(c.arguments, property.Name, simpler))
		}
	}
	return all
}

func simplerValues(argument string, value any) (all []any) {
	switch value := value.(type) {
	case []any:
		for _, items := range withoutOne(value) {
			all = append(all, items)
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

func simplerTexts(argument, text string) (all []string) {
	switch argument {
	case "path":
		if plain, cut := strings.CutPrefix(text, "./"); cut && plain != "" {
			all = append(all, plain)
		}
	case "content", "new_source":
		for _, lines := range withoutOne(slices.Collect(strings.Lines(text))) {
			all = append(all, strings.Join(lines, ""))
		}
	case "patchText":
		all = withoutASection(text)
	}
	return all
}

// withoutASection drops one file's part of a patch that has several.
func withoutASection(patch string) (all []string) {
	lines := slices.Collect(strings.Lines(patch))
	var starts []int
	for i, line := range lines {
		if strings.HasPrefix(line, "*** ") && strings.Contains(line, " File: ") || strings.HasPrefix(line, "*** End Patch") {
			starts = append(starts, i)
		}
	}
	const twoSectionsAndTheEnd = 3
	for i := 0; len(starts) >= twoSectionsAndTheEnd && i+1 < len(starts); i++ {
		all = append(all, strings.Join(slices.Concat(lines[:starts[i]], lines[starts[i+1]:]), ""))
	}
	return all
}

// withShorterText swaps a phrase or a path for a plain one, everywhere at once,
// so that the files and the calls still fit each other.
func (p program) withShorterText() (all []program) {
	whole := p.String()
	swap := func(old string, candidates ...string) {
		i := slices.IndexFunc(candidates, func(short string) bool { return !strings.Contains(whole, short) })
		if i < 0 {
			return
		}
		if swapped := p.replacing(strings.NewReplacer(old, candidates[i])); swapped.String() != whole {
			all = append(all, swapped)
		}
	}
	for _, name := range paths {
		if strings.ContainsAny(name, "/ ") {
			extension := path.Ext(name)
			swap(name, "f"+extension, "g"+extension, "h"+extension)
		}
	}
	for _, phrase := range phrases {
		swap(phrase, "X1", "X2", "X3")
	}
	return all
}

// String gives all of the program's text.
func (p program) String() string {
	text := show(p.files)
	for _, c := range p.calls {
		text += show(c.arguments)
	}
	return text
}

func (p program) replacing(r *strings.Replacer) program {
	replaced := program{files: map[string]string{}}
	for name, text := range p.files {
		replaced.files[r.Replace(name)] = r.Replace(text)
	}
	for _, c := range p.calls {
		arguments := maps.Clone(c.arguments)
		for name, value := range arguments {
			if text, ok := value.(string); ok {
				arguments[name] = r.Replace(text)
			}
		}
		replaced.calls = append(replaced.calls, call{c.tool, arguments})
	}
	return replaced
}

func withoutOne[T any](items []T) (all [][]T) {
	for i := range items {
		all = append(all, slices.Delete(slices.Clone(items), i, i+1))
	}
	return all
}

func with[V any](m map[string]V, key string, value V) map[string]V {
	m = maps.Clone(m)
	m[key] = value
	return m
}

func without[V any](m map[string]V, key string) map[string]V {
	m = maps.Clone(m)
	delete(m, key)
	return m
}
