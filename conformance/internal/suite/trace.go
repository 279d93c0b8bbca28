package suite

import (
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

// Where returns the scenarios that pass a test.
func (s *Suite) Where(test func(*Scenario) bool) (found []*Scenario) {
	for _, sc := range s.Scenarios {
		if test(sc) {
			found = append(found, sc)
		}
	}
	return found
}

// Using returns the scenarios whose use of a tool passes a test.
func (s *Suite) Using(tool string, test func(*steps.Use) bool) []*Scenario {
	return s.Where(func(sc *Scenario) bool { return sc.Uses[tool] != nil && test(sc.Uses[tool]) })
}

// Showing returns the scenarios of a requirement.
func (s *Suite) Showing(requirement string) []*Scenario {
	return s.Where(func(sc *Scenario) bool { return slices.Contains(sc.Requirements, requirement) })
}

// Passing returns the scenarios that give a tool an argument.
func (s *Suite) Passing(tool, argument string) []*Scenario {
	return s.Using(tool, func(u *steps.Use) bool { return slices.Contains(u.Arguments, argument) })
}

// Checking returns the scenarios that expect a metadata field of a tool.
func (s *Suite) Checking(tool, field string) []*Scenario {
	return s.Using(tool, func(u *steps.Use) bool { return slices.Contains(u.Metadata, field) })
}

// Expecting returns the scenarios that expect a message of sp from a tool, or
// from any tool if that is nil.
func (s *Suite) Expecting(sp *spec.Spec, tool *spec.Tool, m *spec.Message) []*Scenario {
	return s.Where(func(sc *Scenario) bool {
		return slices.ContainsFunc(sp.Tools, func(t *spec.Tool) bool {
			return (tool == nil || t == tool) && sc.Uses[t.Name] != nil && sc.Uses[t.Name].Expects(sp, t, m)
		})
	})
}
