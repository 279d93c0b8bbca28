package suite

import (
	"regexp"
	"slices"
	"strings"
	"time"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/toolparity/toolparity/spec"
)

// nodes holds what the parser's pickles refer to by id only.
type nodes struct {
	lines   map[string]int
	rowKeys map[string]string
}

var idPattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]*$`)

var notInID = regexp.MustCompile(`[^A-Za-z0-9_.-]+`)

// lostStep finds a step whose keyword is misspelt in the one place where that
// is no syntax error: before the first step, where it passes for a description.
var lostStep = regexp.MustCompile(`(?mi)^\s*(\S+ (the options|a file|the files|I call|I run|I start) ["{a-z]|(given|when|then|scenario|scenario outline):? \S).*`)

func (s *Suite) index(file string, feature *messages.Feature) nodes {
	n := nodes{map[string]int{}, map[string]string{}}
	background := 0
	noteTags := func(tags []*messages.Tag) {
		for _, tag := range tags {
			n.lines[tag.Id] = int(tag.Location.Line)
		}
	}
	noteSteps := func(at *messages.Location, description string, steps []*messages.Step) {
		if lost := lostStep.FindString(description); lost != "" {
			s.fail(file, int(at.Line)+1, "Gherkin syntax: %q is read as a description, but looks like a step with a wrong keyword", strings.TrimSpace(lost))
		}
		for _, step := range steps {
			n.lines[step.Id] = int(step.Location.Line)
		}
	}
	noteChild := func(b *messages.Background, sc *messages.Scenario) {
		if b != nil {
			noteSteps(b.Location, b.Description, b.Steps)
			background += len(b.Steps)
		}
		if sc == nil {
			return
		}
		n.lines[sc.Id] = int(sc.Location.Line)
		noteTags(sc.Tags)
		noteSteps(sc.Location, sc.Description, sc.Steps)
		s.steps += background + len(sc.Steps)
		for _, examples := range sc.Examples {
			noteTags(examples.Tags)
			if len(examples.TableBody) == 0 {
				s.fail(file, int(examples.Location.Line), "the examples have no rows, so the outline never runs")
			}
			s.steps += len(examples.TableBody) * (background + len(sc.Steps))
			for _, row := range examples.TableBody {
				if len(row.Cells) > 0 {
					n.rowKeys[row.Id] = notInID.ReplaceAllString(row.Cells[0].Value, "-")
				}
			}
		}
	}
	noteTags(feature.Tags)
	noteSteps(feature.Location, feature.Description, nil)
	for _, child := range feature.Children {
		noteChild(child.Background, child.Scenario)
		if child.Rule != nil {
			noteTags(child.Rule.Tags)
			for _, inner := range child.Rule.Children {
				noteChild(inner.Background, inner.Scenario)
			}
		}
	}
	return n
}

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
			known := slices.ContainsFunc(s.spec.Capabilities, func(c spec.Capability) bool { return c.Name == value })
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
