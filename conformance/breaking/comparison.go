package breaking

import (
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

var everyone = []Party{Callers, Ports, GoCode}

type comparison struct {
	old, new *spec.Spec
	suite    *suite.Suite
	changes  []Change
}

// A pair is one place in both specs. A side that lacks it is nil.
type pair struct {
	*comparison
	file, pointer string
	subject       string // what a person would call it
	scenarios     []*suite.Scenario
	before, after any
}

func object(value any) map[string]any {
	fields, _ := value.(map[string]any)
	return fields
}

func (p pair) at(key string) pair {
	p.pointer += "/" + key
	p.before, p.after = object(p.before)[key], object(p.after)[key]
	return p
}

func (p pair) about(subject string, scenarios []*suite.Scenario) pair {
	p.subject, p.scenarios = subject, scenarios
	return p
}

// differences yields the members of an object that are not the same on both sides.
func (p pair) differences() iter.Seq2[string, pair] {
	return func(yield func(string, pair) bool) {
		keys := slices.Sorted(maps.Keys(object(p.before)))
		for _, key := range slices.Sorted(maps.Keys(object(p.after))) {
			if !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
		for _, key := range keys {
			if member := p.at(key); !reflect.DeepEqual(member.before, member.after) && !yield(key, member) {
				return
			}
		}
	}
}

func (p pair) report(kind Kind, affects []Party, format string, args ...any) {
	change := Change{kind, p.file, p.pointer, p.subject + ": " + fmt.Sprintf(format, args...), append([]Party{}, affects...), []string{}}
	for _, sc := range p.scenarios {
		change.Scenarios = append(change.Scenarios, sc.ID)
	}
	p.changes = append(p.changes, change)
}

// changed reports the values on both sides.
func (p pair) changed(kind Kind, affects []Party, what string) {
	show := func(value any) string {
		if value == nil {
			return "none"
		}
		return steps.ShowJSON(value, 120)
	}
	p.report(kind, affects, "%s changed from %s to %s", what, show(p.before), show(p.after))
}

// cameOrWent reports a removal as breaking and an addition as compatible, and
// whether it was either.
func (p pair) cameOrWent(affects ...Party) bool {
	switch {
	case p.after == nil:
		p.report(Breaking, affects, "removed")
	case p.before == nil:
		p.report(Compatible, []Party{Ports}, "added")
	default:
		return false
	}
	return true
}

// other judges a member that no more specific rule has claimed.
func (p pair) other(key string) {
	if slices.Contains([]string{"description", "title", "$comment", "examples"}, key) {
		p.scenarios = nil
		p.report(Cosmetic, nil, "%s changed", key)
		return
	}
	p.changed(Breaking, everyone, key+", which no rule knows,")
}

// removedAndAdded reports the members that one side lacks, pairing a removed
// one with an added one that is alike as a renaming. It yields the rest.
func (p pair) removedAndAdded(describe func(key string, member pair) pair, alike func(before, after any) bool) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		renamedTo := map[string]bool{}
		for key, member := range p.differences() { // additions come last
			member = describe(key, member)
			renamed := renamedTo[key]
			for newKey, candidate := range p.differences() {
				if !renamed && member.after == nil && candidate.before == nil && !renamedTo[newKey] && alike(member.before, candidate.after) {
					renamed, renamedTo[newKey] = true, true
					member.report(Breaking, everyone, "renamed to %s", newKey)
				}
			}
			if !renamed && !member.cameOrWent(everyone...) && !yield(member) {
				return
			}
		}
	}
}
