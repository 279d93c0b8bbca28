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
	config   Config
	spec     *spec.Spec
	suite    *suite.Suite
	versions report.Versions

	required []string // the capabilities that each port must declare
	selected []*suite.Scenario
	leftOut  int                    // how many more a thorough run would have
	lists    map[string]*known.List // by the name of the port
}

func newPlan(c Config) (*plan, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	sp, s, err := c.sources().ReadSound()
	if err != nil {
		return nil, err
	}
	required, err := requiredCapabilities(sp, c.Require)
	if err != nil {
		return nil, err
	}
	selected, leftOut, err := selectScenarios(s, c)
	if err != nil {
		return nil, err
	}
	lists, err := readKnownLists(s, c)
	if err != nil {
		return nil, err
	}
	return &plan{
		config:   c.withDefaults(),
		spec:     sp,
		suite:    s,
		versions: report.Versions{Kit: kitVersion(), Suite: s.Version()},
		required: required,
		selected: selected,
		leftOut:  leftOut,
		lists:    lists,
	}, nil
}

func selectScenarios(s *suite.Suite, c Config) (selected []*suite.Scenario, leftOut int, err error) {
	fitting, err := s.Select(suite.Selection{Tier: c.Tier, Tags: c.Tags, Run: c.Run})
	if err != nil {
		return nil, 0, err
	}
	for _, sc := range fitting {
		if sc.IsThorough() && !c.Thorough {
			leftOut++
		} else {
			selected = append(selected, sc)
		}
	}
	if len(selected) == 0 {
		return nil, 0, errors.New("nothing selected: every scenario that fits waits more than 10 s, and so needs --thorough")
	}
	return selected, leftOut, nil
}

// readKnownLists gives an empty list to a port that has no file.
func readKnownLists(s *suite.Suite, c Config) (map[string]*known.List, error) {
	// A run that writes the lists also makes their folder.
	if c.KnownDir != "" && !c.WriteKnown {
		if _, err := os.Stat(c.KnownDir); err != nil {
			return nil, fmt.Errorf("the folder of known deviations: %w", err)
		}
	}
	lists := map[string]*known.List{}
	for _, p := range c.Ports {
		list, err := known.Read(c.KnownDir, p.Name, s)
		if err != nil {
			return nil, err
		}
		lists[p.Name] = list
	}
	return lists, nil
}

// newReport returns a report that has no ports yet.
func (p *plan) newReport() Report {
	r := Report{
		Format:       report.CurrentFormat,
		Versions:     p.versions,
		Requirements: p.selectedRequirements(),
		LeftOut:      p.leftOut,
	}
	for _, doubt := range p.suite.Doubts {
		r.Notes = append(r.Notes, doubt.String())
	}
	return r
}

// selectedRequirements returns those that some selected scenario shows.
func (p *plan) selectedRequirements() []report.Requirement {
	isShown := map[string]bool{}
	for _, sc := range p.selected {
		for _, id := range sc.Requirements {
			isShown[id] = true
		}
	}
	shown := []report.Requirement{} // not nil, which JSON would write as null
	for _, req := range p.spec.Requirements {
		if isShown[req.ID] {
			shown = append(shown, report.Requirement{ID: req.ID, Tier: string(req.Tier), Text: req.Text})
		}
	}
	return shown
}

// kitVersion is what the go command recorded for this module, also in a
// program that only imports it.
func kitVersion() string {
	const (
		modulePath = "github.com/toolparity/toolparity"
		unknown    = "(devel)"
	)
	build, ok := debug.ReadBuildInfo()
	if !ok {
		return unknown
	}
	modules := slices.Concat([]*debug.Module{&build.Main}, build.Deps)
	for _, m := range modules {
		// The version of a replaced module does not describe the code that runs.
		hasVersion := m.Version != "" && m.Replace == nil
		if m.Path == modulePath && hasVersion {
			return m.Version
		}
	}
	return unknown
}
