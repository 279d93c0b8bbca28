//go:build unix

package shells_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
)

// leaveProcessBehind runs a command whose child outlives it. It returns a
// function that reports whether the child still lives.
func leaveProcessBehind(t *testing.T, h *shells.Handler) (lives func() bool) {
	t.Helper()
	// The child holds a named pipe, whose reader sees the end when it is gone.
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	pipe, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
	must(t, err)
	t.Cleanup(func() { syscall.Close(pipe) })

	_, err = h.Bash(t.Context(), tools.BashArgs{Command: "exec >'" + path + "' 2>&1; sleep 60 &"})
	must(t, err)
	return func() bool {
		_, err := syscall.Read(pipe, make([]byte, 1))
		return errors.Is(err, syscall.EAGAIN)
	}
}

func TestCloseStopsWhatCommandsLeftBehind(t *testing.T) {
	h := newHandler(t, shells.Config{})
	lives := leaveProcessBehind(t, h)
	if !lives() {
		t.Fatal("the child did not outlive its command")
	}

	must(t, h.Close())
	if lives() {
		t.Error("the child survived Close")
	}
	_, err := h.Bash(t.Context(), tools.BashArgs{Command: "true"})
	if err == nil || !strings.Contains(err.Error(), "closed") {
		t.Errorf("a command after Close gave %v", err)
	}
	must(t, h.Close()) // a second Close is harmless
}

func TestCloseLeavesTheHostsRegistryAlone(t *testing.T) {
	registry := shells.NewRegistry()
	defer registry.Close()
	h := newHandler(t, shells.Config{Registry: registry})
	lives := leaveProcessBehind(t, h)

	must(t, h.Close())
	if !lives() {
		t.Error("Close stopped a process of the host's registry")
	}
	if _, err := h.Bash(t.Context(), tools.BashArgs{Command: "true"}); err != nil {
		t.Errorf("a command after Close gave %v", err)
	}
}

func TestCancelledCallStartsNothing(t *testing.T) {
	dir := t.TempDir()
	h := newHost(t, builtins.Config{BaseDir: dir})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()

	res := h.toolkit.Execute(cancelled, "bash", arguments{"command": "touch ran"})
	if res.Output != "bash: command cancelled\n" {
		t.Errorf("got %+v", res)
	}
	if _, err := os.Stat(filepath.Join(dir, "ran")); err == nil {
		t.Error("the command ran")
	}
}

func TestEnvReplacesTheEnvironment(t *testing.T) {
	t.Setenv("SECRET", "leaked")
	h := newHost(t, builtins.Config{Env: []string{"A=1", "A=2"}})
	if got := h.run(`echo "$A-$SECRET"`).Output; got != "2-\n" {
		t.Errorf("got %q", got)
	}
	if _, err := builtins.New(builtins.Config{Env: []string{"A"}}); err == nil {
		t.Error("a variable without a value was accepted")
	}
}
