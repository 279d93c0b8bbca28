package breaking

import (
	"reflect"
	"slices"
)

// A role says who writes the values of a schema, and who reads them.
type role int

const (
	inputRole    role = iota // callers write them, and every port shows the schema to a model
	optionRole               // hosts write them
	resultRole               // ports write them
	protocolRole             // each side writes and reads them
)

// A shift says how the set of valid values has changed. It can do both.
type shift struct{ narrowed, widened bool }

// broken returns whom a shift breaks. Narrowing refuses what writers send, and
// widening surprises readers.
func (r role) broken(s shift) []Party {
	switch {
	case r == optionRole && !s.narrowed:
		return nil // no scenario gives the new values yet
	case r == inputRole && !s.narrowed:
		return []Party{Ports} // callers may send what they did, but ports must take more
	case r == resultRole && !s.widened:
		return []Party{Ports} // callers get nothing new, but ports must give less
	}
	return callersAndPorts
}

// verdict returns how much a shift matters, and to whom.
func (r role) verdict(s shift, alsoAffects ...Party) (Kind, []Party) {
	broken := r.broken(s)
	if broken == nil {
		return Compatible, slices.Concat([]Party{Ports}, alsoAffects)
	}
	return Breaking, slices.Concat(broken, alsoAffects)
}

// shiftOfRestriction takes whether a restriction applied, and whether it does now.
func shiftOfRestriction(before, after bool) shift {
	return shift{narrowed: after && !before, widened: before && !after}
}

// shiftOfBound takes the two values of a minimum or a maximum, which differ.
func shiftOfBound(keyword string, before, after any) shift {
	old, had := before.(float64)
	now, has := after.(float64)
	var narrowed bool
	switch {
	case !had || !has:
		narrowed = !had
	case keyword == "minimum":
		narrowed = now > old
	default:
		narrowed = now < old
	}
	return shift{narrowed: narrowed, widened: !narrowed}
}

// shiftOfSets takes nil for the set of everything.
func shiftOfSets(before, after []any) shift {
	return shift{narrowed: hasMore(before, after), widened: hasMore(after, before)}
}

// hasMore reports whether the set a has a value that b lacks.
func hasMore(a, b []any) bool {
	if b == nil {
		return false
	}
	if a == nil {
		return true
	}
	isOnlyInA := func(value any) bool {
		return !slices.ContainsFunc(b, func(other any) bool { return reflect.DeepEqual(value, other) })
	}
	return slices.ContainsFunc(a, isOnlyInA)
}

// typeSet returns the types that a schema's "type" allows.
func typeSet(value any) []any {
	names := asList(value)
	if name, isOneName := value.(string); isOneName {
		names = []any{name}
	}
	if slices.Contains(names, "number") {
		return append(slices.Clone(names), "integer")
	}
	return names
}
