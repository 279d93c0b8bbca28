package steps

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// Stale describes each step of a scenario that spells out a schema, hints or a
// list of tools which the spec no longer has so.
func Stale(s *spec.Spec, scenario []Step) []error {
	var faults []error
	given := options{}
	for _, step := range scenario {
		if step.role == setsOptions {
			maps.Copy(given, asObject(step.valueOf(jsonKind).data))
		}
		if step.fitsSpec == nil {
			continue
		}
		if err := step.fitsSpec(s, given, step); err != nil {
			faults = append(faults, err)
		}
	}
	return faults
}

func schemaFitsSpec(s *spec.Spec, given options, step Step) error {
	t := s.Tool(step.toolName())
	if t == nil {
		return nil // an unknown tool is reported elsewhere
	}
	spelt := structureOf(step.valueOf(jsonKind).data)
	specified := structureOf(given.schemaOf(t))
	if matchJSON(spelt, specified, allFields) {
		return nil
	}
	return fmt.Errorf("expects another schema of %s than the spec's, which is %s", t.Name, ShowJSON(specified, maxShown))
}

func hintsFitSpec(s *spec.Spec, _ options, step Step) error {
	t := s.Tool(step.toolName())
	if t == nil {
		return nil // an unknown tool is reported elsewhere
	}
	spelt := sortedWords(asString(step.valueOf(textKind).data))
	specified := trueHints(t.Hints)
	if slices.Equal(spelt, specified) {
		return nil
	}
	return fmt.Errorf("expects other hints of %s than the spec's, which are %q", t.Name, strings.Join(specified, " "))
}

func toolListFitsSpec(s *spec.Spec, given options, step Step) error {
	spelt := strings.Fields(asString(step.valueOf(textKind).data))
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
