package check

import (
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

func (c *checker) checkScenario(sc *suite.Scenario) {
	if len(c.spec.Requirements) > 0 {
		c.checkRequirementTags(sc)
	}
	if c.specIsSound {
		for _, stale := range sc.Stale(c.spec) {
			c.reportScenario(sc, "%v", stale)
		}
	}
	for name, use := range sc.Uses {
		if !c.isToolMalformed(name) { // or every scenario of it would be reported
			c.checkUse(sc, name, use)
		}
	}
}

func (c *checker) checkRequirementTags(sc *suite.Scenario) {
	hasOneOfItsTier := false
	for _, id := range sc.Requirements {
		i := slices.IndexFunc(c.spec.Requirements, func(r spec.Requirement) bool { return r.ID == id })
		switch {
		case i < 0:
			c.reportScenario(sc, "names the requirement %s, which the spec does not have", id)
		case c.spec.Requirements[i].Tier == sc.Tier:
			hasOneOfItsTier = true
		}
	}
	if !hasOneOfItsTier && sc.Tier != "" { // a missing tier is reported already
		c.reportScenario(sc, "has no requirement (@req:) of its tier, %s", sc.Tier)
	}
}

// isToolMalformed reports whether the tool, or one of the messages that it may
// give, was perhaps lost because of a fault in its file or in the index.
func (c *checker) isToolMalformed(name string) bool {
	files := []string{c.sources.SpecPath("tools/" + name + ".json"), c.sources.SpecPath("index.json")}
	return slices.ContainsFunc(c.loadProblems, func(p spec.Problem) bool { return slices.Contains(files, p.File) })
}

func (c *checker) checkUse(sc *suite.Scenario, name string, use *steps.Use) {
	t := c.spec.Tool(name)
	if t == nil {
		c.reportScenario(sc, "uses the tool %s, which the spec does not have", name)
		return
	}
	for _, output := range use.Outputs {
		if c.spec.Recognize(t, output.Text, output.IsError).Message == nil {
			c.reportScenario(sc, "expects %.120q, which fits no message of %s", output.Text, name)
		}
	}
}
