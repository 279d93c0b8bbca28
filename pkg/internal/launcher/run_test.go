//go:build linux

package launcher

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"testing"
)

// A runResult is all that a caller of Run can see.
type runResult struct {
	stdout      string
	stderr      string
	err         string
	isExitError bool
}

func resultOf(ctx context.Context, run func(context.Context, Helper) error, args []string) runResult {
	var stdout, stderr bytes.Buffer
	err := run(ctx, Helper{Args: args, Grace: testGrace, Stdout: &stdout, Stderr: &stderr})
	_, isExitError := errors.AsType[*ExitError](err)
	return runResult{stdout: stdout.String(), stderr: stderr.String(), err: fmt.Sprint(err), isExitError: isExitError}
}

// runWithoutJob is what Windows uses. It is built on os/exec, so this also shows
// that the errors are that package's.
func TestRunIsTheSameWithAndWithoutAJob(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	s := newTestSupervisor(t, nativeBackend())
	for _, c := range []struct {
		ctx  context.Context
		args []string
		want runResult
	}{
		{
			ctx:  t.Context(),
			args: []string{"sh", "-c", `cat; echo "$0"; echo note >&2`, "a b"},
			want: runResult{stdout: "a b\n", stderr: "note\n", err: "<nil>"},
		}, {
			ctx:  t.Context(),
			args: []string{"sh", "-c", "echo why >&2; exit 3"},
			want: runResult{stderr: "why\n", err: "exit status 3", isExitError: true},
		}, {
			ctx:  t.Context(),
			args: []string{"sh", "-c", "kill -s USR1 $$"},
			want: runResult{err: "signal: user defined signal 1", isExitError: true},
		}, {
			ctx:  t.Context(),
			args: []string{"no-such-program"},
			want: runResult{err: `exec: "no-such-program": executable file not found in $PATH`},
		}, {
			ctx:  t.Context(),
			args: []string{"/no/such/program"},
			want: runResult{err: "fork/exec /no/such/program: no such file or directory"},
		}, {
			ctx:  t.Context(),
			args: []string{"/bin/sh", "\x00"},
			want: runResult{err: "fork/exec /bin/sh: invalid argument"},
		}, {
			ctx:  t.Context(),
			args: []string{""},
			want: runResult{err: "exec: no command"},
		}, {
			ctx:  cancelled,
			args: []string{"echo", "ran"},
			want: runResult{err: "context canceled"},
		},
	} {
		if got := resultOf(c.ctx, s.Run, c.args); got != c.want {
			t.Errorf("%q as a job: got %+v, want %+v", c.args, got, c.want)
		}
		if got := resultOf(c.ctx, runWithoutJob, c.args); got != c.want {
			t.Errorf("%q without a job: got %+v, want %+v", c.args, got, c.want)
		}
	}
}

// runScript calls Run in a goroutine, and returns once the script has reported.
func runScript(ctx context.Context, t *testing.T, s *Supervisor, script string) (*witness, <-chan error) {
	w := newWitness(t)
	result := make(chan error, 1)
	go func() {
		result <- s.Run(ctx, Helper{Args: w.args(script), Grace: testGrace, Stdout: io.Discard, Stderr: io.Discard})
	}()
	w.connect()
	w.awaitLine()
	return w, result
}

func TestCancelledRunStopsTheWholeJob(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s := newTestSupervisor(t, nativeBackend())
	// The program answers SIGTERM with a success, which must not count as one.
	w, result := runScript(ctx, t, s, "trap 'exit 0' TERM; "+stubbornChild+" wait")

	cancel()
	if err := <-result; fmt.Sprint(err) != "signal: killed" {
		t.Errorf("got %v", err)
	}
	if w.anyAlive() {
		t.Error("the program's child survived")
	}
}

func TestRunGivesUpOnAChildThatHoldsTheOutput(t *testing.T) {
	t.Parallel()
	s := newTestSupervisor(t, nativeBackend())
	w, result := runScript(t.Context(), t, s, sleeper+" &")

	if err := <-result; !errors.Is(err, exec.ErrWaitDelay) {
		t.Errorf("got %v", err)
	}
	if !w.anyAlive() {
		t.Error("the child was stopped, though nothing was cancelled")
	}
}
