package check

import (
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

// A guard is a tag by which a scenario says that it tests a default, or one
// side of a limit.

func (c *checker) checkGuards() {
	wanted := suite.WantedGuards(c.spec)
	for _, g := range wanted {
		tagged := c.suite.Where(func(sc *suite.Scenario) bool { return slices.Contains(sc.Guards, g.Guard) })
		if c.isUncovered(tagged, g.String()) {
			c.reportSpec(g.Pos, "no scenario guards %s; write one, and tag it %s", subjectOf(g.Guard), g)
		}
	}
	for _, sc := range c.suite.Scenarios {
		for _, g := range sc.Guards {
			c.checkGuard(sc, g, wanted)
		}
	}
}

func subjectOf(g suite.Guard) string {
	switch g.Kind {
	case suite.Within:
		return "the last input within the limit " + g.Name
	case suite.Beyond:
		return "the first input beyond the limit " + g.Name
	}
	return "the default of " + g.Name
}

func (c *checker) checkGuard(sc *suite.Scenario, g suite.Guard, wanted []suite.WantedGuard) {
	i := slices.IndexFunc(wanted, func(w suite.WantedGuard) bool { return w.Kind == g.Kind && w.Name == g.Name })
	if i < 0 {
		c.reportScenario(sc, "is tagged %s, but the spec has no such default or limit", g)
		return
	}
	if wanted[i].Value != g.Value {
		c.reportScenario(sc, "is tagged %s, but the spec now says %s", g, wanted[i].Value)
		return
	}
	tool, argument, _ := strings.Cut(g.Name, ".")
	if g.Kind != suite.Default || c.spec.Tool(tool) == nil {
		return // only the default of an argument can be checked further
	}
	if use := sc.Uses[tool]; use == nil || slices.Contains(use.Arguments, argument) {
		c.reportScenario(sc, "is tagged %s, so it must call %s and never pass %s", g, tool, argument)
	}
}
