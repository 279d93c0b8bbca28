package suite

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/toolparity/toolparity/spec"
)

// A Selection says which scenarios to run. A scenario must fit every field, and
// an empty field fits all scenarios.
type Selection struct {
	Tier string // a tier's name, or "all"
	Tags string // a tag expression, such as "@core and not @slow"
	Run  string // a regular expression for the id or the name
}

// Select returns the scenarios that fit. To select nothing is an error.
func (s *Suite) Select(selection Selection) ([]*Scenario, error) {
	const anyTier = ""
	tier := spec.Tier(selection.Tier)
	if tier == "all" {
		tier = anyTier
	}
	if tier != anyTier && !slices.Contains(spec.Tiers(), tier) {
		return nil, fmt.Errorf("unknown tier %q; use core, strict, extension or all", tier)
	}
	pattern, err := regexp.Compile(selection.Run)
	if err != nil {
		return nil, fmt.Errorf("the run pattern: %w", err)
	}
	tagsFit, err := parseTagExpression(selection.Tags, s.knownTags())
	if err != nil {
		return nil, fmt.Errorf("the tag expression %.200q: %w", selection.Tags, err)
	}

	selected := s.Where(func(sc *Scenario) bool {
		tierFits := tier == anyTier || sc.Tier == tier
		patternFits := pattern.MatchString(sc.ID) || pattern.MatchString(sc.Name)
		return tierFits && patternFits && tagsFit(sc.Tags)
	})
	if len(selected) == 0 {
		return nil, fmt.Errorf("nothing selected: no scenario of %d matches tier %q, tags %q and run pattern %q",
			len(s.Scenarios), tier, selection.Tags, selection.Run)
	}
	return selected, nil
}

// knownTags returns the tiers, and every tag that some scenario has.
func (s *Suite) knownTags() map[string]bool {
	known := map[string]bool{}
	for _, tier := range spec.Tiers() {
		known["@"+string(tier)] = true
	}
	for _, sc := range s.Scenarios {
		for _, tag := range sc.Tags {
			known[tag] = true
		}
	}
	return known
}
