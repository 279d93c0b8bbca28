package breaking

import (
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
)

// maxShownBytes bounds a value that is quoted in a change.
const maxShownBytes = 120

// Keywords that only people read.
var commentaryKeys = []string{"description", "title", "$comment", "examples"}

// A pair is one place in both specs: the JSON value before, and the one after.
// A side that lacks the place is nil.
type pair struct {
	*comparison
	file, pointer string
	subject       string            // what a person would call it
	scenarios     []*suite.Scenario // those that a change here touches
	before, after any
}

func asObject(value any) map[string]any {
	fields, _ := value.(map[string]any)
	return fields
}

func asList(value any) []any {
	items, _ := value.([]any)
	return items
}

func (p pair) isAdded() bool   { return p.before == nil }
func (p pair) isRemoved() bool { return p.after == nil }

// at returns the pair of one member of an object.
func (p pair) at(key string) pair {
	p.pointer += "/" + key
	p.before = asObject(p.before)[key]
	p.after = asObject(p.after)[key]
	return p
}

// about returns p under another name, and with other scenarios.
func (p pair) about(subject string, scenarios []*suite.Scenario) pair {
	p.subject = subject
	p.scenarios = scenarios
	return p
}

// differences yields the members of an object that are not the same on both
// sides. Those that were added come last.
func (p pair) differences() iter.Seq2[string, pair] {
	keys := slices.Sorted(maps.Keys(asObject(p.before)))
	for _, key := range slices.Sorted(maps.Keys(asObject(p.after))) {
		if _, existed := asObject(p.before)[key]; !existed {
			keys = append(keys, key)
		}
	}
	return func(yield func(string, pair) bool) {
		for _, key := range keys {
			member := p.at(key)
			if reflect.DeepEqual(member.before, member.after) {
				continue
			}
			if !yield(key, member) {
				return
			}
		}
	}
}

// report adds a change at this place.
func (p pair) report(kind Kind, affects []Party, format string, args ...any) {
	change := Change{
		Kind:      kind,
		File:      p.file,
		Pointer:   p.pointer,
		What:      p.subject + ": " + fmt.Sprintf(format, args...),
		Affects:   append([]Party{}, affects...), // never nil, for the JSON
		Scenarios: []string{},
	}
	for _, sc := range p.scenarios {
		change.Scenarios = append(change.Scenarios, sc.ID)
	}
	p.changes = append(p.changes, change)
}

// reportValues adds a change that quotes both sides.
func (p pair) reportValues(kind Kind, affects []Party, what string) {
	p.report(kind, affects, "%s changed from %s to %s", what, show(p.before), show(p.after))
}

func show(value any) string {
	if value == nil {
		return "none"
	}
	return steps.ShowJSON(value, maxShownBytes)
}

// isOneSided reports whether only one spec has the place.
func (p pair) isOneSided() bool { return p.isAdded() || p.isRemoved() }

// judgeOneSided reports a removal as breaking for the given parties, and an
// addition as compatible.
func (p pair) judgeOneSided(hurtByRemoval ...Party) {
	if p.isRemoved() {
		p.report(Breaking, hurtByRemoval, "removed")
	} else {
		p.report(Compatible, []Party{Ports}, "added")
	}
}

// judgeByKey judges a member for which there is no rule of its own.
func (p pair) judgeByKey(key string) {
	if slices.Contains(commentaryKeys, key) {
		p.about(p.subject, nil).report(Cosmetic, nil, "%s changed", key)
		return
	}
	p.reportValues(Breaking, everyone, key+", which no rule knows,")
}
