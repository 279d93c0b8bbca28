package runner

import (
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

func passed(sc *suite.Scenario) report.Scenario {
	return report.Scenario{
		ID: sc.ID, Name: sc.Name, File: sc.File, Line: sc.Line, Tier: string(sc.Tier), Requirements: sc.Requirements,
		Status: report.Passed,
	}
}

func skipped(sc *suite.Scenario, lacks []report.Lack) report.Scenario {
	var names []string
	for _, lack := range lacks {
		names = append(names, lack.Name)
	}
	result := passed(sc)
	result.Status, result.Lacks, result.Reason = report.Skipped, lacks, "needs "+strings.Join(names, ", ")
	return result
}

func failed(sc *suite.Scenario, f *report.Failure) report.Scenario {
	result := passed(sc)
	result.Status, result.Failure = report.Failed, f
	if f.Kind == report.RunnerTrouble {
		result.Status = report.NotRun
	}
	return result
}

// Untried returns the result of a scenario that never got its turn. It has
// failed if the cause is the port's fault, such as a driver that does not start.
func Untried(sc *suite.Scenario, cause error) report.Scenario {
	return failed(sc, &report.Failure{Kind: fault.Of(cause).Kind, Message: "not run", Untried: true})
}
