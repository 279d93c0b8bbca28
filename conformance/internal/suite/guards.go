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

// A Guard is a tag such as @within:redirects=10. It repeats the value that the
// scenario was written for, so that a change to the spec shows it to be stale.
type Guard struct {
	Kind        GuardKind
	Name, Value string
}

// String gives the guard as a tag.
func (g Guard) String() string { return fmt.Sprintf("@%s:%s=%s", g.Kind, g.Name, g.Value) }

func parseGuard(kind, text string) (g Guard, ok bool) {
	g.Kind = GuardKind(kind)
	g.Name, g.Value, ok = strings.Cut(text, "=")
	return g, ok && slices.Contains([]GuardKind{Default, Within, Beyond}, g.Kind)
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

func schemaGuards(name string, s *spec.Schema) (wanted []WantedGuard) {
	if s.Default != nil {
		wanted = append(wanted, WantedGuard{Guard{Default, name, tagValue(s.Default)}, s.Pos})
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

func bothSides(name string, value float64, pos spec.Pos) []WantedGuard {
	return []WantedGuard{{Guard{Within, name, tagValue(value)}, pos}, {Guard{Beyond, name, tagValue(value)}, pos}}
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
		return slices.ContainsFunc(sc.Guards, func(g Guard) bool { return g.Kind == kind && g.Name == name })
	})
}
