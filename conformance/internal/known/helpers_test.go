package known_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

// testSuite is the suite of every list in these tests. It has no scenario "stray".
var testSuite = &suite.Suite{Scenarios: []*suite.Scenario{
	{ID: "a"},
	{ID: "b"},
	{ID: "rows/1", Requirements: []string{"ROW-1"}},
	{ID: "rows/2", Requirements: []string{"ROW-1"}},
	{ID: "first", Requirements: []string{"REQ-1"}},
	{ID: "second", Requirements: []string{"REQ-1", "REQ-2"}},
}}

// The port is always called p.
const fileName = "p.json"

// folderWith returns a folder whose list has that text.
func folderWith(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, fileName), []byte(text), 0o666))
	return dir
}

func open(t *testing.T, dir string) *known.List {
	t.Helper()
	list, err := known.Read(dir, "p", testSuite)
	must(t, err)
	return list
}

// listOf returns a list with those entries, given as JSON with commas between.
func listOf(t *testing.T, entries string) *known.List {
	t.Helper()
	return open(t, folderWith(t, `{"format": 2, "deviations": [`+entries+`]}`))
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func failure(kind report.FailureKind, step, seen string) report.Scenario {
	return report.Scenario{Status: report.Failed, Failure: &report.Failure{Kind: kind, At: step, Seen: seen}}
}

// The results that a run of a scenario can have.
var (
	passes  = report.Scenario{Status: report.Passed}
	skipped = report.Scenario{Status: report.Skipped}
	notRun  = report.Scenario{Status: report.NotRun, Failure: &report.Failure{Kind: report.RunnerTrouble}}
	untried = report.Scenario{Status: report.Failed, Failure: &report.Failure{Kind: report.Mismatch, Untried: true}}

	fails          = failure(report.Mismatch, "s", "x")
	failsOtherwise = failure(report.Mismatch, "s", "y")
	failsElsewhere = failure(report.Mismatch, "t", "x")
	crashes        = failure(report.Crash, "s", "x")
	hangsAtTheEnd  = failure(report.Hang, "", "x")
)

// pinned is an entry of the scenario a, for the result fails.
const pinned = `{"id":"a","reason":"r","kind":"mismatch","step":"s","seen":"x"}`

func runsOf(id string, results ...report.Scenario) known.Runs {
	var runs known.Runs
	for _, result := range results {
		result.ID = id
		runs = append(runs, result)
	}
	return runs
}
