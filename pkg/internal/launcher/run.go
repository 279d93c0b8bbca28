package launcher

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// outputPatience is how long Run waits, after the program has exited, for
// children of it that still hold its output.
const outputPatience = time.Second

// A Helper is a program to run to its end, in the host's working directory and
// environment, with an empty stdin.
type Helper struct {
	Args  []string      // the first is the program: a path, or a name to look up in PATH
	Grace time.Duration // between SIGTERM and SIGKILL

	// Stdout and Stderr must not block, and must not be the same writer. They are
	// not used after Run has returned.
	Stdout io.Writer
	Stderr io.Writer
}

// An ExitError means that a program ran and failed.
type ExitError struct {
	status string // such as "exit status 1" or "signal: killed"
}

func (e *ExitError) Error() string { return e.status }

// Run runs a program as a job, and waits for its end. If ctx ends first, the job
// is stopped, and counts as killed however it took the SIGTERM. What a program
// leaves behind when it ends by itself is treated like that of any job.
//
// Run works even where jobs are not [Supported]. There, ctx kills the program at
// once, but not its children.
//
// If the program fails, the error is an [*ExitError]. Any other error is the one
// that package os/exec would give.
func (s *Supervisor) Run(ctx context.Context, h Helper) error {
	if !Supported {
		return runWithoutJob(ctx, h)
	}
	path, err := findProgram(h.Args[0])
	if err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}

	stdout := &writerSink{writer: h.Stdout}
	defer stdout.detach()
	stderr := &writerSink{writer: h.Stderr}
	defer stderr.detach()
	ended := make(chan struct{})
	j, err := s.Start(Command{
		Path:   path,
		Args:   h.Args,
		Grace:  h.Grace,
		Output: stdout,
		Stderr: stderr,
		OnEnd:  func(int) { close(ended) },
	})
	if err != nil {
		return &fs.PathError{Op: "fork/exec", Path: path, Err: err}
	}
	return awaitHelper(ctx, j, ended)
}

func findProgram(name string) (path string, err error) {
	if name == "" {
		return "", errors.New("exec: no command")
	}
	lookup := exec.Command(name) // is never started
	return lookup.Path, lookup.Err
}

// awaitHelper returns the outcome of a job. ended is closed by its OnEnd.
func awaitHelper(ctx context.Context, j *Job, ended <-chan struct{}) error {
	leaderExited := j.Exited()
	var patienceOver <-chan time.Time // nil until the leader has exited
	for {
		select {
		case <-ended:
			return failureOf(j)
		case <-leaderExited:
			leaderExited = nil
			patienceOver = time.After(outputPatience)
		case <-patienceOver:
			j.Flush()
			if err := failureOf(j); err != nil {
				return err
			}
			return exec.ErrWaitDelay
		case <-ctx.Done():
			j.Stop()
			killed := exitStatus{code: noExitCode, signal: syscall.SIGKILL}
			return &ExitError{status: killed.String()}
		}
	}
}

// failureOf is for a job whose leader has exited. It is nil after a success.
func failureOf(j *Job) error {
	if j.leader.status.code == 0 {
		return nil
	}
	return &ExitError{status: j.leader.status.String()}
}

func runWithoutJob(ctx context.Context, h Helper) error {
	cmd := exec.CommandContext(ctx, h.Args[0], h.Args[1:]...)
	cmd.Stdout = h.Stdout
	cmd.Stderr = h.Stderr
	cmd.WaitDelay = outputPatience
	err := cmd.Run()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return &ExitError{status: failure.Error()}
	}
	return err
}

// A writerSink passes output on to a writer, until it is detached.
type writerSink struct {
	mu     sync.Mutex
	writer io.Writer
}

func (s *writerSink) Receive(scratch []byte, read func([]byte) int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n := read(scratch); n > 0 {
		_, _ = s.writer.Write(scratch[:n])
	}
}

// detach discards whatever comes later, from processes that were left behind.
func (s *writerSink) detach() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.writer = io.Discard
}
