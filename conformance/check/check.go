// Package check finds what is wrong with a spec and its feature files, without
// running anything.
package check

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// Config names the folders. An empty name means the embedded copy.
type Config struct{ SpecDir, FeaturesDir string }

// Run returns every finding, sorted by file and line: malformed files, parts of
// them that never run, and gaps in the tracing between spec and scenarios. The
// error means that a folder cannot be read at all.
func Run(config Config) (spec.Problems, error) {
	c := &checker{sources: suite.Sources(config)}
	var err error
	if c.spec, c.suite, c.problems, err = c.sources.Read(); err != nil {
		return nil, err
	}
	c.specIsSound = !slices.ContainsFunc(c.problems, func(p spec.Problem) bool { return path.Ext(p.File) == ".json" })
	if len(c.spec.Documents) > 0 && len(c.suite.Scenarios) > 0 {
		c.requirements()
		c.tools()
		if c.spec.Format >= tracedFormat {
			c.sourcesOfCore()
			c.defaultsAndLimits()
		}
		for _, sc := range c.suite.Scenarios {
			if !sc.NeedsNewerSpec {
				c.scenario(sc)
			}
		}
	}
	c.problems = append(c.problems, c.suite.Doubts...)
	slices.SortStableFunc(c.problems, func(a, b spec.Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	return c.problems, nil
}

type checker struct {
	sources  suite.Sources
	spec     *spec.Spec
	suite    *suite.Suite
	problems spec.Problems

	specIsSound bool
}

// unguarded reports a part of the spec without a scenario, unless a feature file
// that could not be parsed mentions it and so may hold one.
func (c *checker) unguarded(guards []*suite.Scenario, mention string, pos spec.Pos, format string, args ...any) {
	if len(guards) > 0 {
		return
	}
	for file, text := range c.suite.Sources {
		if bytes.Contains(text, []byte(mention)) && c.suite.Where(func(sc *suite.Scenario) bool { return sc.File == file }) == nil {
			return
		}
	}
	c.reportSpec(pos, format, args...)
}

func (c *checker) reportScenario(sc *suite.Scenario, format string, args ...any) {
	pos := spec.Pos{File: c.sources.FeaturePath(sc.File), Line: sc.Line}
	c.problems = append(c.problems, spec.Problem{Pos: pos, Text: "scenario " + sc.ID + " " + fmt.Sprintf(format, args...)})
}

func (c *checker) reportSpec(pos spec.Pos, format string, args ...any) {
	pos = spec.Pos{File: c.sources.SpecPath(pos.File), Line: pos.Line}
	c.problems = append(c.problems, spec.Problem{Pos: pos, Text: fmt.Sprintf(format, args...)})
}

func (c *checker) requirements() {
	for _, r := range c.spec.Requirements {
		guards := slices.DeleteFunc(c.suite.Showing(r.ID), func(sc *suite.Scenario) bool { return sc.Tier != r.Tier })
		c.unguarded(guards, "@req:"+r.ID, r.Pos, "requirement %s has no %s scenario", r.ID, r.Tier)
	}
}

func (c *checker) tools() {
	for _, m := range c.spec.Messages {
		c.unguarded(c.suite.Expecting(c.spec, nil, m), "the error is", m.Pos, "no scenario expects the message %s: %q", m.Name, m.Template)
	}
	for _, t := range c.spec.Tools {
		for _, p := range t.Input.Properties {
			c.unguarded(c.suite.Passing(t.Name, p.Name), t.Name, p.Pos, "no scenario passes the argument %s to %s", p.Name, t.Name)
		}
		for _, p := range t.Metadata.Properties {
			c.unguarded(c.suite.Checking(t.Name, p.Name), t.Name, p.Pos, "no scenario expects the metadata field %s of %s", p.Name, t.Name)
		}
		for _, m := range t.Messages {
			c.unguarded(c.suite.Expecting(c.spec, t, m), t.Name, m.Pos, "no scenario expects the message %s of %s: %q", m.Name, t.Name, m.Template)
		}
	}
}

func (c *checker) scenario(sc *suite.Scenario) {
	if len(c.spec.Requirements) > 0 {
		ofItsTier := sc.Tier == "" // which is reported already
		for _, id := range sc.Requirements {
			i := slices.IndexFunc(c.spec.Requirements, func(r spec.Requirement) bool { return r.ID == id })
			if i < 0 {
				c.reportScenario(sc, "names the requirement %s, which the spec does not have", id)
			}
			ofItsTier = ofItsTier || i >= 0 && c.spec.Requirements[i].Tier == sc.Tier
		}
		if !ofItsTier {
			c.reportScenario(sc, "has no requirement (@req:) of its tier, %s", sc.Tier)
		}
	}
	if c.specIsSound {
		for _, stale := range sc.Stale(c.spec) {
			c.reportScenario(sc, "%v", stale)
		}
	}
	for name, use := range sc.Uses {
		file, t := c.sources.SpecPath("tools/"+name+".json"), c.spec.Tool(name)
		if slices.ContainsFunc(c.problems, func(p spec.Problem) bool {
			return (p.File == file || p.File == c.sources.SpecPath("index.json")) && (t == nil || p.Pointer != "" || len(c.spec.Messages) == 0)
		}) {
			continue // a malformed spec would fault every scenario
		}
		if t == nil {
			c.reportScenario(sc, "uses the tool %s, which the spec does not have", name)
			continue
		}
		for _, o := range use.Outputs {
			if c.spec.Classify(t, o.Text, o.IsError) == nil {
				c.reportScenario(sc, "expects %.120q, which fits no message of %s", o.Text, name)
			}
		}
	}
}
