package suite

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// A GuardKind says what a scenario shows of a value in the spec.
type GuardKind string

// The kinds, as tags spell them.
const (
	Default GuardKind = "default" // the value holds when none is given
	Within  GuardKind = "within"  // the last input that a limit lets through
	Beyond  GuardKind = "beyond"  // the first input past it
)

// A Guard is a tag by which a scenario says that it tests a default or a limit,
// such as @within:redirects=10. It repeats the value that the scenario was
// written for, so that a change to the spec shows the scenario to be stale.
type Guard struct {
	Kind  GuardKind
	Name  string // of the default or limit
	Value string
}

// String gives the guard as a tag.
func (g Guard) String() string { return fmt.Sprintf("@%s:%s=%s", g.Kind, g.Name, g.Value) }

// parseGuard reads the two sides of a tag's colon, if they make a guard.
func parseGuard(kind, text string) (Guard, bool) {
	if !slices.Contains([]GuardKind{Default, Within, Beyond}, GuardKind(kind)) {
		return Guard{}, false
	}
	name, value, hasValue := strings.Cut(text, "=")
	if !hasValue {
		return Guard{}, false
	}
	return Guard{Kind: GuardKind(kind), Name: name, Value: value}, true
}

// A WantedGuard is a guard that some scenario should carry.
type WantedGuard struct {
	Guard
	Pos spec.Pos // of the default or limit
}

// WantedGuards returns one guard for each default of a spec, and two for each
// limit. The bounds of an argument or option count as limits.
func WantedGuards(sp *spec.Spec) []WantedGuard {
	wanted := schemaGuards("options", sp.Options)
	for _, t := range sp.Tools {
		wanted = append(wanted, schemaGuards(t.Name, t.Input)...)
	}
	for _, limit := range sp.Limits {
		wanted = append(wanted, bothSides(limit.Name, float64(limit.Value), limit.Pos)...)
	}
	return wanted
}

// schemaGuards returns the guards for a schema and for all that is within it.
func schemaGuards(name string, s *spec.Schema) []WantedGuard {
	var wanted []WantedGuard
	if s.Default != nil {
		wanted = append(wanted, wantedGuard(Default, name, s.Default, s.Pos))
	}
	if s.Minimum != nil {
		wanted = append(wanted, bothSides(name+".minimum", *s.Minimum, s.Pos)...)
	}
	if s.Maximum != nil {
		wanted = append(wanted, bothSides(name+".maximum", *s.Maximum, s.Pos)...)
	}
	for _, inner := range []*spec.Schema{s.Items, s.Values} {
		if inner != nil {
			wanted = append(wanted, schemaGuards(name, inner)...)
		}
	}
	for _, p := range s.Properties {
		wanted = append(wanted, schemaGuards(name+"."+p.Name, p.Schema)...)
	}
	return wanted
}

// bothSides returns the two guards of a limit.
func bothSides(name string, value float64, pos spec.Pos) []WantedGuard {
	return []WantedGuard{
		wantedGuard(Within, name, value, pos),
		wantedGuard(Beyond, name, value, pos),
	}
}

func wantedGuard(kind GuardKind, name string, value any, pos spec.Pos) WantedGuard {
	return WantedGuard{
		Guard: Guard{Kind: kind, Name: name, Value: tagValue(value)},
		Pos:   pos,
	}
}

// tagValue writes a value without the characters that would end a tag.
func tagValue(value any) string {
	if number, ok := value.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return url.QueryEscape(fmt.Sprint(value))
}

// Guarding returns the scenarios that carry a guard of that kind and name.
func (s *Suite) Guarding(kind GuardKind, name string) []*Scenario {
	return s.Where(func(sc *Scenario) bool {
		return slices.ContainsFunc(sc.Guards, func(g Guard) bool {
			return g.Kind == kind && g.Name == name
		})
	})
}
