package runner

import (
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

func newResult(sc *suite.Scenario, status report.Status) report.Scenario {
	return report.Scenario{
		ID:           sc.ID,
		Status:       status,
		Name:         sc.Name,
		File:         sc.File,
		Line:         sc.Line,
		Tier:         string(sc.Tier),
		Requirements: sc.Requirements,
	}
}

func passed(sc *suite.Scenario) report.Scenario {
	return newResult(sc, report.Passed)
}

func skipped(sc *suite.Scenario, lacks []report.Lack) report.Scenario {
	var names []string
	for _, lack := range lacks {
		names = append(names, lack.Name)
	}
	result := newResult(sc, report.Skipped)
	result.Lacks = lacks
	result.Reason = "needs " + strings.Join(names, ", ")
	return result
}

// skippedForMachine is for a lack that shows only when a step runs into it.
func skippedForMachine(sc *suite.Scenario, lack *system.Lack) report.Scenario {
	result := skipped(sc, []report.Lack{{Kind: report.MachineLacks, Name: lack.What}})
	if lack.Cause != nil {
		result.Reason += ": " + lack.Cause.Error()
	}
	return result
}

// failed gives the status "not run" to a failure that is not the port's fault.
func failed(sc *suite.Scenario, failure *report.Failure) report.Scenario {
	status := report.Failed
	if failure.Kind == report.RunnerTrouble {
		status = report.NotRun
	}
	result := newResult(sc, status)
	result.Failure = failure
	return result
}

// Untried returns the result of a scenario that never got its turn. It has
// failed if the cause is the port's fault, such as a driver that does not start.
func Untried(sc *suite.Scenario, cause error) report.Scenario {
	return failed(sc, &report.Failure{
		Kind:    fault.Of(cause).Kind,
		Message: "not run",
		Untried: true,
	})
}
