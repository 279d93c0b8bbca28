package suite

import (
	"regexp"
	"slices"
	"strings"
	"time"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/toolparity/toolparity/spec"
)

var idPattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]*$`)

func (s *Suite) tags(sc *Scenario, tags []*messages.PickleTag, line int, lines map[string]int) {
	var ids, tiers []string
	for _, tag := range tags {
		sc.Tags = append(sc.Tags, tag.Name)
		kind, value, hasValue := strings.Cut(tag.Name[1:], ":")
		guard, isGuard := parseGuard(kind, value)
		switch {
		case isGuard:
			sc.Guards = append(sc.Guards, guard)
		case kind == "waits" && hasValue:
			const longest = time.Hour
			sc.Waits, _ = time.ParseDuration(value)
			if sc.Waits <= 0 || sc.Waits > longest {
				s.fail(sc.File, lines[tag.AstNodeId], "%s must give a time of at most an hour, as in @waits:30s", tag.Name)
			}
		case kind == "id" && idPattern.MatchString(value):
			ids, sc.ID = append(ids, value), value
		case kind == "req":
			sc.Requirements = append(sc.Requirements, value)
		case kind == "needs":
			_, known := s.spec.Capability(value)
			if !known && len(s.spec.Capabilities) > 0 {
				s.fail(sc.File, lines[tag.AstNodeId], "%s names no capability of the spec, so every port would skip it", tag.Name)
			}
			sc.Needs = append(sc.Needs, value)
		case hasValue:
			s.fail(sc.File, lines[tag.AstNodeId], "unknown tag %s; those with a colon are @id:a-name, @req:, @needs:, @waits:, and @default:, @within: or @beyond: with NAME=VALUE", tag.Name)
		case slices.Contains(spec.Tiers(), spec.Tier(kind)):
			tiers, sc.Tier = append(tiers, kind), spec.Tier(kind)
		}
	}
	if len(ids) != 1 {
		s.fail(sc.File, line, "a scenario needs one @id:a-name tag, and this has %d", len(ids))
	}
	if len(slices.Compact(tiers)) != 1 {
		s.fail(sc.File, line, "a scenario needs one tier out of @core, @strict and @extension")
	}
}
