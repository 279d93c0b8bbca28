package check

import (
	"bytes"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// errorStep starts the step with which a scenario expects a shared message.
const errorStep = "the error is"

// isUncovered reports whether a part of the spec certainly has no scenario. A
// feature file that could not be parsed may hold one, if it has the clue in it.
func (c *checker) isUncovered(found []*suite.Scenario, clue string) bool {
	if len(found) > 0 {
		return false
	}
	for file, text := range c.suite.Sources {
		gaveScenarios := slices.ContainsFunc(c.suite.Scenarios, func(sc *suite.Scenario) bool { return sc.File == file })
		if !gaveScenarios && bytes.Contains(text, []byte(clue)) {
			return false
		}
	}
	return true
}

func (c *checker) checkRequirementsCovered() {
	for _, r := range c.spec.Requirements {
		ofItsTier := slices.DeleteFunc(c.suite.Showing(r.ID), func(sc *suite.Scenario) bool { return sc.Tier != r.Tier })
		if c.isUncovered(ofItsTier, "@req:"+r.ID) {
			c.reportSpec(r.Pos, "requirement %s has no %s scenario", r.ID, r.Tier)
		}
	}
}

func (c *checker) checkToolsCovered() {
	for _, m := range c.spec.Messages {
		if c.isUncovered(c.suite.Expecting(c.spec, nil, m), errorStep) {
			c.reportSpec(m.Pos, "no scenario expects the message %s: %q", m.Name, m.Template)
		}
	}
	for _, t := range c.spec.Tools {
		c.checkToolCovered(t)
	}
}

func (c *checker) checkToolCovered(t *spec.Tool) {
	for _, p := range t.Input.Properties {
		if c.isUncovered(c.suite.Passing(t.Name, p.Name), t.Name) {
			c.reportSpec(p.Pos, "no scenario passes the argument %s to %s", p.Name, t.Name)
		}
	}
	for _, p := range t.Metadata.Properties {
		if c.isUncovered(c.suite.Checking(t.Name, p.Name), t.Name) {
			c.reportSpec(p.Pos, "no scenario expects the metadata field %s of %s", p.Name, t.Name)
		}
	}
	for _, m := range t.Messages {
		if c.isUncovered(c.suite.Expecting(c.spec, t, m), t.Name) {
			c.reportSpec(m.Pos, "no scenario expects the message %s of %s: %q", m.Name, t.Name, m.Template)
		}
	}
}

func (c *checker) checkSourcesOfCore() {
	for _, r := range c.spec.Requirements {
		if r.Tier == spec.Core && strings.TrimSpace(r.Source) == "" {
			c.reportSpec(r.Pos, `the core requirement %s does not say where it comes from: give it a "source"`, r.ID)
		}
	}
}

// checkParamsPinned finds the messages whose generated function would change
// its signature if the template were reworded.
func (c *checker) checkParamsPinned() {
	messages := slices.Clone(c.spec.Messages)
	for _, t := range c.spec.Tools {
		messages = append(messages, t.Messages...)
	}
	for _, m := range messages {
		if m.OrderIsUnpinned {
			first := m.Params[0]
			c.reportSpec(m.Pos, `the message %s does not pin the order of its params: write them as a list, [{"name": %q, "type": %q}, …]`, m.Name, first.Name, first.Type)
		}
	}
}
