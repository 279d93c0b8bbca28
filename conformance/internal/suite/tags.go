package suite

import (
	"regexp"
	"slices"
	"strings"
	"time"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/toolparity/toolparity/spec"
)

// maxWait is the most that a @waits: tag may give.
const maxWait = time.Hour

var validID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]*$`)

// readTags fills in the fields of sc that come from tags. A tag is a bare word,
// such as @core, or a kind with a value, such as @id:kill.
func (d *document) readTags(sc *Scenario, tags []*messages.PickleTag, headingLine int) {
	idCount := 0
	tiers := map[spec.Tier]bool{}
	for _, tag := range tags {
		sc.Tags = append(sc.Tags, tag.Name)
		line := d.lineByID[tag.AstNodeId]
		kind, value, hasValue := strings.Cut(strings.TrimPrefix(tag.Name, "@"), ":")
		guard, isGuard := parseGuard(kind, value)
		switch {
		case isGuard:
			sc.Guards = append(sc.Guards, guard)
		case kind == "waits" && hasValue:
			sc.Waits = d.readWait(value, line)
		case kind == "id" && validID.MatchString(value):
			sc.ID = value
			idCount++
		case kind == "req":
			sc.Requirements = append(sc.Requirements, value)
		case kind == "needs":
			sc.Needs = append(sc.Needs, value)
			if !d.mayBeCapability(value) {
				d.fail(line, "%s names no capability of the spec, so every port would skip it", tag.Name)
			}
		case hasValue:
			d.fail(line, "unknown tag %s; those with a colon are @id:a-name, @req:, @needs:, @waits:, "+
				"and @default:, @within: or @beyond: with NAME=VALUE", tag.Name)
		case slices.Contains(spec.Tiers(), spec.Tier(kind)):
			sc.Tier = spec.Tier(kind)
			tiers[sc.Tier] = true
		}
	}
	if idCount != 1 {
		d.fail(headingLine, "a scenario needs one @id:a-name tag, and this has %d", idCount)
	}
	if len(tiers) != 1 {
		d.fail(headingLine, "a scenario needs one tier out of @core, @strict and @extension")
	}
}

func (d *document) readWait(value string, line int) time.Duration {
	wait, err := time.ParseDuration(value)
	if err != nil || wait <= 0 || wait > maxWait {
		d.fail(line, "@waits:%s must give a time of at most an hour, as in @waits:30s", value)
	}
	return wait
}

func (d *document) mayBeCapability(name string) bool {
	sp := d.loader.suite.spec
	// A spec that did not load has none, which is no fault of the tag.
	if len(sp.Capabilities) == 0 {
		return true
	}
	_, exists := sp.Capability(name)
	return exists
}
