package suite

import (
	"slices"
	"strings"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// A Scenario is a scenario, or one row of an outline.
type Scenario struct {
	ID           string // that of a row ends in "/" and the row's first cell
	Name         string
	File         string
	Line         int
	Tags         []string
	Tier         spec.Tier
	Requirements []string
	Needs        []string
	Guards       []Guard
	Waits        time.Duration // how long it must wait on purpose
	Steps        []Step
	Uses         map[string]*steps.Use // by tool

	// NeedsNewerSpec marks an embedded scenario whose rule or capability the
	// given spec does not have yet.
	NeedsNewerSpec bool
}

// A Step is a step and its place.
type Step struct {
	steps.Step
	Text string
	Line int

	// At tells the step from the scenario's others without naming a line: it is
	// the text, with "#2" after one that comes a second time.
	At string
}

// maxQuickWait is the longest that a scenario of an ordinary run may wait.
const maxQuickWait = 10 * time.Second

// IsThorough reports whether only a thorough run has the scenario.
func (sc *Scenario) IsThorough() bool { return sc.Waits > maxQuickWait }

// IsForLinux reports whether other systems skip the scenario.
func (sc *Scenario) IsForLinux() bool { return slices.Contains(sc.Tags, "@linux") }

// Outline returns the id in the scenario's tag, which the rows of an outline share.
func (sc *Scenario) Outline() string {
	id, _, _ := strings.Cut(sc.ID, "/")
	return id
}

// Lacks returns what keeps the scenario from running on this system, against a
// port with those capabilities.
func (sc *Scenario) Lacks(capabilities []string) (lacks []report.Lack) {
	if sc.NeedsNewerSpec {
		return []report.Lack{{Kind: report.SpecLacks, Name: "a newer spec"}}
	}
	for _, need := range sc.Needs {
		lack := report.Lack{Kind: report.PortLacks, Name: need}
		if !slices.Contains(capabilities, need) && !slices.Contains(lacks, lack) {
			lacks = append(lacks, lack)
		}
	}
	if sc.IsForLinux() && !system.IsLinux {
		lacks = append(lacks, report.Lack{Kind: report.MachineLacks, Name: system.Linux})
	}
	return lacks
}

// Stale describes what the scenario spells out and the spec no longer has so.
func (sc *Scenario) Stale(sp *spec.Spec) []error { return steps.Stale(sp, sc.parsedSteps()) }

func (sc *Scenario) parsedSteps() (parsed []steps.Step) {
	for _, step := range sc.Steps {
		parsed = append(parsed, step.Step)
	}
	return parsed
}
