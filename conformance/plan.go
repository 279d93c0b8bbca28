package conformance

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// A plan is a Config with all of its files read, so that a fault in one shows
// before any port runs.
type plan struct {
	Config
	spec     *spec.Spec
	suite    *suite.Suite
	selected []*suite.Scenario
	leftOut  int
	required []string
	lists    map[string]*known.List // by the name of the port
	versions report.Versions
}

func newPlan(c Config) (p *plan, err error) {
	if err := c.normalize(); err != nil {
		return nil, err
	}
	p = &plan{Config: c}
	if p.spec, p.suite, err = c.sources().ReadSound(); err != nil {
		return nil, err
	}
	p.versions = report.Versions{Kit: kitVersion(), Suite: p.suite.Version()}
	if p.required, err = requiredCapabilities(p.spec, c.Require); err != nil {
		return nil, err
	}
	if err := p.selectScenarios(); err != nil {
		return nil, err
	}
	return p, p.readLists()
}

func (p *plan) selectScenarios() (err error) {
	if p.selected, err = p.suite.Select(suite.Selection{Tier: p.Tier, Tags: p.Tags, Run: p.Run}); err != nil {
		return err
	}
	if !p.Thorough {
		all := len(p.selected)
		p.selected = slices.DeleteFunc(p.selected, (*suite.Scenario).IsThorough)
		p.leftOut = all - len(p.selected)
	}
	if len(p.selected) == 0 {
		return errors.New("nothing selected: every scenario that fits waits more than 10 s, and so needs --thorough")
	}
	return nil
}

func (p *plan) readLists() (err error) {
	if p.KnownDir != "" && !p.WriteKnown {
		if _, err := os.Stat(p.KnownDir); err != nil {
			return fmt.Errorf("the folder of known deviations: %w", err)
		}
	}
	p.lists = map[string]*known.List{}
	for _, port := range p.Ports {
		if p.lists[port.Name], err = known.Read(p.KnownDir, port.Name, p.suite); err != nil {
			return err
		}
	}
	return nil
}

func (p *plan) shownRequirements() []report.Requirement {
	shown := []report.Requirement{}
	for _, req := range p.spec.Requirements {
		if slices.ContainsFunc(p.selected, func(sc *suite.Scenario) bool { return slices.Contains(sc.Requirements, req.ID) }) {
			shown = append(shown, report.Requirement{ID: req.ID, Tier: string(req.Tier), Text: req.Text})
		}
	}
	return shown
}

// kitVersion is what the go command recorded for this module, also in a
// program that only imports it.
func kitVersion() string {
	const module, unknown = "github.com/toolparity/toolparity", "(devel)"
	build, ok := debug.ReadBuildInfo()
	if !ok {
		return unknown
	}
	for _, m := range append([]*debug.Module{&build.Main}, build.Deps...) {
		if m.Path == module && m.Replace == nil && m.Version != "" {
			return m.Version
		}
	}
	return unknown
}
