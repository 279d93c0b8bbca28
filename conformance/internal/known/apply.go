package known

import (
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/conformance/report"
)

// Excuses reports whether a failure is the one that the list knows.
func (l *List) Excuses(id string, f *report.Failure) bool {
	// Neither of these shows what the port does in that scenario.
	if f.Untried || f.Kind == report.RunnerTrouble {
		return false
	}
	e := l.entries[id]
	return e != nil && e.fits(f)
}

// HangsAt reports whether a scenario is listed as always hanging at a step, or
// with "" at its end.
func (l *List) HangsAt(id, step string) bool {
	e := l.entries[id]
	if e == nil || e.Flaky {
		return false
	}
	onlyHangs := slices.Equal(e.kinds(), []report.FailureKind{report.Hang})
	return onlyHangs && e.Step == stepName(step)
}

// Status returns the status that one result has in the light of the list.
func (l *List) Status(result report.Scenario) report.Status {
	if result.Status == report.Failed && l.Excuses(result.ID, result.Failure) {
		return report.Known
	}
	return result.Status
}

// Verdict sums up the runs of a scenario. Its gravest run stands for all.
func (l *List) Verdict(runs Runs) report.Scenario {
	verdict := l.gravest(runs)
	verdict.Status = l.Status(verdict)
	verdict.Flaky = runs.areFlaky()
	if len(runs) > 1 {
		verdict.Failures = len(runs.failures())
		verdict.Runs = runs.passes() + verdict.Failures
	}

	e := l.entries[verdict.ID]
	if e == nil {
		return verdict
	}
	if e.Flaky {
		verdict.Flaky = true
	}
	if verdict.Status == report.Known {
		verdict.Reason = l.reasonOf(e)
	}
	if verdict.Status == report.Failed && !verdict.Failure.Untried {
		verdict.Reason = "not the known deviation: " + e.differenceTo(verdict.Failure)
	}
	return verdict
}

// statusesByGravity has the mildest first.
var statusesByGravity = []report.Status{report.Skipped, report.Passed, report.Known, report.NotRun, report.Failed}

func (l *List) gravest(runs Runs) report.Scenario {
	gravity := func(run report.Scenario) int { return slices.Index(statusesByGravity, l.Status(run)) }
	return slices.MaxFunc(runs, func(a, b report.Scenario) int { return gravity(a) - gravity(b) })
}

// Outdated describes each entry that a run has shown to be wrong.
func (l *List) Outdated(all []Runs) []string {
	var problems []string
	for _, runs := range all {
		e := l.entries[runs.id()]
		if e != nil && e.isContradictedBy(runs) {
			problems = append(problems, l.describeOutdated(runs))
		}
	}
	return problems
}

func (l *List) describeOutdated(runs Runs) string {
	if runs.areFlaky() {
		return fmt.Sprintf("%s is listed in %s but passed %d of %d runs; add --write-known to record it as flaky",
			runs.id(), l.path, runs.passes(), len(runs))
	}
	return fmt.Sprintf("%s is listed in %s but passes; remove the entry, or use --repeat to see whether it is flaky",
		runs.id(), l.path)
}

// Unpinned counts the scenarios whose failure an entry excused without pinning
// anything.
func (l *List) Unpinned(all []Runs) int {
	count := 0
	for _, runs := range all {
		e := l.entries[runs.id()]
		if e != nil && !e.isPinned() && runs.haveFailed() {
			count++
		}
	}
	return count
}
