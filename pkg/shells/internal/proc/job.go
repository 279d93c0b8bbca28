//go:build unix

package proc

import (
	"os"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// A Job is a started command and everything that descends from it.
type Job struct {
	supervisor *Supervisor
	id         uint64 // the value of the marker in its environment
	grace      time.Duration
	hunted     bool   // whether a stop reaches beyond the process group
	born       uint64 // a clock tick no later than the shell's start
	shell      *child
	outlet     *outlet
	stdin      *os.File
	stdinTurn  chan struct{}

	unfinished atomic.Int32 // of the shell and the output
	onEnd      func(exitCode int)

	stopping sync.Mutex
	slot     int         // in the guardian's table; guarded by the supervisor
	recheck  *time.Timer // likewise
}

func (s *Supervisor) launch(c Command, id uint64) (*Job, error) {
	j := &Job{supervisor: s, id: id, grace: c.Grace, hunted: s.can.procfs && !c.KeepEscapees, born: clockTick(), onEnd: c.OnEnd}
	var stdin, output int
	var err error
	if j.outlet, output, err = newOutlet(c.Output); err != nil {
		return nil, err
	}
	defer unix.Close(output)
	if c.KeepStdin {
		j.stdinTurn = make(chan struct{}, 1)
		var fds [2]int
		j.stdin, fds, err = openPipe(1)
		stdin = fds[0]
	} else {
		stdin, err = unix.Open(os.DevNull, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	}
	if err == nil {
		defer unix.Close(stdin)
		if j.hunted {
			c.Env = append(slices.Clip(c.Env), s.marker+"="+strconv.FormatUint(id, 10))
		}
		j.shell, err = startChild(s.can, c.Path, c.Args, c.Env, c.Dir, []uintptr{uintptr(stdin), uintptr(output), uintptr(output)})
	}
	if err != nil {
		j.outlet.close()
		j.closeStdin()
		return nil, err
	}
	return j, nil
}

func (j *Job) watch() {
	j.unfinished.Store(2)
	go func() {
		j.shell.wait()
		j.finishPart()
	}()
	go func() {
		j.outlet.copy()
		j.finishPart()
	}()
}

func (j *Job) finishPart() {
	last := j.unfinished.Add(-1) == 0
	if j.shell.hasExited() {
		j.supervisor.review(j, firstRecheck)
	}
	if last {
		j.closeStdin()
		onEnd := j.onEnd
		j.onEnd = nil
		onEnd(j.shell.code)
	}
}

func (j *Job) closeStdin() {
	if j.stdin != nil {
		_ = j.stdin.Close()
	}
}

// Exited is closed when the shell has exited. Its children may live on.
func (j *Job) Exited() <-chan struct{} { return j.shell.exited }

// ExitCode returns the shell's exit code, or -1 if a signal ended it or it
// still runs.
func (j *Job) ExitCode() int {
	if !j.shell.hasExited() {
		return -1
	}
	return j.shell.code
}

// Flush delivers what the job has written so far to its Output.
func (j *Job) Flush() { j.outlet.flush() }

// Stop ends every process of the job and delivers their last output. It works
// on a job that has ended too, for what that left behind.
func (j *Job) Stop() {
	j.stopping.Lock()
	defer j.stopping.Unlock()
	j.supervisor.stop([]*Job{j}, j.grace, nil)
}
