//go:build unix

package proc

import (
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"
)

// Supported reports whether this system can run jobs.
const Supported = true

const (
	// rememberedJobs bounds the ended jobs whose sessions a stop of all searches.
	// What older ones left behind is still found by its marker.
	rememberedJobs = 4096

	// No event says that a group has emptied, so one that outlives its shell is
	// looked at less and less often. Without a pidfd to pin the id, it is often.
	firstRecheck        = 10 * time.Millisecond
	lastRecheck         = 5 * time.Second
	lastRecheckUnpinned = 100 * time.Millisecond

	idleBeforeRetiring = 200 * time.Millisecond

	// assumedDescriptorBound serves where the system does not tell the real one.
	assumedDescriptorBound = 1024
)

// A Supervisor starts jobs and can stop all that they ever left behind.
type Supervisor struct {
	can       facilities
	marker    string // unique, so that other and nested hosts keep their own
	born      uint64
	transient bool

	starting sync.RWMutex // held for writing to see no job half started

	mu        sync.Mutex
	lastID    uint64
	lastGrace time.Duration
	live      map[uint64]*Job // with a shell, a group or a pipe still there
	past      []*Job          // a ring
	nextPast  int
	guardian  guardian
	idle      *time.Timer
}

// NewSupervisor returns a supervisor. A transient one has no owner to stop
// it, so it lets its guardian go whenever nothing is left to guard.
func NewSupervisor(transient bool) *Supervisor { return newSupervisor(detect(), transient) }

func newSupervisor(can facilities, transient bool) *Supervisor {
	s := &Supervisor{can: can, marker: MarkerPrefix + rand.Text()[:16], born: clockTick(), transient: transient, live: map[uint64]*Job{}}
	s.guardian = guardian{mu: &s.mu, can: can, marker: s.marker, since: s.born}
	return s
}

// Start starts a job. An error from the system is a [syscall.Errno].
func (s *Supervisor) Start(c Command) (*Job, error) {
	s.starting.RLock()
	defer s.starting.RUnlock()

	s.mu.Lock()
	s.lastID++
	id := s.lastID
	s.lastGrace = c.Grace
	err := s.guardian.ensure(c.Grace)
	s.mu.Unlock()

	var j *Job
	if err != nil {
		err = fmt.Errorf("starting the guardian process: %w", err)
	} else {
		j, err = s.launch(c, id)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.scheduleRetirement(idleBeforeRetiring)
		return nil, err
	}
	s.live[id] = j
	j.slot = s.guardian.allocate()
	s.guardian.record(j, false)
	j.watch()
	return j, nil
}

// review releases a job whose shell has exited, or looks again after delay.
func (s *Supervisor) review(j *Job, delay time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.live[j.id] == nil {
		return
	}
	if j.recheck != nil {
		j.recheck.Stop()
	}
	groupLives := j.shell.signalGroup(0)
	if !groupLives && (j.outlet.closed.Load() || !j.hunted) {
		s.release(j)
		return
	}
	s.guardian.record(j, true)
	if groupLives {
		longest := lastRecheckUnpinned
		if s.can.groupPidfd {
			longest = lastRecheck
		}
		j.recheck = time.AfterFunc(delay, func() { s.review(j, min(2*delay, longest)) })
	}
}

// release must be called with s.mu held, on a job whose shell has exited.
func (s *Supervisor) release(j *Job) {
	if s.live[j.id] == nil {
		return
	}
	delete(s.live, j.id)
	if j.recheck != nil {
		j.recheck.Stop()
		j.recheck = nil
	}
	j.shell.forget()
	s.guardian.free(j.slot)
	if j.hunted && !s.transient {
		if len(s.past) < rememberedJobs {
			s.past = append(s.past, j)
		} else {
			s.past[s.nextPast] = j
			s.nextPast = (s.nextPast + 1) % rememberedJobs
		}
	}
	s.scheduleRetirement(idleBeforeRetiring)
}

func (s *Supervisor) scheduleRetirement(delay time.Duration) {
	switch {
	case !s.transient || len(s.live) > 0:
	case s.idle != nil:
		s.idle.Reset(delay)
	default:
		s.idle = time.AfterFunc(delay, s.retireIfAlone)
	}
}

func (s *Supervisor) retireIfAlone() {
	s.mu.Lock()
	lastID := s.lastID
	s.mu.Unlock()
	escapees, _ := s.newSearch(nil, func(uint64) bool { return true }).members()
	if len(escapees) == 0 {
		s.retire(lastID)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scheduleRetirement(lastRecheck)
}

// retire lets the guardian go, unless a job is left or came after lastID.
func (s *Supervisor) retire(lastID uint64) {
	var gone <-chan struct{}
	s.starting.Lock()
	s.mu.Lock()
	if s.lastID == lastID && len(s.live) == 0 {
		gone = s.guardian.dismiss()
		s.past, s.nextPast = nil, 0
	}
	s.mu.Unlock()
	s.starting.Unlock()
	if gone != nil {
		select {
		case <-gone:
		case <-time.After(killPatience):
		}
	}
}

// PrepareStopAll returns a function that stops, all at once, every job started
// so far and whatever any of them left behind. Later jobs are not touched.
func (s *Supervisor) PrepareStopAll() func() {
	s.starting.Lock()
	defer s.starting.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.guardian.table == nil {
		return func() {} // nothing was started since the last time
	}
	lastID, lastGrace := s.lastID, s.lastGrace
	known, byGrace := map[uint64]bool{}, map[time.Duration][]*Job{lastGrace: nil}
	for _, j := range slices.AppendSeq(slices.Clone(s.past), maps.Values(s.live)) {
		known[j.id] = true
		byGrace[j.grace] = append(byGrace[j.grace], j)
	}
	return func() {
		var stops sync.WaitGroup
		for grace, jobs := range byGrace {
			stops.Go(func() {
				s.stop(jobs, grace, func(id uint64) bool { return grace == lastGrace && id <= lastID && !known[id] })
			})
		}
		stops.Wait()
		s.retire(lastID)
	}
}
