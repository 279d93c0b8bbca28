package compare

import (
	"fmt"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/report"
)

// unchanged is the trend of a scenario that gets no [Change].
const unchanged Trend = ""

// A pair is one scenario's result in the old report and in the new one.
type pair struct {
	old report.Scenario
	now report.Scenario
}

func scenarioChanges(before, after report.Port) []Change {
	if after.Error != "" {
		return nil // a line for each scenario would only repeat that
	}
	var changes []Change
	for _, p := range pairUp(before.Scenarios, after.Scenarios) {
		trend := judge(p.old, p.now)
		if trend == unchanged {
			continue
		}
		changes = append(changes, Change{
			Trend:    trend,
			Port:     after.Name,
			What:     describe(p.old, p.now),
			Scenario: p.now.ID,
			Tier:     p.now.Tier,
			Old:      p.old.Status,
			New:      p.now.Status,
		})
	}
	return changes
}

// pairUp matches results by id. A scenario that one report lacks is absent there.
func pairUp(before, after []report.Scenario) []pair {
	unmatched := map[string]report.Scenario{}
	for _, old := range before {
		unmatched[old.ID] = old
	}
	var pairs []pair
	for _, now := range after {
		old, existed := unmatched[now.ID]
		if !existed {
			old = absent(now)
		}
		delete(unmatched, now.ID)
		pairs = append(pairs, pair{old: old, now: now})
	}
	for _, old := range before {
		if _, isGone := unmatched[old.ID]; isGone {
			pairs = append(pairs, pair{old: old, now: absent(old)})
		}
	}
	return pairs
}

func absent(sc report.Scenario) report.Scenario {
	return report.Scenario{ID: sc.ID, Tier: sc.Tier, Status: report.Absent}
}

func wasTested(sc report.Scenario) bool {
	return sc.Status != report.Skipped && sc.Status != report.Absent
}

func judge(old, now report.Scenario) Trend {
	if !wasTested(now) {
		// To stop testing something loses a pass, or hides a failure.
		if wasTested(old) {
			return Worse
		}
		return unchanged
	}
	// Whether a flaky scenario passes or is excused is only luck.
	if old.Flaky && now.Flaky && now.Status != report.Failed {
		return unchanged
	}
	if now.Status == report.Passed {
		return judgePass(old, now)
	}
	return judgeDeviation(old, now)
}

// judgePass takes a scenario that passes in the new report.
func judgePass(old, now report.Scenario) Trend {
	if old.Status == report.Passed {
		return unchanged
	}
	// One pass of a flaky scenario does not show that it is mended.
	if now.Flaky {
		return Neither
	}
	return Better
}

// judgeDeviation takes a scenario that fails in the new report, known or not.
func judgeDeviation(old, now report.Scenario) Trend {
	if old.Status == report.Passed {
		return Worse
	}
	// It has become a finding.
	if now.Status == report.Failed && old.Status != report.Failed {
		return Worse
	}
	// It is known from its first run on.
	if !wasTested(old) {
		return Neither
	}

	// From here on, it failed in both reports.
	if canCompare(old.Failure, now.Failure) {
		if fault.IsGraver(now.Failure.Kind, old.Failure.Kind) {
			return Worse
		}
		// It failed now and then, and has come to fail in every repeat.
		if old.Flaky && !now.Flaky && now.Runs > 1 {
			return Worse
		}
		if !isSameFailure(old.Failure, now.Failure) {
			return Neither
		}
	}
	if old.Status != now.Status {
		return Neither
	}
	return unchanged
}

func canCompare(old, now *report.Failure) bool {
	// A report of format 1 has no kinds.
	if old.Kind == "" || now.Kind == "" {
		return false
	}
	// The kind of an untried scenario is that of whatever ended its run.
	return !old.Untried
}

func isSameFailure(a, b *report.Failure) bool {
	return a.Kind == b.Kind && a.At == b.At && a.Seen == b.Seen
}

// describe is like "passed → failed (mismatch): the output differs".
func describe(old, now report.Scenario) string {
	what := describeResult(old) + " → " + describeResult(now)
	switch {
	case now.Status == report.Failed:
		return what + ": " + now.Failure.Message
	case now.Reason != "":
		return what + ": " + now.Reason
	}
	return what
}

func describeResult(sc report.Scenario) string {
	text := render.StatusText(sc.Status)
	if sc.Failure != nil && sc.Failure.Kind != "" {
		text += fmt.Sprintf(" (%s)", sc.Failure.Kind)
	}
	if sc.Failures > 0 {
		text += fmt.Sprintf(" in %d of %d runs", sc.Failures, sc.Runs)
	}
	return text
}
