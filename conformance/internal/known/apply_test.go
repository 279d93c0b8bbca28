package known_test

import (
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/report"
)

const (
	unpinned = `{"id":"a","reason":"r"}`
	flaky    = `{"id":"a","reason":"r","flaky":true,"kind":"mismatch"}`
)

func TestVerdictOfOneRun(t *testing.T) {
	const notKnown = "not the known deviation: "
	for name, c := range map[string]struct {
		entry  string
		result report.Scenario
		status report.Status
		reason string
	}{
		"the pinned failure": {pinned, fails, report.Known, "r"},
		"another kind":       {pinned, crashes, report.Failed, notKnown + "it is listed as a mismatch, and this is a crash"},
		"another step":       {pinned, failsElsewhere, report.Failed, notKnown + "it is listed as failing at another step: s"},
		"something else":     {pinned, failsOtherwise, report.Failed, notKnown + `it is listed with "x", and this is "y"`},
		"a pass":             {pinned, passes, report.Passed, ""},
		"no entry":           {`{"id":"b","reason":"r"}`, fails, report.Failed, ""},

		"no pins":                 {unpinned, crashes, report.Known, "r"},
		"no pins, but not tried":  {unpinned, untried, report.Failed, ""},
		"no pins, but no verdict": {unpinned, notRun, report.NotRun, ""},

		"one of several kinds": {`{"id":"a","reason":"r","kind":"hang","otherKinds":["crash"]}`, crashes, report.Known, "r"},
		"after the last step":  {`{"id":"a","reason":"r","step":"(after the last step)"}`, hangsAtTheEnd, report.Known, "r"},

		"flaky, at any step":  {`{"id":"a","reason":"r","flaky":true,"step":"s"}`, failsElsewhere, report.Known, "r"},
		"flaky, another kind": {flaky, crashes, report.Failed, notKnown + "it is listed as a mismatch, and this is a crash"},
	} {
		t.Run(name, func(t *testing.T) {
			verdict := listOf(t, c.entry).Verdict(runsOf("a", c.result))
			if verdict.Status != c.status || verdict.Reason != c.reason {
				t.Errorf("got %s, %q\nwant %s, %q", verdict.Status, verdict.Reason, c.status, c.reason)
			}
		})
	}
}

func TestTheRunnersTroubleIsNeverExcused(t *testing.T) {
	if listOf(t, unpinned).Excuses("a", notRun.Failure) {
		t.Error("it is excused")
	}
}

func TestTheGravestRunStandsForAll(t *testing.T) {
	type summary struct {
		status         report.Status
		runs, failures int
		flaky          bool
	}
	list := listOf(t, pinned)
	for _, c := range []struct {
		runs known.Runs
		want summary
	}{
		{runsOf("a", fails), summary{status: report.Known}},
		{runsOf("a", skipped, passes), summary{status: report.Passed, runs: 1}},
		{runsOf("a", passes, fails, passes), summary{status: report.Known, runs: 3, failures: 1, flaky: true}},
		{runsOf("a", fails, notRun), summary{status: report.NotRun, runs: 1, failures: 1}},
		{runsOf("a", fails, crashes, notRun), summary{status: report.Failed, runs: 2, failures: 2}},
	} {
		v := list.Verdict(c.runs)
		if got := (summary{status: v.Status, runs: v.Runs, failures: v.Failures, flaky: v.Flaky}); got != c.want {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
	if !listOf(t, flaky).Verdict(runsOf("a", passes)).Flaky {
		t.Error("a pass of a flaky entry is not marked as flaky")
	}
}

func TestTheNarrowestReasonCounts(t *testing.T) {
	list := open(t, folderWith(t, `{"format": 2,
		"reasons": {"@id:rows": "outline", "@req:ROW-1": "unused", "@req:REQ-2": "requirement"},
		"deviations": [{"id": "rows/1", "reason": " own "}, {"id": "rows/2"}, {"id": "second"}]}`))
	for id, want := range map[string]string{"rows/1": "own", "rows/2": "outline", "second": "requirement"} {
		if got := list.Verdict(runsOf(id, fails)).Reason; got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}

func TestHangsAtOnlyWhereItAlwaysHangs(t *testing.T) {
	for _, c := range []struct {
		pins, step string
		want       bool
	}{
		{pins: `"kind":"hang","step":"s"`, step: "s", want: true},
		{pins: `"kind":"hang","step":"(after the last step)"`, step: "", want: true},
		{pins: `"kind":"hang","step":"s"`, step: "t"},
		{pins: `"kind":"hang"`, step: ""},
		{pins: `"kind":"crash","step":"s"`, step: "s"},
		{pins: `"kind":"hang","step":"s","flaky":true`, step: "s"},
		{pins: `"kind":"hang","step":"s","otherKinds":["crash"]`, step: "s"},
	} {
		list := listOf(t, `{"id":"a","reason":"r",`+c.pins+`}`)
		if got := list.HangsAt("a", c.step); got != c.want {
			t.Errorf("%s, at %q: got %t", c.pins, c.step, got)
		}
		if list.HangsAt("b", c.step) {
			t.Error("a scenario without an entry hangs")
		}
	}
}

func TestOutdatedNamesEntriesThatPass(t *testing.T) {
	for _, c := range []struct {
		entry string
		runs  known.Runs
		want  string // "" for no problem
	}{
		{entry: pinned, runs: runsOf("a", passes), want: "but passes; remove the entry"},
		{entry: pinned, runs: runsOf("a", passes, fails, fails), want: "but passed 1 of 3 runs; add --write-known"},
		{entry: pinned, runs: runsOf("a", fails)},
		{entry: pinned, runs: runsOf("a", skipped)},
		{entry: pinned, runs: runsOf("b", passes)},
		{entry: flaky, runs: runsOf("a", passes)},
	} {
		list := listOf(t, c.entry)
		got := strings.Join(list.Outdated([]known.Runs{c.runs}), "\n")
		if c.want == "" && got != "" {
			t.Errorf("got %q, want no problem", got)
		}
		if c.want != "" && !strings.HasPrefix(got, "a is listed in "+list.Path()+" "+c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestUnpinnedCountsOnlyEntriesThatWereUsed(t *testing.T) {
	list := listOf(t, pinned+`, {"id":"b","reason":"r"}, {"id":"first","reason":"r"}`)
	all := []known.Runs{runsOf("a", fails), runsOf("b", fails, fails), runsOf("first", skipped), runsOf("second", fails)}
	if got := list.Unpinned(all); got != 1 {
		t.Errorf("got %d", got)
	}
}
