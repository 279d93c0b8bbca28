package check

import (
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// tracedFormat is the first format of a spec whose defaults, limits and sources
// are traced. Feature files of an earlier one had no tags for that.
const tracedFormat = 2

func (c *checker) sourcesOfCore() {
	for _, r := range c.spec.Requirements {
		if r.Tier == spec.Core && strings.TrimSpace(r.Source) == "" {
			c.reportSpec(r.Pos, "the core requirement %s does not say where it comes from: give it a \"source\"", r.ID)
		}
	}
}

func (c *checker) defaultsAndLimits() {
	wanted := suite.WantedGuards(c.spec)
	for _, g := range wanted {
		what := map[suite.GuardKind]string{
			suite.Default: "the default of " + g.Name,
			suite.Within:  "the last input within the limit " + g.Name,
			suite.Beyond:  "the first input beyond the limit " + g.Name,
		}[g.Kind]
		guards := c.suite.Where(func(sc *suite.Scenario) bool { return slices.Contains(sc.Guards, g.Guard) })
		c.unguarded(guards, g.String(), g.Pos, "no scenario guards %s; write one, and tag it %s", what, g)
	}
	for _, sc := range c.suite.Scenarios {
		for _, g := range sc.Guards {
			c.guard(sc, g, wanted)
		}
	}
}

func (c *checker) guard(sc *suite.Scenario, g suite.Guard, wanted []suite.WantedGuard) {
	i := slices.IndexFunc(wanted, func(w suite.WantedGuard) bool { return w.Kind == g.Kind && w.Name == g.Name })
	owner, argument, _ := strings.Cut(g.Name, ".")
	isArgument := g.Kind == suite.Default && c.spec.Tool(owner) != nil
	switch {
	case i < 0:
		c.reportScenario(sc, "is tagged %s, but the spec has no such default or limit", g)
	case wanted[i].Value != g.Value:
		c.reportScenario(sc, "is tagged %s, but the spec now says %s", g, wanted[i].Value)
	case isArgument && (sc.Uses[owner] == nil || slices.Contains(sc.Uses[owner].Arguments, argument)):
		c.reportScenario(sc, "is tagged %s, so it must call %s and never pass %s", g, owner, argument)
	}
}
