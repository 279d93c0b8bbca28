package compare_test

import (
	"testing"

	"github.com/toolparity/toolparity/conformance/compare"
	"github.com/toolparity/toolparity/conformance/report"
)

func reportOf(sc report.Scenario) report.Report {
	sc.ID = "a"
	sc.Tier = "core"
	port := report.Port{Name: "p", Scenarios: []report.Scenario{sc}}
	port.Add(sc.Status)
	return report.Report{Ports: []report.Port{port}}
}

func TestTheTrendOfAScenario(t *testing.T) {
	var (
		mismatch      = &report.Failure{Kind: report.Mismatch, Seen: "one"}
		otherMismatch = &report.Failure{Kind: report.Mismatch, Seen: "another"}
		crash         = &report.Failure{Kind: report.Crash}

		passed       = report.Scenario{Status: report.Passed}
		skipped      = report.Scenario{Status: report.Skipped}
		failed       = report.Scenario{Status: report.Failed, Failure: mismatch}
		known        = report.Scenario{Status: report.Known, Failure: mismatch}
		knownOther   = report.Scenario{Status: report.Known, Failure: otherMismatch}
		knownCrash   = report.Scenario{Status: report.Known, Failure: crash}
		knownAlways  = report.Scenario{Status: report.Known, Failure: mismatch, Runs: 4, Failures: 4}
		flakyPassing = report.Scenario{Status: report.Passed, Flaky: true}
		flakyKnown   = report.Scenario{Status: report.Known, Failure: mismatch, Flaky: true}
	)
	const noChange = ""
	cases := []struct {
		name string
		old  report.Scenario
		now  report.Scenario
		want compare.Trend
	}{
		{name: "still passes", old: passed, now: passed, want: noChange},
		{name: "still skipped", old: skipped, now: skipped, want: noChange},
		{name: "still known", old: known, now: known, want: noChange},
		{name: "luck of a flake", old: flakyPassing, now: flakyKnown, want: noChange},

		{name: "a pass is skipped", old: passed, now: skipped, want: compare.Worse},
		{name: "a failure is skipped", old: failed, now: skipped, want: compare.Worse},
		{name: "a pass is excused", old: passed, now: known, want: compare.Worse},
		{name: "no longer excused", old: known, now: failed, want: compare.Worse},
		{name: "fails from the start", old: skipped, now: failed, want: compare.Worse},
		{name: "a graver kind", old: known, now: knownCrash, want: compare.Worse},
		{name: "a flake always fails", old: flakyKnown, now: knownAlways, want: compare.Worse},

		{name: "mended", old: known, now: passed, want: compare.Better},
		{name: "passes from the start", old: skipped, now: passed, want: compare.Better},

		{name: "known from the start", old: skipped, now: known, want: compare.Neither},
		{name: "a failure is excused", old: failed, now: known, want: compare.Neither},
		{name: "another failure", old: known, now: knownOther, want: compare.Neither},
		{name: "a lucky pass", old: known, now: flakyPassing, want: compare.Neither},
	}
	for _, c := range cases {
		comparison, err := compare.Reports(reportOf(c.old), reportOf(c.now))
		if err != nil {
			t.Fatal(err)
		}
		var got compare.Trend
		for _, change := range comparison.Changes {
			got += change.Trend
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
