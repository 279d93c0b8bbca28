package shells

// This file holds the registry's part in the start and the end of a job.

import (
	"errors"
	"strconv"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/launcher"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

var errClosed = errors.New("the shell registry is closed")

// A startRequest says what a job is to run, and how.
type startRequest struct {
	command    launcher.Command
	background bool
	maxJobs    int // how many background jobs may run at once
}

// start runs a new job.
func (r *Registry) start(j *job, request startRequest) error {
	r.starting.RLock()
	defer r.starting.RUnlock()
	if err := r.admit(request); err != nil {
		return err
	}

	// A quick command may be over before it is registered. Its end must wait.
	registered := make(chan struct{})
	defer close(registered)
	command := request.command
	command.Output = j
	command.OnEnd = func(exitCode int) {
		<-registered
		r.markExited(j, exitCode)
	}
	process, err := r.supervisor.Start(command)

	r.mu.Lock()
	defer r.mu.Unlock()
	if err != nil {
		if request.background {
			r.backgroundCount--
		}
		return err
	}
	j.process = process
	j.started = time.Now()
	r.active[j] = true
	if request.background {
		r.assignID(j)
	}
	return nil
}

// admit decides whether a job may start. It counts a background job at once, so
// that concurrent starts cannot exceed the limit together.
func (r *Registry) admit(request startRequest) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return errClosed
	}
	if !request.background {
		return nil
	}
	if r.backgroundCount >= request.maxJobs {
		return tools.BashTooManyJobs(request.maxJobs).Err()
	}
	r.backgroundCount++
	return nil
}

// assignID needs r.mu held.
func (r *Registry) assignID(j *job) {
	r.lastID++
	j.id = "bg" + strconv.Itoa(r.lastID)
	r.byID[j.id] = j
}

// moveToBackground gives a foreground command an id, if it still runs and there
// is room for another background job.
func (r *Registry) moveToBackground(j *job, maxJobs int) (moved bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.state != stateRunning || r.backgroundCount >= maxJobs {
		return false
	}
	r.backgroundCount++
	r.assignID(j)
	return true
}

// stop returns once nothing of the job is left, and reports whether it was this
// call that ended the job.
func (r *Registry) stop(j *job) (killed bool) {
	if began := j.beginStop(); !began {
		<-j.done         // another stop may be under way
		j.process.Stop() // for what the job left behind
		return false
	}
	j.process.Stop()
	r.markKilled(j)
	return true
}

// markExited ends a running job. It does nothing if the job has ended already,
// or is being stopped.
func (r *Registry) markExited(j *job, exitCode int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.state == stateRunning {
		r.end(j, stateExited, exitCode)
	}
}

// markKilled ends a job whose stop is complete.
func (r *Registry) markKilled(j *job) {
	r.mu.Lock()
	defer r.mu.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	r.end(j, stateKilled, j.process.ExitCode())
}

// end needs r.mu and j.mu held. It is called once for each job.
func (r *Registry) end(j *job, final state, exitCode int) {
	j.state = final
	j.exitCode = exitCode
	close(j.done)
	delete(r.active, j)
	if j.id == "" {
		return // a foreground command is neither remembered nor announced
	}

	r.backgroundCount--
	r.endedIDs = append(r.endedIDs, j.id)
	if len(r.endedIDs) > limits.RememberedJobs {
		delete(r.byID, r.endedIDs[0])
		r.endedIDs = r.endedIDs[1:]
	}
	for l := range r.listeners {
		go l.onEnd(j.infoLocked())
	}
}
