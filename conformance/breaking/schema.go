package breaking

import (
	"reflect"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

// A direction says which way a schema may change. Callers write inputs, so
// those may widen; they read results, so those may narrow. The protocol is
// written and read by both sides.
type direction int

const (
	input direction = iota
	result
	both
)

// A shift says how the set of valid values has changed.
type shift struct{ narrowed, widened bool }

func (p pair) judge(d direction, s shift, keyword string, affects ...Party) {
	affects = append([]Party{Callers, Ports}, affects...)
	switch {
	case s.narrowed && d != result:
		p.changed(Breaking, affects, "narrowed: "+keyword)
	case s.widened && d != input:
		p.changed(Breaking, affects, "widened: "+keyword)
	case s.narrowed || s.widened:
		p.changed(Compatible, affects[1:], keyword)
	default:
		p.changed(Cosmetic, nil, "the spelling of "+keyword)
	}
}

// schema compares two schemas. Its properties are called noun, and touching,
// if set, finds the scenarios of one.
func (p pair) schema(d direction, noun string, touching func(property string) []*suite.Scenario) {
	describe := func(name string, property pair) pair {
		if touching == nil {
			return property.about(noun+" "+name, p.scenarios)
		}
		return property.about(noun+" "+name, touching(name))
	}
	for keyword, member := range p.differences() {
		_, wasSchema := member.before.(map[string]any)
		_, isSchema := member.after.(map[string]any)
		switch {
		case keyword == "properties":
			for property := range member.removedAndAdded(describe, reflect.DeepEqual) {
				property.schema(d, property.subject+" field", nil)
			}
		case keyword == "required":
			member.required(d, describe)
		case (keyword == "items" || keyword == "additionalProperties") && wasSchema && isSchema:
			member.schema(d, noun, nil)
		case keyword == "$defs" && d == both:
			for definition := range member.removedAndAdded(describe, reflect.DeepEqual) {
				definition.schema(d, definition.subject+" field", nil)
			}
		case keyword == "$defs":
			member.definitions()
		case keyword == "oneOf" && d == both && p.pointer == "": // it only repeats two of the definitions
		case !wasSchema && !isSchema:
			member.constraint(d, keyword)
		default:
			member.other(keyword)
		}
	}
}

func (p pair) constraint(d direction, keyword string) {
	switch keyword {
	case "type":
		p.judge(d, compareSets(types(p.before), types(p.after)), keyword, GoCode)
	case "enum":
		p.judge(d, compareSets(list(p.before), list(p.after)), keyword, GoCode)
	case "minimum", "maximum":
		before, had := p.before.(float64)
		after, has := p.after.(float64)
		narrowed := !had || has && (after > before) == (keyword == "minimum")
		p.judge(d, shift{narrowed, !narrowed}, keyword)
	case "additionalProperties":
		p.judge(d, compareFlags(p.before == false, p.after == false), keyword)
	case "x-nonEmpty":
		p.judge(d, compareFlags(p.before == true, p.after == true), keyword)
	case "default", "x-when", "x-needs", "x-invalid", "x-opaque", "x-switch":
		p.changed(Breaking, []Party{Callers, Ports}, keyword)
	default:
		p.other(keyword)
	}
}

func (p pair) required(d direction, describe func(string, pair) pair) {
	before, after := list(p.before), list(p.after)
	for _, item := range slices.Concat(before, after) {
		name, _ := item.(string)
		s := compareFlags(slices.Contains(before, item), slices.Contains(after, item))
		kind := Compatible
		if s.narrowed && d != result || s.widened && d != input {
			kind = Breaking
		}
		if s.narrowed {
			describe(name, p).report(kind, everyone, "newly required")
		} else if s.widened {
			describe(name, p).report(kind, everyone, "no longer required (a scalar becomes a pointer in Go)")
		}
	}
}

// compareFlags compares whether a restriction applies.
func compareFlags(before, after bool) shift { return shift{after && !before, before && !after} }

// compareSets takes nil for the set of everything.
func compareSets(before, after []any) shift {
	exceeds := func(a, b []any) bool {
		return b != nil && (a == nil || slices.ContainsFunc(a, func(x any) bool {
			return !slices.ContainsFunc(b, func(y any) bool { return reflect.DeepEqual(x, y) })
		}))
	}
	return shift{exceeds(before, after), exceeds(after, before)}
}

func list(value any) []any {
	items, _ := value.([]any)
	return items
}

func types(value any) []any {
	names := list(value)
	if name, ok := value.(string); ok {
		names = []any{name}
	}
	if slices.Contains(names, "number") {
		return append(slices.Clone(names), "integer")
	}
	return names
}
