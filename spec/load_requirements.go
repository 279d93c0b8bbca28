package spec

import (
	"regexp"
	"slices"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

var requirementPattern = regexp.MustCompile(`^[A-Z]+-[0-9]+$`)

func (l *loader) readRequirements(root *jsontree.Node) {
	if usable := l.checkObject(root, []string{"requirements"}, "description"); !usable {
		return
	}
	lineOf := map[string]int{}
	for _, n := range l.items(root, "requirements") {
		if usable := l.checkObject(n, []string{"id", "tier", "text"}, "source"); !usable {
			continue
		}
		r := Requirement{
			ID:     l.text(n, "id"),
			Tier:   Tier(l.text(n, "tier")),
			Text:   l.text(n, "text"),
			Source: l.text(n, "source"),
			Pos:    position(n),
		}
		if !requirementPattern.MatchString(r.ID) {
			l.fail(n, "requirement id %q is not of the form AREA-1", r.ID)
		}
		if !slices.Contains(Tiers(), r.Tier) {
			l.fail(n, "tier %q is none of %v", r.Tier, Tiers())
		}
		if first, seen := lineOf[r.ID]; seen {
			l.fail(n, "duplicate requirement id %s (first on line %d)", r.ID, first)
			continue
		}
		lineOf[r.ID] = n.Line
		l.spec.Requirements = append(l.spec.Requirements, r)
	}
}
