//go:build unix

package shells_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
)

func TestWaitAndOnEnd(t *testing.T) {
	h := newHost(t, builtins.Config{})
	ends := make(chan shells.Info, 3)
	stop := h.OnEnd(func(info shells.Info) { _ = h.Kill(info.ID); ends <- info })
	endless, short := h.start("sleep 60"), h.start("echo hi; exit 3")
	if info, told := h.wait(short), <-ends; info != told || info.ExitCode != 3 || info.Running {
		t.Errorf("Wait gave %+v, OnEnd %+v", info, told)
	}
	if got := h.call("bash_output", "id", short).Output; got != "hi\n\n[status: exited with code 3]" {
		t.Errorf("after Wait: %q", got)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if info, err := h.Wait(cancelled, endless); !errors.Is(err, context.Canceled) || !info.Running {
		t.Errorf("cancelled Wait: %+v, %v", info, err)
	}
	if h.CloseAll(); !(<-ends).Killed {
		t.Error("OnEnd did not hear of the kill")
	}
	stop()
	if h.wait(h.start("true")); len(ends) > 0 {
		t.Error("OnEnd was called after stop")
	}
	if _, err := h.Wait(t.Context(), "bg9"); !errors.Is(err, shells.ErrUnknownID) || !errors.Is(h.Kill("bg9"), shells.ErrUnknownID) {
		t.Errorf("unknown id: %v", err)
	}
}

func TestCloseRefusesCommands(t *testing.T) {
	h := newHost(t, builtins.Config{})
	h.Close()
	for _, background := range []bool{false, true} {
		if res := h.call("bash", "command", "true", "run_in_background", background); !strings.Contains(res.Output, "closed") {
			t.Errorf("background %t: %+v", background, res)
		}
	}
}

func TestCancelledCallStartsNothing(t *testing.T) {
	dir := t.TempDir()
	h := newHost(t, builtins.Config{BaseDir: dir})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	res := h.tk.Execute(ctx, "bash", map[string]any{"command": "touch ran"})
	if _, err := os.Stat(filepath.Join(dir, "ran")); err == nil || res.Output != "bash: command cancelled\n" {
		t.Errorf("%+v, %v", res, err)
	}
}

func TestEnvReplacesTheEnvironment(t *testing.T) {
	t.Setenv("SECRET", "leaked")
	h := newHost(t, builtins.Config{Env: []string{"A=1", "A=2"}})
	if got := h.call("bash", "command", `echo "$A-$SECRET"`).Output; got != "2-\n" {
		t.Errorf("got %q", got)
	}
	if _, err := builtins.New(builtins.Config{Env: []string{"A"}}); err == nil {
		t.Error("a variable without a value was accepted")
	}
}

func TestRegistriesKeepApart(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs setsid")
	}
	config := builtins.Config{Extensions: tools.AllExtensions()}
	a, b := newHost(t, config), newHost(t, config)
	for _, h := range []host{a, b} {
		h.call("bash_output", "id", h.start("setsid sh -c 'echo ready; exec cat'", "keep_stdin", true), "until", "ready")
	}
	a.CloseAll()
	b.call("bash_input", "id", "bg1", "text", "alive\n")
	if got := b.call("bash_output", "id", "bg1", "until", "alive").Output; got != "alive\n\n[status: running]" {
		t.Errorf("the other registry's job: %q", got)
	}
}

func TestNoDescriptorOrZombieRemains(t *testing.T) {
	h := newHost(t, builtins.Config{Extensions: tools.AllExtensions()})
	h.call("bash", "command", "true") // the runtime opens its poller
	h.CloseAll()
	before := openDescriptors()
	for range 20 {
		h.wait(h.start("echo hi", "keep_stdin", true))
		h.call("bash", "command", "true", "workdir", "/nowhere")
		h.call("bash", "command", "sleep 60 >/dev/null 2>&1 &")
		_ = h.Kill(h.start("sleep 60 & wait"))
	}
	h.CloseAll()
	// A killed job's pipe is closed by its reader, just after the stop returns.
	for i := 0; i < 100_000 && openDescriptors() != before; i++ {
		runtime.Gosched()
	}
	if after := openDescriptors(); after != before || len(children()) > 0 {
		t.Errorf("descriptors: %d before, %d after; children: %v", before, after, children())
	}
}

func TestStartWithoutDescriptors(t *testing.T) {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		t.Fatal(err)
	}
	h := newHost(t, builtins.Config{})
	h.call("bash", "command", "true")
	h.CloseAll()
	// Each higher limit lets the start get one descriptor further.
	lowered, failures := limit, 0
	for lowered.Cur = 3; len(h.List()) == 0 && lowered.Cur < 1000; lowered.Cur++ {
		before := openDescriptors()
		_ = syscall.Setrlimit(syscall.RLIMIT_NOFILE, &lowered)
		res := h.call("bash", "command", "sleep 60", "run_in_background", true)
		if !res.IsError {
			h.CloseAll() // a stop, too, must do with what is left
		}
		_ = syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit)
		if h.CloseAll(); res.IsError {
			failures++
			if !strings.Contains(res.Output, "too many open files") || openDescriptors() > before {
				t.Fatalf("limit %d: %q; descriptors went from %d to %d", lowered.Cur, res.Output, before, openDescriptors())
			}
		}
	}
	if list := h.List(); failures == 0 || len(list) != 1 || list[0].ID != "bg1" || !list[0].Killed || len(children()) > 0 {
		t.Errorf("%d failed starts, then %v with children %v", failures, list, children())
	}
}
