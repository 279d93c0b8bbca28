//go:build unix

package store_test

import (
	"errors"
	"os"
	"slices"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/pkg/internal/workspace/disktest"
)

func TestCommitTouchesNothingThatStaysTheSame(t *testing.T) {
	f := newFixture(t)
	f.write("plain", plainText)
	f.load("missing")
	f.add("passing", "added and deleted")
	f.delete("passing")
	f.move("program", "elsewhere")
	f.move("elsewhere", "program")
	f.hook = func(step disktest.Step) error {
		t.Errorf("a needless step: %+v", step)
		return nil
	}
	f.commit()
}

func TestASwappedFileIsWholeAtEveryMoment(t *testing.T) {
	f := newFixture(t)
	f.write("plain", longText)
	f.write("program", longText)
	f.hook = func(step disktest.Step) error {
		now := f.list()
		for name, oldText := range map[string]string{"plain": plainText, "program": programText} {
			if now[name] != oldText && now[name] != longText {
				t.Errorf("before %+v, %s holds %q", step, name, now[name])
			}
		}
		return nil
	}
	f.commit()
}

func TestATemporaryFileIsPrivateAndSyncedBeforeItsRename(t *testing.T) {
	f := newFixture(t)
	f.write("program", longText)
	var synced []string
	f.hook = func(step disktest.Step) error {
		switch step.Op {
		case disktest.Write:
			if mode := f.stat(step.Name).Mode(); mode != 0o600 {
				t.Errorf("%s is written while it has the mode %v", step.Name, mode)
			}
		case disktest.Sync:
			synced = append(synced, step.Name)
		case disktest.Rename:
			if !slices.Contains(synced, step.Name) {
				t.Errorf("%s is renamed, but was not synced", step.Name)
			}
		}
		return nil
	}
	f.commit()
}

func TestAFileKeepsItsModeAndOwner(t *testing.T) {
	for name, c := range map[string]struct {
		from, to string
		describe func(*fixture)
	}{
		"swapped":  {from: "program", to: "program", describe: func(f *fixture) { f.write("program", longText) }},
		"in place": {from: "shared", to: "shared", describe: func(f *fixture) { f.write("shared", longText) }},
		"moved":    {from: "program", to: "moved", describe: func(f *fixture) { f.move("program", "moved") }},
		"moved over a deleted file": {from: "program", to: "plain", describe: func(f *fixture) {
			f.delete("plain")
			f.move("program", "plain")
		}},
		"deleted and added": {from: "program", to: "program", describe: func(f *fixture) {
			f.delete("program")
			f.add("program", longText)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			if os.Geteuid() == 0 { // only root can give a file away
				must(t, os.Chown(f.path(c.from), 1234, 5678))
				must(t, os.Chmod(f.path(c.from), programMode))
			}
			want := f.stat(c.from).Sys().(*syscall.Stat_t)
			c.describe(f)
			f.commit()
			got := f.stat(c.to).Sys().(*syscall.Stat_t)
			if got.Mode != want.Mode || got.Uid != want.Uid || got.Gid != want.Gid {
				t.Errorf("got %o %d:%d, want %o %d:%d", got.Mode, got.Uid, got.Gid, want.Mode, want.Uid, want.Gid)
			}
		})
	}
}

func TestNewFilesAndFoldersGetTheUsualModes(t *testing.T) {
	f := newFixture(t)
	must(t, os.WriteFile(f.path("usual file"), nil, 0o666))
	must(t, os.Mkdir(f.path("usual folder"), 0o777))
	f.add("folder/file", "")
	f.add("passing", "")
	f.move("passing", "moved")
	f.delete("link")
	f.add("link", "")
	f.commit()

	for name, usual := range map[string]string{
		"folder":      "usual folder",
		"folder/file": "usual file",
		"moved":       "usual file",
		"link":        "usual file",
	} {
		got := f.stat(name).Mode()
		if want := f.stat(usual).Mode(); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

// failCreating returns a hook under which no temporary file can be made.
func failCreating(err error) disktest.Hook {
	return func(step disktest.Step) error {
		if step.Op == disktest.Open && isTemporary(step.Name) {
			return err
		}
		return nil
	}
}

func TestAFileThatCannotBeSwappedIsRewrittenInPlace(t *testing.T) {
	for name, hook := range map[string]disktest.Hook{
		"the folder is not writable": failCreating(syscall.EACCES),
		"the folder is read-only":    failCreating(syscall.EROFS),
		"the owner cannot be set":    disktest.Fail(disktest.Chown, syscall.EINVAL),
		"the disk has no hard links": disktest.Fail(disktest.Link, syscall.EPERM),
		"the file is a bind mount":   disktest.Fail(disktest.Rename, syscall.EBUSY),
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			before := f.list()
			original := f.stat("plain")
			f.write("plain", longText)
			f.write("program", "SHORT")
			f.hook = hook
			f.commit()

			expectListing(t, f.list(), before.with(listing{"plain": longText, "program": "SHORT"}))
			if !os.SameFile(f.stat("plain"), original) {
				t.Error("the file was swapped")
			}
		})
	}
}

func TestAFullDiskIsNoReasonToRewriteInPlace(t *testing.T) {
	f := newFixture(t)
	before := f.list()
	f.write("plain", "SHORT")
	f.hook = failCreating(syscall.ENOSPC)
	expectError(t, f.change.Commit(), "plain: no space left on device")
	expectListing(t, f.list(), before)
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	f := newFixture(t)
	before := f.list()
	f.write("plain", longText)
	f.hook = func(step disktest.Step) error { // a mode alone would not stop root
		if step.Op == disktest.Open && step.Name == "plain" {
			return syscall.EACCES
		}
		return nil
	}
	expectError(t, f.change.Commit(), "plain: permission denied")
	expectListing(t, f.list(), before)
}

func TestAFolderThatSomeoneElseMakesMeanwhileIsUsedAndKept(t *testing.T) {
	f := newFixture(t)
	before := f.list()
	f.write("theirs/new", longText)
	f.hook = func(step disktest.Step) error {
		switch step.Op {
		case disktest.Mkdir:
			must(t, os.Mkdir(f.path("theirs"), 0o777))
		case disktest.Sync:
			return syscall.EIO
		}
		return nil
	}
	expectError(t, f.change.Commit(), "theirs/new: input/output error")
	expectListing(t, f.list(), before.with(listing{"theirs": aFolder}))
}

func TestMakingFoldersStopsAtTheTop(t *testing.T) {
	f := newFixture(t)
	f.write("a/b/new", longText)
	f.hook = disktest.Fail(disktest.Lstat, syscall.ENOENT)
	if err := f.change.Commit(); !errors.Is(err, syscall.ENOENT) {
		t.Errorf("got the error %v", err)
	}
}
