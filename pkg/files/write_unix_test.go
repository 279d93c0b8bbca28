//go:build unix

package files_test

import (
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/pkg/tool"
)

// ownProcessVariable is set in a process that runs a single test.
const ownProcessVariable = "TEST_HAS_OWN_PROCESS"

// rerunInOwnProcess runs the current test in a new process.
func rerunInOwnProcess(t *testing.T) {
	cmd := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), ownProcessVariable+"=1")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// callOnFullDisk calls a tool while no file can grow past 4 KiB, for root too.
func (f folder) callOnFullDisk(name string, args object) tool.Result {
	// Catch the signal that comes with a write beyond the limit.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGXFSZ)

	var usual syscall.Rlimit
	must(f.tb, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(f.tb, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4096, Max: usual.Max}))
	defer func() { must(f.tb, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	return f.call(name, args)
}

func TestWriteThatFailsMidwayChangesNothing(t *testing.T) {
	// The limit is for the whole process, and would hit the log that "go test" keeps.
	if os.Getenv(ownProcessVariable) == "" {
		rerunInOwnProcess(t)
		return
	}
	big := strings.Repeat("x", 10_000)
	for name, c := range map[string]struct {
		toolName string
		args     object
	}{
		"new file":    {toolName: "write", args: object{"path": "d/e/new", "content": big}},
		"swapped":     {toolName: "write", args: object{"path": "plain", "content": big}},
		"in place":    {toolName: "edit", args: object{"path": "linked", "oldString": "b", "newString": big}},
		"overwritten": {toolName: "write", args: object{"path": "large", "content": big[:8000]}},
		"patch": {toolName: "apply_patch", args: patchArgs(
			"*** Update File: plain",
			"-a",
			"+z",
			"*** Update File: linked",
			"-b",
			"*** Delete File: large",
			"*** Add File: d/new",
			"+"+big,
		)},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t, map[string]string{"plain": "a\n", "linked": "b\nc\n", "large": strings.Repeat("y", 9000)})
			// A file with a second name is rewritten in place.
			must(t, os.Link(f.path("linked"), f.path("twin")))
			must(t, os.Link(f.path("large"), f.path("large twin")))
			before := f.contents()

			result := f.callOnFullDisk(c.toolName, c.args)
			if !strings.HasSuffix(result.Output, "file too large") {
				t.Errorf("got %s", result.Output)
			}
			if after := f.contents(); !maps.Equal(before, after) {
				t.Errorf("the folder went from %.20q to %.20q", before, after)
			}
		})
	}
}

// Root and an ordinary user can each show one half of this.
func TestOwnerAndPermissions(t *testing.T) {
	if os.Geteuid() == 0 {
		checkOwnerAndModeAreKept(t)
	} else {
		checkOnlyTheFilesOwnModeCounts(t)
	}
}

func checkOwnerAndModeAreKept(t *testing.T) {
	const uid, gid = 1234, 5678
	const mode = 0o750 | os.ModeSetgid
	f := newFolder(t, map[string]string{"f": "old"})
	must(t, os.Chown(f.path("f"), uid, gid))
	must(t, os.Chmod(f.path("f"), mode))

	f.succeed("write", object{"path": "f", "content": "new"})
	info, err := os.Stat(f.path("f"))
	must(t, err)
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid != uid || owner.Gid != gid || info.Mode() != mode {
		t.Errorf("got %d:%d %v", owner.Uid, owner.Gid, info.Mode())
	}
}

func checkOnlyTheFilesOwnModeCounts(t *testing.T) {
	f := newFolder(t, map[string]string{"read-only": "old", "closed/writable": "old"})
	must(t, os.Chmod(f.path("read-only"), 0o444))
	must(t, os.Chmod(f.path("closed"), 0o555))
	defer func() { must(t, os.Chmod(f.path("closed"), 0o755)) }() // so that it can be removed

	f.succeed("write", object{"path": "closed/writable", "content": "new"})
	if result := f.call("write", object{"path": "read-only", "content": "new"}); !result.IsError {
		t.Errorf("writing a read-only file gave %s", result.Output)
	}
	if got := f.contents(); got["read-only"] != "old" || got["closed/writable"] != "new" {
		t.Errorf("the folder holds %q", got)
	}
}

func TestPatchThroughTwoHardLinks(t *testing.T) {
	f := newFolder(t, map[string]string{"f": "a\nb\n"})
	must(t, os.Link(f.path("f"), f.path("g")))
	f.succeed("apply_patch", patchArgs(
		"*** Update File: f",
		"-a",
		"+x",
		"*** Update File: g",
		"-b",
		"+y",
	))
	if got := f.contents(); got["f"] != "x\ny\n" || got["g"] != got["f"] {
		t.Errorf("the folder holds %q", got)
	}
}

// keepSwapping gives each of names the name target in turn, until stop is called.
func (f folder) keepSwapping(target string, names ...string) (stop func()) {
	var stopped atomic.Bool
	var swapper sync.WaitGroup
	swapper.Go(func() {
		for !stopped.Load() {
			for _, name := range names {
				_ = os.Rename(f.path(name), f.path(target))
				_ = os.Rename(f.path(target), f.path(name))
			}
		}
	})
	return func() {
		stopped.Store(true)
		swapper.Wait()
	}
}

func TestConfinementHoldsWhileALinkIsSwappedIn(t *testing.T) {
	outside := newFolder(t, map[string]string{"f": "secret"})
	f := newFolder(t, map[string]string{"real/f": "public"})
	must(t, os.Symlink(outside.dir, f.path("link")))
	stop := f.keepSwapping("d", "real", "link")
	defer stop()

	for range 1500 {
		f.call("edit", object{"path": "d/f", "oldString": "secret", "newString": "changed"})
		read := f.call("read", object{"path": "d/f"})
		grep := f.call("grep", object{"pattern": "."})
		if seen := read.Output + grep.Output; strings.Contains(seen, "secret") {
			t.Fatal("read from outside:", seen)
		}
	}
	if got := outside.contents()["f"]; got != "secret" {
		t.Error("wrote outside:", got)
	}
}
