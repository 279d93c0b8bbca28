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
)

// withFullDisk runs f while no file can grow past 4 KiB, for root too.
func withFullDisk(t *testing.T, f func()) {
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Notify(make(chan os.Signal, 1), syscall.SIGXFSZ)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4096, Max: limit.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()
	f()
}

func TestWriteThatFailsMidwayChangesNothing(t *testing.T) {
	if os.Getenv("ALONE") == "" { // the limit would hit the log that "go test" keeps, too
		cmd := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), "ALONE=1")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	big := strings.Repeat("x", 10_000)
	for name, c := range map[string]struct {
		tool string
		args object
	}{
		"new file":    {"write", object{"path": "d/e/new", "content": big}},
		"swapped":     {"write", object{"path": "plain", "content": big}},
		"in place":    {"edit", object{"path": "linked", "oldString": "b", "newString": big}},
		"overwritten": {"write", object{"path": "large", "content": big[:8000]}},
		"patch":       {"apply_patch", patch("*** Update File: plain\n-a\n+z\n*** Update File: linked\n-b\n*** Delete File: large\n*** Add File: d/new\n+" + big)},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFolder(t, map[string]string{"plain": "a\n", "linked": "b\nc\n", "large": strings.Repeat("y", 9000)})
			must(t, os.Link(f.path("linked"), f.path("twin")))
			must(t, os.Link(f.path("large"), f.path("large twin")))
			before, output := f.contents(), ""
			withFullDisk(t, func() { output = f.call(c.tool, c.args).Output })
			if after := f.contents(); !strings.HasSuffix(output, "file too large") || !maps.Equal(before, after) {
				t.Errorf("%s\nthe folder went from %.20q to %.20q", output, before, after)
			}
		})
	}
}

func TestOwnerAndPermissions(t *testing.T) {
	f := newFolder(t, map[string]string{"f": "old", "d/f": "old"})
	if os.Geteuid() == 0 {
		must(t, os.Chown(f.path("f"), 1234, 5678))
		must(t, os.Chmod(f.path("f"), 0o750|os.ModeSetgid))
		f.succeed("write", object{"path": "f", "content": "new"})
		info, err := os.Stat(f.path("f"))
		must(t, err)
		if owner := info.Sys().(*syscall.Stat_t); owner.Uid != 1234 || owner.Gid != 5678 || info.Mode() != 0o750|os.ModeSetgid {
			t.Errorf("now %d:%d %v", owner.Uid, owner.Gid, info.Mode())
		}
		return
	}
	must(t, os.Chmod(f.path("f"), 0o444))
	must(t, os.Chmod(f.path("d"), 0o555))
	defer func() { must(t, os.Chmod(f.path("d"), 0o755)) }()
	f.succeed("write", object{"path": "d/f", "content": "new"})
	if res, got := f.call("write", object{"path": "f", "content": "new"}), f.contents(); !res.IsError || got["f"] != "old" || got["d/f"] != "new" {
		t.Errorf("%s: %q", res.Output, got)
	}
}

func TestPatchThroughTwoHardLinks(t *testing.T) {
	f := newFolder(t, map[string]string{"f": "a\nb\n"})
	must(t, os.Link(f.path("f"), f.path("g")))
	f.succeed("apply_patch", patch("*** Update File: f\n-a\n+x\n*** Update File: g\n-b\n+y"))
	if got := f.contents(); got["f"] != "x\ny\n" || got["g"] != got["f"] {
		t.Errorf("%q", got)
	}
}

func TestConfinementHoldsWhileALinkIsSwappedIn(t *testing.T) {
	outside, f := newFolder(t, map[string]string{"f": "secret"}), newFolder(t, map[string]string{"real/f": "public"})
	must(t, os.Symlink(outside.dir, f.path("link")))
	var done atomic.Bool
	var swapper sync.WaitGroup
	swapper.Go(func() {
		for !done.Load() {
			for _, name := range []string{"real", "link"} {
				_ = os.Rename(f.path(name), f.path("d"))
				_ = os.Rename(f.path("d"), f.path(name))
			}
		}
	})
	defer swapper.Wait()
	defer done.Store(true)
	for range 1500 {
		f.call("edit", object{"path": "d/f", "oldString": "secret", "newString": "changed"})
		if got := f.call("read", object{"path": "d/f"}).Output + f.call("grep", object{"pattern": "."}).Output; strings.Contains(got, "secret") {
			t.Fatal("read from outside:", got)
		}
	}
	if got := outside.contents()["f"]; got != "secret" {
		t.Error("wrote outside:", got)
	}
}
