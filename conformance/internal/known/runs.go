package known

import "github.com/toolparity/toolparity/conformance/report"

// Runs holds the results of one scenario: one for each time that it was run.
// It is never empty.
type Runs []report.Scenario

func (runs Runs) id() string { return runs[0].ID }

func (runs Runs) passes() int {
	count := 0
	for _, run := range runs {
		if run.Status == report.Passed {
			count++
		}
	}
	return count
}

// failures leaves out the runs in which the scenario never got its turn.
func (runs Runs) failures() []*report.Failure {
	var failures []*report.Failure
	for _, run := range runs {
		if run.Status == report.Failed && !run.Failure.Untried {
			failures = append(failures, run.Failure)
		}
	}
	return failures
}

// havePassed and haveFailed report whether any of the runs has.
func (runs Runs) havePassed() bool { return runs.passes() > 0 }
func (runs Runs) haveFailed() bool { return len(runs.failures()) > 0 }

func (runs Runs) areFlaky() bool { return runs.havePassed() && runs.haveFailed() }
