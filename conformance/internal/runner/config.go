package runner

import (
	"runtime"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

// Config describes one run.
type Config struct {
	// World says how to set up a scenario, and so which driver it gets.
	World func(*suite.Scenario) steps.Config

	Suite        *suite.Suite
	Scenarios    []*suite.Scenario // those of Suite that are to run
	Capabilities []string          // what the port declares
	Jobs         int               // how many scenarios run at once

	// Known, if set, lets the run cut known hangs short and go on after them.
	Known Known

	// OnResult, if set, gets each result, one call at a time.
	OnResult func(report.Scenario)
}

// Known is what a port is known to get wrong.
type Known interface {
	// Excuses reports whether a failure is a known one.
	Excuses(id string, f *report.Failure) bool

	// HangsAt reports whether a scenario is known to hang at a step, named as
	// in [suite.Step.At]. The name "" stands for the checks after the last step.
	HangsAt(id, step string) bool
}

// DefaultJobs is how many scenarios run at once. They mostly wait, so it is
// more than there are CPUs.
func DefaultJobs() int {
	const (
		fewest = 4
		most   = 16
	)
	return min(max(2*runtime.NumCPU(), fewest), most)
}
