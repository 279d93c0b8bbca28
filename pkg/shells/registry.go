// Package shells runs commands for an agent: the bash tool, the tools for
// background jobs, and the [Registry] through which the host owns those jobs.
//
// A command runs in a session of its own, with an empty stdin and no terminal.
// A stop sends SIGTERM, waits out the grace and sends SIGKILL; on Linux it also
// reaches processes that left the group. If the host dies, a guardian process
// does the same. Unread output is bounded, and none is lost within the bound.
//
// Most hosts only need [NewRegistry], and hand it to package builtins.
package shells

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/toolparity/toolparity/pkg/shells/internal/proc"
)

// ErrUnknownID means that the registry has no job of that id, or has
// forgotten it: it remembers the latest 4096 that ended.
var ErrUnknownID = errors.New("no background shell")

// Info describes a background job at one moment.
type Info struct {
	ID      string    `json:"id"`
	Command string    `json:"command"`
	Started time.Time `json:"started"`

	// Running is true until the shell has exited and its output has closed, or
	// until a stop is complete.
	Running bool `json:"running"`

	// ExitCode is the shell's, -1 if a signal ended it, and 0 while Running.
	ExitCode int `json:"exitCode"`

	// Killed is true if kill_shell or the registry ended the job.
	Killed bool `json:"killed"`
}

// A Registry owns the commands of the toolkits that it is given to. It is safe
// for concurrent use. Create one with [NewRegistry], and close it when done.
type Registry struct {
	supervisor *proc.Supervisor
	starting   sync.RWMutex // held for writing to see no command half started

	mu        sync.Mutex
	closed    bool
	lastID    int
	jobs      map[string]*job // background jobs, by id
	ended     []string        // their ids in the order in which they ended
	active    map[*job]bool   // commands that have not ended, foreground ones too
	reserved  int             // background jobs that run or are about to
	listeners map[*func(Info)]bool
}

// NewRegistry returns an empty registry. It starts no process until the first
// command.
func NewRegistry() *Registry { return newRegistry(false) }

func newRegistry(transient bool) *Registry {
	return &Registry{supervisor: proc.NewSupervisor(transient), jobs: map[string]*job{}, active: map[*job]bool{}, listeners: map[*func(Info)]bool{}}
}

// List returns the background jobs, oldest first.
func (r *Registry) List() []Info {
	r.mu.Lock()
	infos := make([]Info, 0, len(r.jobs))
	for _, j := range r.jobs {
		infos = append(infos, j.info())
	}
	r.mu.Unlock()
	slices.SortFunc(infos, func(a, b Info) int { return cmp.Or(len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID)) })
	return infos
}

// Kill stops a job and returns when it is gone. For a job that has ended, it
// stops what the job left behind. The only error is [ErrUnknownID].
func (r *Registry) Kill(id string) error {
	j, err := r.find(id)
	if err == nil {
		j.stop()
	}
	return err
}

// Wait blocks until a job has ended, and consumes none of its output. The
// error is [ErrUnknownID] or that of ctx; the job goes on if ctx ends.
func (r *Registry) Wait(ctx context.Context, id string) (Info, error) {
	j, err := r.find(id)
	if err != nil {
		return Info{}, err
	}
	select {
	case <-j.done:
	case <-ctx.Done():
	}
	info := j.info()
	if info.Running {
		return info, ctx.Err()
	}
	return info, nil
}

// OnEnd arranges for f to be called once for each background job that ends
// from now on, until stop is called. Each call has a goroutine of its own, so
// f may block and may use the registry.
func (r *Registry) OnEnd(f func(Info)) (stop func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.listeners[&f] = true
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.listeners, &f)
	}
}

// CloseAll stops every command that still runs, all at once, and whatever
// ended ones left behind, foreground commands included. It returns when they
// are gone. The registry stays usable.
func (r *Registry) CloseAll() {
	r.starting.Lock()
	r.mu.Lock()
	active := slices.Collect(maps.Keys(r.active))
	r.mu.Unlock()
	claimed := slices.DeleteFunc(slices.Clone(active), func(j *job) bool { return !j.claim() })
	stopAll := r.supervisor.PrepareStopAll()
	r.starting.Unlock()

	stopAll()
	for _, j := range claimed {
		r.end(j, j.process.ExitCode(), true)
	}
	for _, j := range active {
		<-j.done
	}
}

// Close is [Registry.CloseAll], after which new commands are refused. Jobs can
// still be listed and read. The error is always nil.
func (r *Registry) Close() error {
	r.mu.Lock()
	r.closed = true
	r.mu.Unlock()
	r.CloseAll()
	return nil
}

func (r *Registry) find(id string) (*job, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if j := r.jobs[id]; j != nil {
		return j, nil
	}
	return nil, fmt.Errorf(`%w "%s"`, ErrUnknownID, id)
}
