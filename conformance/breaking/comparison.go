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
	notes    []string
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

// members says how to judge the named parts of an object, such as its properties.
type members struct {
	describe func(key string, member pair) pair

	// alike pairs a removed member with an added one, as a renaming.
	alike func(before, after any) bool

	// added, if set, judges an addition, which is otherwise compatible.
	added func(member pair)
}

// removedAndAdded reports the members that one side lacks, and yields the rest.
func (p pair) removedAndAdded(m members) iter.Seq2[string, pair] {
	return func(yield func(string, pair) bool) {
		renamedTo := map[string]bool{}
		for key, member := range p.differences() { // additions come last
			member = m.describe(key, member)
			if newKey := p.newName(member, m, renamedTo); newKey != "" {
				renamedTo[newKey] = true
				member.report(Breaking, everyone, "renamed to %s", newKey)
				continue
			}
			switch {
			case renamedTo[key]:
			case member.before == nil && m.added != nil:
				m.added(member)
			case member.cameOrWent(everyone...):
			case !yield(key, member):
				return
			}
		}
	}
}

// newName returns the key under which a removed member came back, or "".
func (p pair) newName(member pair, m members, taken map[string]bool) string {
	if member.after != nil {
		return ""
	}
	for key, candidate := range p.differences() {
		if candidate.before == nil && !taken[key] && m.alike(member.before, candidate.after) {
			return key
		}
	}
	return ""
}

// addedForModels judges a new tool or argument. A model sees it, so every port
// must offer it, unless it comes with a capability or switch that is new too.
func (p pair) addedForModels(needs, when any) {
	capability, _ := needs.(string)
	switchName, _ := when.(string)
	_, isOldCapability := p.old.Capability(capability)
	switch {
	case capability != "" && !isOldCapability:
		p.report(Compatible, []Party{Ports}, "added, for ports that declare %s", capability)
	case switchName != "" && !slices.Contains(p.old.Switches, switchName):
		p.report(Compatible, []Party{Ports}, "added, with the switch %s", switchName)
	default:
		p.report(Breaking, []Party{Ports}, "added, and no port offers it yet; with a new capability of its own it would be compatible")
	}
}
