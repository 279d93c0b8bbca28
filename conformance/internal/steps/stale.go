package steps

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// options are those with which a toolkit opens.
type options map[string]any

// isOn reports whether a switch of the spec is on. The empty name always is.
func (o options) isOn(name string) bool {
	extensions, _ := o["extensions"].([]any)
	isSet := o[name] != nil && o[name] != false
	return name == "" || isSet || slices.Contains(extensions, any(name))
}

// keeps reports whether the option "tools" leaves a tool in.
func (o options) keeps(tool string) bool {
	kept, _ := o["tools"].(map[string]any)
	return kept[tool] != false
}

// schemaOf returns a tool's schema as a model sees it under these options.
func (o options) schemaOf(t *spec.Tool) map[string]any {
	return t.Input.Published(func(p spec.Property) bool { return o.isOn(p.When) })
}

// Stale describes each step of a scenario that spells out a schema, hints or a
// list of tools which the spec no longer has so.
func Stale(s *spec.Spec, scenario []Step) (faults []error) {
	given := options{}
	for _, step := range scenario {
		if step.role == setsOptions {
			maps.Copy(given, step.values.object(0))
		}
		if step.fitsSpec == nil {
			continue
		}
		if err := step.fitsSpec(s, given, step.values); err != nil {
			faults = append(faults, err)
		}
	}
	return faults
}

func schemaFitsSpec(s *spec.Spec, given options, v values) error {
	t := s.Tool(v.text(0))
	if t == nil {
		return nil // which is reported by itself
	}
	specified := structure(given.schemaOf(t))
	if matchJSON(structure(v[1]), specified, true) {
		return nil
	}
	return fmt.Errorf("expects another schema of %s than the spec's, which is %s", t.Name, ShowJSON(specified, maxShown))
}

func hintsFitSpec(s *spec.Spec, _ options, v values) error {
	t := s.Tool(v.text(0))
	if t == nil {
		return nil
	}
	specified := trueHints(t.Hints)
	if slices.Equal(slices.Sorted(strings.FieldsSeq(v.text(1))), specified) {
		return nil
	}
	return fmt.Errorf("expects other hints of %s than the spec's, which are %q", t.Name, strings.Join(specified, " "))
}

func trueHints[V comparable](hints map[string]V) (names []string) {
	for name, value := range hints {
		if any(value) == true {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func toolListFitsSpec(s *spec.Spec, given options, v values) error {
	spelt := strings.Fields(v.text(0))
	if len(spelt) == 0 {
		return nil // all tools are off, whichever the spec has
	}
	var specified []string
	for _, t := range s.Tools {
		if given.isOn(t.When) && given.keeps(t.Name) {
			specified = append(specified, t.Name)
		}
	}
	if slices.Equal(spelt, specified) {
		return nil
	}
	return fmt.Errorf("expects other tools than the spec's, which are %q", strings.Join(specified, " "))
}
