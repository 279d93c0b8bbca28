package compare

import (
	"fmt"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/report"
)

func scenarioChanges(before, after report.Port) (changes []Change) {
	if after.Error != "" {
		return nil // a line for each scenario would only repeat that
	}
	remaining := map[string]report.Scenario{}
	for _, sc := range before.Scenarios {
		remaining[sc.ID] = sc
	}
	add := func(old, now report.Scenario) {
		if trend, changed := judge(old, now); changed {
			changes = append(changes, Change{
				Trend: trend, Port: after.Name, What: describe(old, now),
				Scenario: now.ID, Tier: now.Tier, Old: old.Status, New: now.Status,
			})
		}
	}
	for _, now := range after.Scenarios {
		old, existed := remaining[now.ID]
		if !existed {
			old.Status = report.Absent
		}
		delete(remaining, now.ID)
		add(old, now)
	}
	for _, old := range before.Scenarios {
		if _, isGone := remaining[old.ID]; isGone {
			add(old, report.Scenario{ID: old.ID, Tier: old.Tier, Status: report.Absent})
		}
	}
	return changes
}

func wasTested(sc report.Scenario) bool {
	return sc.Status != report.Skipped && sc.Status != report.Absent
}

func judge(old, now report.Scenario) (trend Trend, changed bool) {
	switch {
	case !wasTested(now):
		// To stop testing something hides a failure as well as it loses a pass.
		return Worse, wasTested(old)
	case old.Flaky && now.Flaky && now.Status != report.Failed:
		return Neither, false // its status is luck
	case now.Status == report.Passed && now.Flaky:
		return Neither, old.Status != report.Passed
	case now.Status == report.Passed:
		return Better, old.Status != report.Passed
	case old.Status == report.Passed:
		return Worse, true
	case now.Status == report.Failed && old.Status != report.Failed:
		return Worse, true
	case !wasTested(old):
		return Neither, true // a deviation that is known from the start
	}
	return judgeFailures(old, now)
}

// judgeFailures compares two runs in which a scenario failed, known or not.
func judgeFailures(old, now report.Scenario) (trend Trend, changed bool) {
	before, after := old.Failure, now.Failure
	canCompare := before.Kind != "" && after.Kind != "" && !before.Untried
	switch {
	case !canCompare:
	case fault.IsGraver(after.Kind, before.Kind):
		return Worse, true
	case old.Flaky && !now.Flaky && now.Runs > 1:
		return Worse, true
	case after.Kind != before.Kind || after.At != before.At || after.Seen != before.Seen:
		return Neither, true
	}
	return Neither, old.Status != now.Status
}

func describe(old, now report.Scenario) string {
	what := state(old) + " → " + state(now)
	switch {
	case now.Status == report.Failed:
		return what + ": " + now.Failure.Message
	case now.Reason != "":
		return what + ": " + now.Reason
	}
	return what
}

func state(sc report.Scenario) string {
	text := render.Word(sc.Status)
	if sc.Failure != nil && sc.Failure.Kind != "" {
		text += fmt.Sprintf(" (%s)", sc.Failure.Kind)
	}
	if sc.Failures > 0 {
		text += fmt.Sprintf(" in %d of %d runs", sc.Failures, sc.Runs)
	}
	return text
}
