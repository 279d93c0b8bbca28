package known_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/report"
)

// rewrite returns the reasons and entries that the list then has, as compact JSON.
// The file must open again, and excuse every failure that it was written for.
func rewrite(t *testing.T, list *known.List, all ...known.Runs) (reasons, entries string, repinned []string) {
	t.Helper()
	repinned, err := list.Rewrite(all, nil)
	must(t, err)

	reopened := open(t, filepath.Dir(list.Path()))
	for _, runs := range all {
		verdict := reopened.Verdict(runs)
		if verdict.Status == report.Failed && !verdict.Failure.Untried {
			t.Errorf("%s is not excused: %s", verdict.ID, verdict.Reason)
		}
	}

	var compact bytes.Buffer
	must(t, json.Compact(&compact, []byte(contentOf(t, list.Path()))))
	var parts struct{ Reasons, Deviations json.RawMessage }
	must(t, json.Unmarshal(compact.Bytes(), &parts))
	return string(parts.Reasons), string(parts.Deviations), repinned
}

func TestRewriteOfOneEntry(t *testing.T) {
	const start = `{"id":"a","reason":"r",`
	for name, c := range map[string]struct {
		before     string
		runs       known.Runs
		after      string
		isRepinned bool
	}{
		"a new failure": {runs: runsOf("a", fails), after: `{"id":"a","reason":"Not reviewed: x","kind":"mismatch","step":"s","seen":"x"}`},
		"not tried":     {runs: runsOf("a", untried)},
		"no verdict":    {runs: runsOf("a", notRun)},

		"the same failure": {before: pinned, runs: runsOf("a", fails), after: pinned},
		"mended":           {before: pinned, runs: runsOf("a", passes)},
		"skipped":          {before: pinned, runs: runsOf("a", skipped), after: pinned},
		"not selected":     {before: pinned, runs: runsOf("b", passes), after: pinned},

		"no pins yet":      {before: unpinned, runs: runsOf("a", fails), after: pinned},
		"loose on purpose": {before: start + `"kind":"mismatch"}`, runs: runsOf("a", fails), after: start + `"kind":"mismatch"}`},

		"another failure": {
			before: pinned, runs: runsOf("a", hangsAtTheEnd), isRepinned: true,
			after: start + `"kind":"hang","step":"(after the last step)","seen":"x"}`,
		},
		"what is seen varies": {
			before: pinned, runs: runsOf("a", fails, failsOtherwise, fails), isRepinned: true,
			after: start + `"kind":"mismatch","step":"s"}`,
		},
		"step and kind vary": {
			before: pinned, runs: runsOf("a", failsElsewhere, crashes), isRepinned: true,
			after: start + `"kind":"mismatch","otherKinds":["crash"]}`,
		},

		"it turns out flaky": {before: pinned, runs: runsOf("a", fails, passes), after: flaky},
		"flaky, and passes":  {before: flaky, runs: runsOf("a", passes), after: flaky},
		"flaky, a new kind": {
			before: flaky, runs: runsOf("a", crashes), isRepinned: true,
			after: start + `"flaky":true,"kind":"mismatch","otherKinds":["crash"]}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, entries, repinned := rewrite(t, listOf(t, c.before), c.runs)
			if want := "[" + c.after + "]"; entries != want {
				t.Errorf("got  %s\nwant %s", entries, want)
			}
			if slices.Contains(repinned, "a") != c.isRepinned {
				t.Errorf("repinned: %q", repinned)
			}
		})
	}
}

func TestRewriteOfSharedReasons(t *testing.T) {
	failing := func(ids ...string) []known.Runs {
		var all []known.Runs
		for _, id := range ids {
			all = append(all, runsOf(id, fails))
		}
		return all
	}
	firstPasses := []known.Runs{runsOf("first", passes)}
	const written = `{"@req:REQ-1":"Written."}`

	for name, c := range map[string]struct {
		reasons, entries string
		all              []known.Runs
		want             string
	}{
		"one for an outline":     {all: failing("rows/1", "rows/2"), want: `{"@id:rows":"Not reviewed: in rows/1, x"}`},
		"one for a requirement":  {all: failing("first", "second"), want: `{"@req:REQ-1":"Not reviewed: in first, x"}`},
		"nothing in common":      {all: failing("a", "b", "first")},
		"a written one serves":   {reasons: written, all: failing("first", "second"), want: written},
		"its last entry goes":    {reasons: written, entries: `{"id":"first"}`, all: firstPasses},
		"another entry needs it": {reasons: written, entries: `{"id":"first"},{"id":"second"}`, all: firstPasses, want: written},
		"a stray may need it":    {reasons: written, entries: `{"id":"first"},{"id":"stray"}`, all: firstPasses, want: written},
		"it was never in use":    {reasons: written, all: firstPasses, want: written},
	} {
		t.Run(name, func(t *testing.T) {
			if c.reasons == "" {
				c.reasons = "null"
			}
			dir := folderWith(t, `{"format": 2, "reasons": `+c.reasons+`, "deviations": [`+c.entries+`]}`)
			if reasons, _, _ := rewrite(t, open(t, dir), c.all...); reasons != c.want {
				t.Errorf("got  %s\nwant %s", reasons, c.want)
			}
		})
	}
}

func TestRewriteUpgradesFormat1AndLosesNothing(t *testing.T) {
	dir := folderWith(t, "\ufeff"+`{"format": 1, "deviations": [
		{"id": "stray", "reason": "Of another suite.", "flaky": true},
		{"id": "a", "reason": "Née <wrong> & \"so\"."}]}`+"\r\n")
	const want = `{
  "format": 2,
  "capabilities": [
    "bash",
    "read"
  ],
  "deviations": [
    {
      "id": "a",
      "reason": "Née <wrong> & \"so\".",
      "kind": "mismatch",
      "step": "s",
      "seen": "x"
    },
    {
      "id": "stray",
      "reason": "Of another suite.",
      "flaky": true
    }
  ]
}
`
	for range 2 { // the second time changes nothing
		list := open(t, dir)
		_, err := list.Rewrite([]known.Runs{runsOf("a", fails)}, []string{"read", "bash", "read"})
		must(t, err)
		if got := contentOf(t, list.Path()); got != want {
			t.Errorf("got:\n%s", got)
		}
	}
}

func TestRewriteMakesTheFolderAndRecordsNoCapabilities(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "known")
	rewrite(t, open(t, dir))
	if _, isRecorded := open(t, dir).RecordedCapabilities(); !isRecorded {
		t.Error("the capabilities are not recorded")
	}
}

func TestRewriteKeepsTheModeAndLeavesNoDraft(t *testing.T) {
	list := listOf(t, "")
	must(t, os.Chmod(list.Path(), 0o604))
	rewrite(t, list, runsOf("a", fails))

	info, err := os.Stat(list.Path())
	must(t, err)
	if info.Mode().Perm() != 0o604 {
		t.Errorf("the mode is %v", info.Mode())
	}
	expectOnlyTheList(t, list)
}

func expectOnlyTheList(t *testing.T, list *known.List) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Dir(list.Path()))
	must(t, err)
	if len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestRewriteWritesThroughLinks(t *testing.T) {
	// In each case, known/p.json leads to shared/list.json.
	for name, link := range map[string]func(t *testing.T){
		"to a file": func(t *testing.T) {
			must(t, os.WriteFile("shared/list.json", []byte(`{"format": 1}`), 0o666))
			must(t, os.Mkdir("known", 0o777))
			must(t, os.Symlink("../shared/list.json", "known/p.json"))
		},
		"to no file yet, through another link": func(t *testing.T) {
			must(t, os.Mkdir("known", 0o777))
			must(t, os.Symlink("next", "known/p.json"))
			absolute, err := filepath.Abs("shared/list.json")
			must(t, err)
			must(t, os.Symlink(absolute, "known/next"))
		},
		"from a folder that is a link": func(t *testing.T) {
			must(t, os.Mkdir("shared/deep", 0o777))
			must(t, os.Symlink("shared/deep", "known"))
			must(t, os.Symlink("../list.json", "known/p.json"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, os.Mkdir("shared", 0o777))
			link(t)

			rewrite(t, open(t, "known"), runsOf("a", fails))
			if got := contentOf(t, "shared/list.json"); !strings.Contains(got, `"id": "a"`) {
				t.Errorf("the target holds %s", got)
			}
			if _, err := os.Readlink("known/p.json"); err != nil {
				t.Errorf("the link is gone: %v", err)
			}
		})
	}
}

func TestRewriteRefusesAListThatCouldNotBeReadAgain(t *testing.T) {
	list := listOf(t, pinned)
	before := contentOf(t, list.Path())
	huge := failure(report.Mismatch, "s", strings.Repeat("x", maxFileBytes))

	_, err := list.Rewrite([]known.Runs{runsOf("a", huge)}, nil)
	if err == nil || !strings.Contains(err.Error(), "the limit is 1048576") {
		t.Errorf("got %v", err)
	}
	if contentOf(t, list.Path()) != before {
		t.Error("the file has changed")
	}
}

// The obstacles come after the list was read, and stop root too.
func TestRewriteReportsAFileThatCannotBeWritten(t *testing.T) {
	for name, obstruct := range map[string]func(path string) error{
		"a folder in its place": func(path string) error { return os.Mkdir(path, 0o777) },
		"a link to itself":      func(path string) error { return os.Symlink(fileName, path) },
		"a link into no folder": func(path string) error { return os.Symlink("missing/list.json", path) },
	} {
		t.Run(name, func(t *testing.T) {
			list := open(t, t.TempDir())
			must(t, obstruct(list.Path()))
			if _, err := list.Rewrite(nil, nil); err == nil {
				t.Error("no error")
			}
			expectOnlyTheList(t, list)
		})
	}

	t.Run("a file in place of its folder", func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "known")
		list := open(t, dir)
		must(t, os.WriteFile(dir, nil, 0o666))
		if _, err := list.Rewrite(nil, nil); err == nil {
			t.Error("no error")
		}
	})
}
