//go:build unix

package store_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/pkg/internal/workspace/disktest"
)

const longText = "a text that is longer than any that the files have at first\n"

// A commitCase is a change, and how it alters a fixture.
type commitCase struct {
	name     string
	describe func(*fixture)
	want     listing
}

var commitCases = []commitCase{
	{
		name:     "create",
		describe: func(f *fixture) { f.write("empty/a/b/new", longText) },
		want:     listing{"empty/a": aFolder, "empty/a/b": aFolder, "empty/a/b/new": longText},
	},
	{
		name:     "swap",
		describe: func(f *fixture) { f.write("program", longText) },
		want:     listing{"program": longText},
	},
	{
		name:     "grow in place",
		describe: func(f *fixture) { f.write("shared", longText) },
		want:     listing{"shared": longText, "twin": longText},
	},
	{
		name:     "shrink in place",
		describe: func(f *fixture) { f.write("shared", "SHORT") },
		want:     listing{"shared": "SHORT", "twin": "SHORT"},
	},
	{
		name:     "move",
		describe: func(f *fixture) { f.move("program", "bin/program") },
		want:     listing{"program": deleted, "bin": aFolder, "bin/program": programText},
	},
	{
		name: "a folder takes a file's name",
		describe: func(f *fixture) {
			f.add("plain/new", longText)
			f.delete("plain")
		},
		want: listing{"plain": aFolder, "plain/new": longText},
	},
	{
		name: "several files",
		describe: func(f *fixture) {
			f.write("plain", longText)
			f.delete("link")
			f.add("link", "no longer a link")
			f.move("program", "moved")
			f.write("new", "new")
		},
		want: listing{"plain": longText, "link": "no longer a link", "program": deleted, "moved": programText, "new": "new"},
	},
	{
		name: "several files, with both names of one",
		describe: func(f *fixture) {
			f.write("shared", longText)
			f.write("twin", "SHORT")
			f.write("plain", "PLAIN")
		},
		want: listing{"shared": "SHORT", "twin": "SHORT", "plain": "PLAIN"},
	},
}

// stepsOf commits a case on a sound disk, and returns the steps that it took.
func stepsOf(t *testing.T, c commitCase) []disktest.Step {
	f := newFixture(t)
	before := f.list()
	c.describe(f)
	expectListing(t, f.list(), before)

	var steps []disktest.Step
	f.hook = func(step disktest.Step) error {
		steps = append(steps, step)
		return nil
	}
	f.commit()
	expectListing(t, f.list(), before.with(c.want))
	return steps
}

// atEachStep runs test once for each step of each case, numbered from 0.
func atEachStep(t *testing.T, test func(t *testing.T, c commitCase, number int, step disktest.Step)) {
	for _, c := range commitCases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			for number, step := range stepsOf(t, c) {
				t.Run(fmt.Sprint(number, "-", step.Op), func(t *testing.T) { test(t, c, number, step) })
			}
		})
	}
}

// failSteps returns a hook that fails the steps whose numbers it is told to.
func failSteps(shouldFail func(number int) bool) disktest.Hook {
	next := 0
	return func(disktest.Step) error {
		number := next
		next++
		if shouldFail(number) {
			return syscall.EIO
		}
		return nil
	}
}

// mustBeReported reports whether a commit may not succeed if step fails, because
// the new content may then not be on disk.
func mustBeReported(step disktest.Step) bool {
	switch step.Op {
	case disktest.Write, disktest.Truncate, disktest.Sync:
		return true
	case disktest.Close, disktest.Chmod:
		return isTemporary(step.Name)
	default:
		return false
	}
}

func TestCommitIsAllOrNothingWhenAnyOneStepFails(t *testing.T) {
	atEachStep(t, func(t *testing.T, c commitCase, failing int, step disktest.Step) {
		f := newFixture(t)
		before := f.list()
		infos := map[string]fs.FileInfo{}
		for name := range before {
			infos[name] = f.stat(name)
		}
		c.describe(f)
		f.hook = failSteps(func(number int) bool { return number == failing })

		err := f.change.Commit()
		if err != nil {
			expectListing(t, f.list(), before)
			expectSameFiles(f, infos)
			if !errors.Is(err, syscall.EIO) || strings.Contains(err.Error(), ".toolparity-") {
				t.Errorf("the error should give the cause and the caller's path: %v", err)
			}
			return
		}

		// The commit found a way around the fault.
		if mustBeReported(step) {
			t.Error("the fault was not reported")
		}
		after := f.list()
		if step.Op == disktest.Remove { // that of a backup, which has to stay then
			after = after.withoutTemporaryFiles()
		}
		expectListing(t, after, before.with(c.want))
	})
}

// expectSameFiles checks that each name holds the very file that it held, and
// not a copy, with the mode that it had.
func expectSameFiles(f *fixture, infos map[string]fs.FileInfo) {
	f.t.Helper()
	for name, was := range infos {
		is := f.stat(name)
		if !os.SameFile(is, was) {
			f.t.Errorf("%s is another file", name)
		}
		if is.Mode() != was.Mode() {
			f.t.Errorf("the mode of %s went from %v to %v", name, was.Mode(), is.Mode())
		}
	}
}

func TestCommitTellsTheTruthWhenTheDiskFailsForGood(t *testing.T) {
	atEachStep(t, func(t *testing.T, c commitCase, firstFailing int, _ disktest.Step) {
		f := newFixture(t)
		before := f.list()
		c.describe(f)
		fail := failSteps(func(number int) bool { return number >= firstFailing })
		wroteInPlace := false
		f.hook = func(step disktest.Step) error {
			if step.Op == disktest.Write && !isTemporary(step.Name) {
				wroteInPlace = true
			}
			return fail(step)
		}

		err := f.change.Commit()
		after := f.list()
		switch {
		case err == nil:
			expectListing(t, after.withoutTemporaryFiles(), before.with(c.want))
		case !strings.Contains(err.Error(), "; and restoring failed: "):
			expectListing(t, after.withoutTemporaryFiles(), before)
		case !wroteInPlace: // a rewrite in place keeps the old bytes only in memory
			expectNothingLost(t, before, after)
		}
	})
}

// expectNothingLost checks that every old content is still whole, under some name.
func expectNothingLost(t *testing.T, before, after listing) {
	t.Helper()
	contents := slices.Collect(maps.Values(after))
	for name, content := range before {
		if !slices.Contains(contents, content) {
			t.Errorf("%s is lost: the folder holds %q", name, after)
		}
	}
}

func TestUndoingGoesOnPastAStepThatCannotBeUndone(t *testing.T) {
	f := newFixture(t)
	before := f.list()
	f.write("plain", longText)
	f.write("stuck", "stuck")
	f.write("no/room", "")
	f.hook = func(step disktest.Step) error {
		switch step {
		case disktest.Step{Op: disktest.Mkdir, Name: "no"}:
			return syscall.ENOSPC
		case disktest.Step{Op: disktest.Remove, Name: "stuck"}:
			return syscall.EIO
		default:
			return nil
		}
	}
	expectError(t, f.change.Commit(), "no/room: no space left on device; and restoring failed: remove stuck: input/output error")
	expectListing(t, f.list(), before.with(listing{"stuck": "stuck"}))
}

func TestAFullDiskShowsBeforeAnOldByteIsGone(t *testing.T) {
	f := newFixture(t)
	before := f.list()
	f.write("shared", longText)
	f.hook = disktest.Fail(disktest.Write, syscall.ENOSPC) // so no old byte can be written back

	if err := f.change.Commit(); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got the error %v", err)
	}
	expectListing(t, f.list(), before)
}
