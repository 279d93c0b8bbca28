package known

import "github.com/toolparity/toolparity/conformance/report"

// Runs holds the results of one scenario: one for each time that it was run.
type Runs []report.Scenario

func (runs Runs) id() string { return runs[0].ID }

func (runs Runs) passes() (count int) {
	for _, run := range runs {
		if run.Status == report.Passed {
			count++
		}
	}
	return count
}

func (runs Runs) failures() (failures []*report.Failure) {
	for _, run := range runs {
		if run.Status == report.Failed && !run.Failure.Untried {
			failures = append(failures, run.Failure)
		}
	}
	return failures
}

func (runs Runs) areFlaky() bool { return runs.passes() > 0 && len(runs.failures()) > 0 }
