package launcher

import (
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// A Job is a started command and every process that descends from it.
type Job struct {
	supervisor     *Supervisor
	id             uint64 // the value of the marker in its environment
	born           tick   // no later than the leader's start
	grace          time.Duration
	tracksEscapees bool // a stop reaches beyond the process group

	leader  *child
	outputs []*outputPipe // one, or two if stderr is kept apart
	stdin   *stdinPipe    // nil without KeepStdin

	unfinished atomic.Int32 // how many of the leader and the outputs have not ended
	onEnd      func(exitCode int)

	stopping sync.Mutex // lets one Stop run at a time

	// The supervisor's lock guards these two.
	guardianSlot int
	recheck      *time.Timer // for the next look at a group that outlives its leader
}

// launch opens a job's pipes and starts its leader.
func (s *Supervisor) launch(c Command, id uint64) (*Job, error) {
	j := &Job{
		supervisor:     s,
		id:             id,
		born:           s.backend.now(),
		grace:          c.Grace,
		tracksEscapees: s.backend.abilities().procfs && !c.KeepEscapees,
		onEnd:          c.OnEnd,
	}
	if err := j.startLeader(c); err != nil {
		for _, output := range j.outputs {
			output.close()
		}
		j.closeStdin()
		return nil, err
	}
	return j, nil
}

func (j *Job) startLeader(c Command) error {
	// The leader gets copies of its ends of the pipes. We must close ours, or the
	// output would never end.
	stdout, err := j.openOutput(destination{sink: c.Output, copy: c.Copy})
	if err != nil {
		return err
	}
	defer closeDescriptor(stdout)

	stderr := stdout
	if c.Stderr != nil {
		stderr, err = j.openOutput(destination{sink: c.Stderr})
		if err != nil {
			return err
		}
		defer closeDescriptor(stderr)
	}

	stdin, err := j.openStdin(c)
	if err != nil {
		return err
	}
	defer closeDescriptor(stdin)

	env := c.Env.forDir(c.Dir)
	if j.tracksEscapees {
		env = append(env, j.supervisor.marker+"="+strconv.FormatUint(j.id, 10))
	}
	j.leader, err = startChild(j.supervisor.backend, program{
		path:  c.Path,
		args:  c.Args,
		env:   env,
		dir:   c.Dir,
		files: []uintptr{uintptr(stdin), uintptr(stdout), uintptr(stderr)},
	})
	return err
}

// openOutput returns the descriptor that the leader is to write to.
func (j *Job) openOutput(to destination) (fd int, err error) {
	ends, err := j.supervisor.backend.newPipe()
	if err != nil {
		return 0, err
	}
	j.outputs = append(j.outputs, newOutputPipe(j.supervisor.backend, ends.read, to))
	return ends.write, nil
}

// openStdin returns the descriptor that the leader is to read from.
func (j *Job) openStdin(c Command) (fd int, err error) {
	if !c.KeepStdin {
		return openNull(os.O_RDONLY)
	}
	ends, err := j.supervisor.backend.newPipe()
	if err != nil {
		return 0, err
	}
	j.stdin = newStdinPipe(ends.write)
	return ends.read, nil
}

// watch starts a goroutine for the leader, and one for each output.
func (j *Job) watch() {
	j.unfinished.Store(int32(1 + len(j.outputs)))
	go func() {
		j.leader.wait()
		j.finishPart()
	}()
	for _, output := range j.outputs {
		go func() {
			output.copyToEnd()
			j.finishPart()
		}()
	}
}

// finishPart notes that the leader or an output has ended. The last one to do
// so ends the job.
func (j *Job) finishPart() {
	stillUnfinished := j.unfinished.Add(-1)
	if j.leader.hasExited() {
		j.supervisor.review(j, firstRecheck)
	}
	if stillUnfinished > 0 {
		return
	}
	j.closeStdin()
	onEnd := j.onEnd
	j.onEnd = nil // a remembered job must not keep the caller's memory alive
	onEnd(j.leader.status.code)
}

// outputIsOpen reports whether some process can still write to an output.
func (j *Job) outputIsOpen() bool {
	for _, output := range j.outputs {
		if !output.closed.Load() {
			return true
		}
	}
	return false
}

// Exited is closed when the leader has exited. Its children may live on.
func (j *Job) Exited() <-chan struct{} { return j.leader.exited }

// ExitCode returns the leader's exit code, or -1 if a signal ended it or it
// still runs.
func (j *Job) ExitCode() int {
	if !j.leader.hasExited() {
		return noExitCode
	}
	return j.leader.status.code
}

// Flush delivers what the job has written so far.
func (j *Job) Flush() {
	for _, output := range j.outputs {
		output.flush()
	}
}

// Stop ends every process of the job and delivers their last output. On a job
// that has ended, it stops what the job left behind.
func (j *Job) Stop() {
	j.stopping.Lock()
	defer j.stopping.Unlock()
	s := j.supervisor
	s.stop(search{marker: s.marker, since: j.born, jobs: []*Job{j}}, j.grace)
}
