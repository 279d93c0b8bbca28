//go:build unix

package shells_test

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
)

func TestWaitConsumesNoOutput(t *testing.T) {
	h := newHost(t, builtins.Config{})
	id := h.start("echo hi; exit 3")
	if info := h.awaitEnd(id); info.ExitCode != 3 || info.Running {
		t.Errorf("Wait gave %+v", info)
	}
	if got := h.read(id); got != "hi\n\n[status: exited with code 3]" {
		t.Errorf("after Wait: %q", got)
	}
}

func TestCancelledWaitLeavesTheJobRunning(t *testing.T) {
	h := newHost(t, builtins.Config{})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	info, err := h.Wait(cancelled, h.start("sleep 60"))
	if !errors.Is(err, context.Canceled) || !info.Running {
		t.Errorf("got %+v, %v", info, err)
	}
}

func TestOnEnd(t *testing.T) {
	h := newHost(t, builtins.Config{})
	ends := make(chan shells.Info, 3)
	stopListening := h.OnEnd(func(info shells.Info) {
		_ = h.Kill(info.ID) // a listener may use the registry
		ends <- info
	})
	h.start("sleep 60")

	waitedFor := h.awaitEnd(h.start("exit 3"))
	if told := <-ends; told != waitedFor {
		t.Errorf("Wait gave %+v, OnEnd %+v", waitedFor, told)
	}

	h.CloseAll()
	if told := <-ends; !told.Killed {
		t.Errorf("after CloseAll, OnEnd gave %+v", told)
	}

	stopListening()
	h.awaitEnd(h.start("true"))
	if len(ends) > 0 {
		t.Error("OnEnd was called after stop")
	}
}

func TestUnknownID(t *testing.T) {
	h := newHost(t, builtins.Config{})
	h.start("true")
	if _, err := h.Wait(t.Context(), "bg9"); !errors.Is(err, shells.ErrUnknownID) {
		t.Errorf("Wait: %v", err)
	}
	if err := h.Kill("bg9"); !errors.Is(err, shells.ErrUnknownID) {
		t.Errorf("Kill: %v", err)
	}
}

func TestCloseRefusesCommands(t *testing.T) {
	h := newHost(t, builtins.Config{})
	h.Close()
	for _, background := range []bool{false, true} {
		res := h.call("bash", arguments{"command": "true", "run_in_background": background})
		if !strings.Contains(res.Output, "closed") {
			t.Errorf("background %t: %+v", background, res)
		}
	}
}

func TestRegistriesKeepApart(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs setsid")
	}
	config := builtins.Config{Extensions: tools.AllExtensions()}
	closing := newHost(t, config)
	other := newHost(t, config)
	// Both jobs have the same id, and an escapee that echoes its input.
	for _, h := range []host{closing, other} {
		h.readUntil(h.startWithStdin("setsid sh -c 'echo ready; exec cat'"), "ready")
	}

	closing.CloseAll()
	other.call("bash_input", arguments{"id": "bg1", "text": "alive\n"})
	if got := other.readUntil("bg1", "alive"); got != "alive\n\n[status: running]" {
		t.Errorf("the other registry's job: %q", got)
	}
}
