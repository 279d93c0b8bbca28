// Package check finds what is wrong with a spec and its feature files, without
// running anything.
//
// [Run] loads both, which finds the malformed files. It then looks from the spec
// to the scenarios, for parts that no scenario covers, and from each scenario to
// the spec, for things that the spec does not have.
package check

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// secondFormat is the first in which a spec has limits, sources and pinned
// parameters, and in which scenarios have tags for defaults.
const secondFormat = 2

// Config names the folders. An empty name means the embedded copy.
type Config struct{ SpecDir, FeaturesDir string }

// Run returns every finding, sorted by file and line: malformed files, parts of
// them that never run, and gaps in the tracing between spec and scenarios. The
// error means that a folder cannot be read at all.
func Run(config Config) (spec.Problems, error) {
	sources := suite.Sources(config)
	loadedSpec, loadedSuite, problems, err := sources.Read()
	if err != nil {
		return nil, err
	}
	c := &checker{sources: sources, spec: loadedSpec, suite: loadedSuite, loadProblems: problems, problems: slices.Clone(problems)}
	c.specIsSound = !slices.ContainsFunc(problems, func(p spec.Problem) bool { return path.Ext(p.File) == ".json" })
	if len(c.spec.Documents) > 0 && len(c.suite.Scenarios) > 0 {
		c.checkBothWays()
	}
	c.problems = append(c.problems, c.suite.Doubts...)
	slices.SortStableFunc(c.problems, func(a, b spec.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return c.problems, nil
}

type checker struct {
	sources  suite.Sources
	spec     *spec.Spec
	suite    *suite.Suite
	problems spec.Problems

	loadProblems spec.Problems // those found before any check
	specIsSound  bool
}

func (c *checker) checkBothWays() {
	c.checkRequirementsCovered()
	c.checkToolsCovered()
	if c.spec.Format >= secondFormat {
		c.checkSourcesOfCore()
		c.checkParamsPinned()
		c.checkGuards()
	}
	for _, sc := range c.suite.Scenarios {
		if !sc.NeedsNewerSpec {
			c.checkScenario(sc)
		}
	}
}

func (c *checker) reportScenario(sc *suite.Scenario, format string, args ...any) {
	pos := spec.Pos{File: c.sources.FeaturePath(sc.File), Line: sc.Line}
	c.problems = append(c.problems, spec.Problem{Pos: pos, Text: "scenario " + sc.ID + " " + fmt.Sprintf(format, args...)})
}

func (c *checker) reportSpec(pos spec.Pos, format string, args ...any) {
	pos = spec.Pos{File: c.sources.SpecPath(pos.File), Line: pos.Line}
	c.problems = append(c.problems, spec.Problem{Pos: pos, Text: fmt.Sprintf(format, args...)})
}
