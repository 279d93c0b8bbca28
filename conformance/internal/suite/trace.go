package suite

import (
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

// Where returns the scenarios that pass a test.
func (s *Suite) Where(test func(*Scenario) bool) []*Scenario {
	var found []*Scenario
	for _, sc := range s.Scenarios {
		if test(sc) {
			found = append(found, sc)
		}
	}
	return found
}

// Using returns the scenarios whose use of a tool passes a test.
func (s *Suite) Using(tool string, test func(*steps.Use) bool) []*Scenario {
	return s.Where(func(sc *Scenario) bool {
		use := sc.Uses[tool]
		return use != nil && test(use)
	})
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
		for _, t := range sp.Tools {
			if tool != nil && t != tool {
				continue
			}
			if use := sc.Uses[t.Name]; use != nil && use.Expects(sp, t, m) {
				return true
			}
		}
		return false
	})
}
