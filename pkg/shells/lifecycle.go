package shells

import (
	"errors"
	"strconv"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/shells/internal/proc"
)

var errClosed = errors.New("the shell registry is closed")

// start runs j's command. With maxJobs above zero, it becomes a background job.
func (r *Registry) start(j *job, c proc.Command, maxJobs int) error {
	r.starting.RLock()
	defer r.starting.RUnlock()
	if err := r.reserve(maxJobs); err != nil {
		return err
	}
	// The job may end before it is registered; its end waits for that.
	registered := make(chan struct{})
	defer close(registered)
	j.registry = r
	c.Output = &j.output
	c.OnEnd = func(exitCode int) {
		<-registered
		r.end(j, exitCode, false)
	}
	var err error
	j.process, err = r.supervisor.Start(c)

	r.mu.Lock()
	defer r.mu.Unlock()
	if err != nil {
		r.reserved -= min(maxJobs, 1)
		return err
	}
	r.active[j] = true
	j.started = time.Now()
	if maxJobs > 0 {
		r.assignID(j)
	}
	return nil
}

func (r *Registry) reserve(maxJobs int) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.closed:
		return errClosed
	case maxJobs == 0:
	case r.reserved >= maxJobs:
		return tools.BashTooManyJobs(maxJobs).Err()
	default:
		r.reserved++
	}
	return nil
}

func (r *Registry) assignID(j *job) {
	r.lastID++
	j.id = "bg" + strconv.Itoa(r.lastID)
	r.jobs[j.id] = j
}

// adopt makes a running foreground command a background job, if there is room.
func (r *Registry) adopt(j *job, maxJobs int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.sealed || j.killed || r.reserved >= maxJobs {
		return false
	}
	r.reserved++
	r.assignID(j)
	return true
}

// end marks a job as ended, the first time. While a stop is under way only
// that stop may, because the job's other processes are not gone before.
func (r *Registry) end(j *job, exitCode int, byStop bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.sealed || j.killed && !byStop {
		return
	}
	j.sealed, j.exitCode = true, exitCode
	close(j.done)
	delete(r.active, j)
	if j.id == "" {
		return
	}
	r.reserved--
	if r.ended = append(r.ended, j.id); len(r.ended) > limits.RememberedJobs {
		delete(r.jobs, r.ended[0])
		r.ended = r.ended[1:]
	}
	for f := range r.listeners {
		go (*f)(j.infoLocked())
	}
}
