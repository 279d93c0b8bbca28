package breaking

import (
	"reflect"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

// A direction says who writes the values of a schema and who reads them.
type direction int

const (
	input  direction = iota // callers write them, and every port shows the schema to a model
	option                  // hosts write them
	result                  // ports write them
	both                    // the protocol, which each side writes and reads
)

// A shift says how the set of valid values has changed.
type shift struct{ narrowed, widened bool }

// victims returns whom a shift breaks. Narrowing refuses what writers send, and
// widening surprises readers.
func (d direction) victims(s shift) []Party {
	switch {
	case d == option && !s.narrowed:
		return nil // no scenario gives the new values yet
	case d == input && !s.narrowed, d == result && !s.widened:
		return []Party{Ports}
	}
	return []Party{Callers, Ports}
}

func (p pair) judge(d direction, s shift, keyword string, alsoAffects ...Party) {
	if !s.narrowed && !s.widened {
		p.changed(Cosmetic, nil, "the spelling of "+keyword)
		return
	}
	what := "widened: " + keyword
	if s.narrowed {
		what = "narrowed: " + keyword
	}
	kind, affects := verdict(d.victims(s), alsoAffects...)
	p.changed(kind, affects, what)
}

func verdict(victims []Party, alsoAffects ...Party) (Kind, []Party) {
	if victims == nil {
		return Compatible, append([]Party{Ports}, alsoAffects...)
	}
	return Breaking, append(victims, alsoAffects...)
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
	properties := members{describe: describe, alike: reflect.DeepEqual}
	switch {
	case d == input && p.pointer == "/input":
		properties.added = func(p pair) { p.addedForModels(p.at("x-needs").after, p.at("x-when").after) }
	case d == input:
		// Only a whole argument can depend on a capability or a switch.
		properties.added = func(p pair) { p.report(Breaking, []Party{Ports}, "added, and no port offers it yet") }
	}
	for keyword, member := range p.differences() {
		_, wasSchema := member.before.(map[string]any)
		_, isSchema := member.after.(map[string]any)
		switch {
		case keyword == "properties":
			for _, property := range member.removedAndAdded(properties) {
				property.schema(d, property.subject+" field", nil)
			}
		case keyword == "required":
			member.required(d, describe)
		case (keyword == "items" || keyword == "additionalProperties") && wasSchema && isSchema:
			member.schema(d, noun, nil)
		case keyword == "$defs" && d == both:
			for _, definition := range member.removedAndAdded(properties) {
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
		kind, affects := verdict(d.victims(s), GoCode)
		if s.narrowed {
			describe(name, p).report(kind, affects, "newly required")
		} else if s.widened {
			describe(name, p).report(kind, affects, "no longer required (a scalar becomes a pointer in Go)")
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
