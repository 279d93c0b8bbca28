//go:build unix

package shells_test

import (
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/tool"
)

// newWarmHost returns a host that has run a command, so that the runtime has
// opened the descriptors of its poller, which it keeps.
func newWarmHost(t *testing.T, c builtins.Config) host {
	h := newHost(t, c)
	h.run("true")
	h.CloseAll()
	return h
}

func expectNoChildren(t *testing.T) {
	t.Helper()
	if states := childStates(); len(states) > 0 {
		t.Errorf("children are left, in the states %v", states)
	}
}

func TestNoDescriptorOrZombieRemains(t *testing.T) {
	h := newWarmHost(t, builtins.Config{Extensions: tools.AllExtensions()})
	before := countDescriptors()
	for range 20 {
		h.awaitEnd(h.startWithStdin("echo hi"))
		h.call("bash", arguments{"command": "true", "workdir": "/nowhere"})
		h.run("sleep 60 >/dev/null 2>&1 &")
		must(t, h.Kill(h.start("sleep 60 & wait")))
	}
	h.CloseAll()

	// A killed job's pipe is closed by its reader, just after the stop returns.
	for i := 0; i < 100_000 && countDescriptors() != before; i++ {
		runtime.Gosched()
	}
	if after := countDescriptors(); after != before {
		t.Errorf("descriptors: %d before, %d after", before, after)
	}
	expectNoChildren(t)
}

func TestStartWithoutDescriptors(t *testing.T) {
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &usual))
	h := newWarmHost(t, builtins.Config{})

	startAndStopUnder := func(lowered syscall.Rlimit) tool.Result {
		must(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &lowered))
		defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_NOFILE, &usual)) }()
		res := h.call("bash", arguments{"command": "sleep 60", "run_in_background": true})
		if !res.IsError {
			h.CloseAll() // a stop, too, must do with what is left
		}
		return res
	}

	// Each higher limit lets the start get one descriptor further.
	failures := 0
	lowered := usual
	for lowered.Cur = 3; lowered.Cur < 1000; lowered.Cur++ {
		before := countDescriptors()
		res := startAndStopUnder(lowered)
		h.CloseAll() // a failed start may have left the guardian running
		if !res.IsError {
			break
		}
		failures++
		if !strings.Contains(res.Output, "too many open files") {
			t.Fatalf("limit %d: %q", lowered.Cur, res.Output)
		}
		if after := countDescriptors(); after > before {
			t.Fatalf("limit %d: descriptors went from %d to %d", lowered.Cur, before, after)
		}
	}

	if failures == 0 {
		t.Error("no start failed")
	}
	// The failed starts must not have used up ids.
	if jobs := h.List(); len(jobs) != 1 || jobs[0].ID != "bg1" || !jobs[0].Killed {
		t.Errorf("after %d failed starts, the jobs are %+v", failures, jobs)
	}
	expectNoChildren(t)
}
