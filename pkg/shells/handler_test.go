//go:build unix

package shells_test

import (
	"errors"
	"io"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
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

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

var _ io.Closer = (*shells.Handler)(nil)

func TestCloseStopsWhatCommandsLeftBehind(t *testing.T) {
	h, err := shells.NewHandler(shells.Config{})
	must(t, err)
	lives := leaveProcessBehind(t, h)
	if !lives() {
		t.Fatal("the child did not outlive its command")
	}

	must(t, h.Close())
	if lives() {
		t.Error("the child survived Close")
	}
	_, err = h.Bash(t.Context(), tools.BashArgs{Command: "true"})
	if err == nil || !strings.Contains(err.Error(), "closed") {
		t.Errorf("a command after Close gave %v", err)
	}
	must(t, h.Close()) // a second Close is harmless
}

func TestCloseLeavesTheHostsRegistryAlone(t *testing.T) {
	registry := shells.NewRegistry()
	defer registry.Close()
	h, err := shells.NewHandler(shells.Config{Registry: registry})
	must(t, err)
	lives := leaveProcessBehind(t, h)

	must(t, h.Close())
	if !lives() {
		t.Error("Close stopped a process of the host's registry")
	}
	if _, err := h.Bash(t.Context(), tools.BashArgs{Command: "true"}); err != nil {
		t.Errorf("a command after Close gave %v", err)
	}
}
