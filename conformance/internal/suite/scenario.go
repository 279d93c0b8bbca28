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
	Requirements []string // the ids of the spec's rules that it shows
	Needs        []string // the capabilities without which a port skips it
	Guards       []Guard
	Waits        time.Duration // how long it must wait on purpose
	Steps        []Step
	Uses         map[string]*steps.Use // what it does with each tool, by the tool's name

	// NeedsNewerSpec marks an embedded scenario whose rule or capability the
	// given spec does not have yet.
	NeedsNewerSpec bool
}

// A Step is a step and its place.
type Step struct {
	steps.Step
	Text string
	Line int

	// At names the step within its scenario, in a way that survives a move to
	// another line. It is the text, with " #2" after one that comes a second time.
	At string
}

// maxQuickWait is the longest that a scenario of an ordinary run may wait.
const maxQuickWait = 10 * time.Second

// IsThorough reports whether the scenario waits so long that it runs only with
// --thorough.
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
func (sc *Scenario) Lacks(capabilities []string) []report.Lack {
	if sc.NeedsNewerSpec {
		return []report.Lack{{Kind: report.SpecLacks, Name: "a newer spec"}}
	}
	var lacks []report.Lack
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

// Stale returns an error for each thing that the scenario copies from the spec,
// and that differs from sp.
func (sc *Scenario) Stale(sp *spec.Spec) []error { return steps.Stale(sp, sc.parsedSteps()) }

func (sc *Scenario) parsedSteps() []steps.Step {
	var parsed []steps.Step
	for _, step := range sc.Steps {
		parsed = append(parsed, step.Step)
	}
	return parsed
}
