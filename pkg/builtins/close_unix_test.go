//go:build unix

package builtins_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/shells"
	"github.com/toolparity/toolparity/pkg/tool"
)

// newPipe makes the named pipe "pipe" in a new folder. Opening it waits for a
// command to open it too, and its end shows that this command is gone.
func newPipe(t *testing.T) (dir string, open func() *os.File) {
	dir = t.TempDir()
	path := filepath.Join(dir, "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir, func() *os.File {
		pipe, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { pipe.Close() })
		return pipe
	}
}

func expectNoWriter(t *testing.T, pipe *os.File) {
	t.Helper()
	_ = pipe.SetReadDeadline(time.Now().Add(10 * time.Second)) // macOS has none for a named pipe
	if _, err := pipe.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("a process still holds the pipe: %v", err)
	}
}

func TestCloseStopsWhatCommandsLeftBehind(t *testing.T) {
	dir, open := newPipe(t)
	tk := newToolkit(t, builtins.Config{BaseDir: dir})
	returned := make(chan tool.Result)
	go func() {
		returned <- tk.Execute(t.Context(), "bash", map[string]any{"command": "sleep 60 >pipe 2>&1 &"})
	}()
	pipe := open()
	<-returned

	if err := tk.Close(); err != nil {
		t.Error(err)
	}
	expectNoWriter(t, pipe)
}

func TestCloseCancelsItsCallsAndLeavesTheHostsJobs(t *testing.T) {
	dir, open := newPipe(t)
	registry := shells.NewRegistry()
	defer registry.Close()
	tk := newToolkit(t, builtins.Config{BaseDir: dir, Background: registry})
	tk.Execute(t.Context(), "bash", map[string]any{"command": "sleep 60", "run_in_background": true})
	returned := make(chan tool.Result)
	go func() {
		const slowToStop = "trap 'sleep 0.2; touch stopped; exit' TERM; exec 3>pipe; while :; do sleep 0.1; done 2>/dev/null"
		returned <- tk.Execute(t.Context(), "bash", map[string]any{"command": slowToStop})
	}()
	open()

	if err := tk.Close(); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(filepath.Join(dir, "stopped")); err != nil {
		t.Errorf("Close did not wait for the call: %v", err)
	}
	if result := <-returned; result.Output != "bash: command cancelled\n" {
		t.Errorf("%+v", result)
	}
	if jobs := registry.List(); len(jobs) != 1 || !jobs[0].Running {
		t.Errorf("the host's registry has %+v", jobs)
	}
}

func TestNoBuiltinRunsAfterClose(t *testing.T) {
	tk := newToolkit(t, builtins.Config{})
	bash, _ := tk.Get("bash")
	if err := tk.Close(); err != nil {
		t.Error(err)
	}
	args := map[string]any{"command": "true"}
	for _, result := range []tool.Result{tk.Execute(t.Context(), "bash", args), bash.Execute(t.Context(), args)} {
		if result.Output != "bash: the toolkit is closed" || result.Metadata["shell"] != "sh -c" {
			t.Errorf("%+v", result)
		}
	}
}

func TestAHostToolKeepsTheCallersContext(t *testing.T) {
	var kept context.Context
	keep := func(ctx context.Context, _ map[string]any) tool.Result {
		kept = ctx
		return tool.Result{}
	}
	tk := newToolkit(t, builtins.Config{HostTools: []tool.Tool{{Name: tools.ReadName, Run: keep}}})
	tk.Execute(t.Context(), tools.ReadName, nil)
	if err := kept.Err(); err != nil {
		t.Errorf("the context ended with the call: %v", err)
	}
}
