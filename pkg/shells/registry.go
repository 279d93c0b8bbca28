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

	"github.com/toolparity/toolparity/pkg/internal/launcher"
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
	supervisor *launcher.Supervisor

	// Each start holds this for reading. Whoever holds it for writing sees no
	// command half started. It is taken before mu.
	starting sync.RWMutex

	mu              sync.Mutex
	closed          bool
	active          map[*job]bool // commands that have not ended, foreground ones too
	backgroundCount int           // background jobs that run or are about to
	lastID          int
	byID            map[string]*job // background jobs, ended ones too
	endedIDs        []string        // in the order in which they ended
	listeners       map[*listener]bool
}

// A listener is one call of [Registry.OnEnd].
type listener struct {
	onEnd func(Info)
}

// NewRegistry returns an empty registry. It starts no process until the first
// command.
func NewRegistry() *Registry { return newRegistry(launcher.NewSupervisor()) }

func newRegistry(supervisor *launcher.Supervisor) *Registry {
	return &Registry{
		supervisor: supervisor,
		active:     map[*job]bool{},
		byID:       map[string]*job{},
		listeners:  map[*listener]bool{},
	}
}

// List returns the background jobs, oldest first.
func (r *Registry) List() []Info {
	r.mu.Lock()
	infos := make([]Info, 0, len(r.byID))
	for _, j := range r.byID {
		infos = append(infos, j.info())
	}
	r.mu.Unlock()
	slices.SortFunc(infos, compareIDs)
	return infos
}

// compareIDs puts bg9 before bg10.
func compareIDs(a, b Info) int {
	return cmp.Or(cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID))
}

// Kill stops a job and returns when it is gone. For a job that has ended, it
// stops what the job left behind. The only error is [ErrUnknownID].
func (r *Registry) Kill(id string) error {
	j, err := r.find(id)
	if err != nil {
		return err
	}
	r.stop(j)
	return nil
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
	l := &listener{onEnd: f}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.listeners[l] = true
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.listeners, l)
	}
}

// CloseAll stops every command that still runs, all at once, and whatever
// ended ones left behind, foreground commands included. It returns when they
// are gone. The registry stays usable.
func (r *Registry) CloseAll() {
	// No command starts while the jobs are picked, so we and the supervisor pick
	// the same ones.
	r.starting.Lock()
	active := r.activeJobs()
	var ours []*job // the others have just ended, or another call is stopping them
	for _, j := range active {
		if began := j.beginStop(); began {
			ours = append(ours, j)
		}
	}
	stopAll := r.supervisor.PrepareStopAll()
	r.starting.Unlock()

	stopAll()
	for _, j := range ours {
		r.markKilled(j)
	}
	for _, j := range active {
		<-j.done
	}
}

func (r *Registry) activeJobs() []*job {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Keys(r.active))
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
	if j, ok := r.byID[id]; ok {
		return j, nil
	}
	return nil, fmt.Errorf(`%w "%s"`, ErrUnknownID, id)
}
