package launcher

import (
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	// rememberedJobs is how many released jobs a stop of all still knows the
	// sessions of. What older ones left behind is found by its marker alone.
	rememberedJobs = 4096

	// No event tells that a group has emptied. So one that outlives its leader is
	// checked again and again, at intervals that double up to a limit. Without a
	// pidfd for the group the limit is low, since the id could be reused unnoticed.
	firstRecheck               = 10 * time.Millisecond
	longestRecheck             = 5 * time.Second
	longestRecheckWithoutPidfd = 100 * time.Millisecond

	// idleTime is how long an unowned supervisor keeps its guardian for a next job.
	idleTime = 200 * time.Millisecond
)

// A Supervisor starts jobs, and can stop all that they ever left behind. It is
// safe for concurrent use.
//
// A job is live from its start until its leader has exited, its group is empty
// and its output has closed. Then it is released: it holds no descriptor any
// more, and leaves the guardian's table.
type Supervisor struct {
	backend  backend
	marker   string // the variable's name; random, so that no other supervisor has it
	born     tick
	unowned  bool
	guardian *guardian

	// Each start holds this for reading. Whoever holds it for writing sees no job
	// half started. It is taken before mu.
	starting sync.RWMutex

	mu        sync.Mutex
	lastID    uint64
	lastGrace time.Duration
	live      map[uint64]*Job
	released  recentJobs
	idleTimer *time.Timer
}

// NewSupervisor returns a supervisor whose owner will call
// [Supervisor.PrepareStopAll] in the end. Its guardian stays until then.
func NewSupervisor() *Supervisor { return newSupervisor(nativeBackend()) }

// NewUnownedSupervisor returns a supervisor that may be dropped without a stop.
// It dismisses its guardian whenever no process is left to guard.
func NewUnownedSupervisor() *Supervisor {
	s := NewSupervisor()
	s.unowned = true
	return s
}

func newSupervisor(b backend) *Supervisor {
	const randomCharacters = 16
	s := &Supervisor{
		backend: b,
		marker:  markerPrefix + rand.Text()[:randomCharacters],
		born:    b.now(),
		live:    map[uint64]*Job{},
	}
	s.guardian = &guardian{backend: b, marker: s.marker, since: s.born}
	return s
}

// Start starts a job. If the system refuses the command, the error is a bare
// [syscall.Errno].
func (s *Supervisor) Start(c Command) (*Job, error) {
	s.starting.RLock()
	defer s.starting.RUnlock()

	j, err := s.launchGuarded(c) // without mu, so that many can start at once

	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.checkIdleAfter(idleTime)
		return nil, err
	}
	s.live[j.id] = j
	s.guardian.add(j)
	j.watch()
	return j, nil
}

// launchGuarded makes sure of the guardian before it launches the job.
func (s *Supervisor) launchGuarded(c Command) (*Job, error) {
	s.mu.Lock()
	s.lastID++
	id := s.lastID
	s.lastGrace = c.Grace
	s.mu.Unlock()

	if err := s.guardian.ensureRunning(c.Grace); err != nil {
		return nil, fmt.Errorf("starting the guardian process: %w", err)
	}
	return s.launch(c, id)
}

// review releases a job whose leader has exited, if nothing else of it is known
// to remain. While the group has members, it reviews the job again after delay.
func (s *Supervisor) review(j *Job, delay time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.live[j.id] == nil {
		return
	}
	if j.recheck != nil {
		j.recheck.Stop()
	}

	switch {
	case j.leader.probeGroup():
		s.guardian.noteLeaderReaped(j)
		nextDelay := min(2*delay, s.longestRecheck())
		j.recheck = time.AfterFunc(delay, func() { s.review(j, nextDelay) })
	case j.tracksEscapees && j.outputIsOpen():
		// An escapee holds the output. When that closes, the job is reviewed again.
		s.guardian.noteLeaderReaped(j)
	default:
		s.release(j)
	}
}

func (s *Supervisor) longestRecheck() time.Duration {
	if s.backend.abilities().groupPidfd {
		return longestRecheck
	}
	return longestRecheckWithoutPidfd
}

// release needs s.mu held, and a job whose leader has exited.
func (s *Supervisor) release(j *Job) {
	if s.live[j.id] == nil {
		return
	}
	delete(s.live, j.id)
	if j.recheck != nil {
		j.recheck.Stop()
		j.recheck = nil
	}
	j.leader.forget()
	s.guardian.remove(j)
	if j.tracksEscapees {
		s.released.add(j)
	}
	s.checkIdleAfter(idleTime)
}

// PrepareStopAll returns a function that stops, all at once, every job started
// so far and whatever any of them left behind. Later jobs are not touched. The
// two steps let a caller pick the jobs under a lock, and wait for them without it.
func (s *Supervisor) PrepareStopAll() (stopAll func()) {
	s.starting.Lock()
	defer s.starting.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.guardian.isOnDuty() {
		return func() {} // nothing was started since it was last dismissed
	}
	lastID := s.lastID
	searches := s.searchesByGrace()

	return func() {
		var stops sync.WaitGroup
		for grace, q := range searches {
			stops.Go(func() { s.stop(q, grace) })
		}
		stops.Wait()
		s.dismissGuardian(lastID)
	}
}

// searchesByGrace covers every job so far, with one search for each grace that
// they were given. It needs s.mu held.
func (s *Supervisor) searchesByGrace() map[time.Duration]search {
	known := map[uint64]bool{}
	jobsByGrace := map[time.Duration][]*Job{s.lastGrace: nil}
	for _, j := range slices.AppendSeq(slices.Clone(s.released.jobs), maps.Values(s.live)) {
		known[j.id] = true
		jobsByGrace[j.grace] = append(jobsByGrace[j.grace], j)
	}

	lastID := s.lastID
	isForgotten := func(jobID uint64) bool { return jobID <= lastID && !known[jobID] }

	searches := map[time.Duration]search{}
	for grace, jobs := range jobsByGrace {
		q := search{marker: s.marker, since: s.born, jobs: jobs}
		// The grace of a forgotten job is not known, so it gets the latest one.
		if grace == s.lastGrace {
			q.alsoWanted = isForgotten
		}
		searches[grace] = q
	}
	return searches
}

// checkIdleAfter has an unowned supervisor without live jobs call
// dismissGuardianIfIdle after delay. It needs s.mu held.
func (s *Supervisor) checkIdleAfter(delay time.Duration) {
	if !s.unowned || len(s.live) > 0 {
		return
	}
	if s.idleTimer == nil {
		s.idleTimer = time.AfterFunc(delay, s.dismissGuardianIfIdle)
	} else {
		s.idleTimer.Reset(delay)
	}
}

// dismissGuardianIfIdle keeps the guardian while an escapee of any job lives.
func (s *Supervisor) dismissGuardianIfIdle() {
	s.mu.Lock()
	lastID := s.lastID
	released := slices.Clone(s.released.jobs)
	s.mu.Unlock()

	anyJob := func(uint64) bool { return true }
	escapees, _ := s.backend.findMembers(search{marker: s.marker, since: s.born, jobs: released, alsoWanted: anyJob})
	if len(escapees) == 0 {
		s.dismissGuardian(lastID)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.checkIdleAfter(longestRecheck)
}

// dismissGuardian sends the guardian away and waits for its exit, unless a job
// is live or one was started after lastID.
func (s *Supervisor) dismissGuardian(lastID uint64) {
	var gone <-chan struct{}
	s.starting.Lock()
	s.mu.Lock()
	if s.lastID == lastID && len(s.live) == 0 {
		gone = s.guardian.dismiss()
		s.released = recentJobs{}
	}
	s.mu.Unlock()
	s.starting.Unlock()

	if gone == nil {
		return
	}
	select {
	case <-gone:
	case <-time.After(killPatience):
	}
}

// recentJobs keeps the latest rememberedJobs jobs, in no order.
type recentJobs struct {
	jobs   []*Job
	oldest int
}

func (r *recentJobs) add(j *Job) {
	if len(r.jobs) < rememberedJobs {
		r.jobs = append(r.jobs, j)
		return
	}
	r.jobs[r.oldest] = j
	r.oldest = (r.oldest + 1) % rememberedJobs
}
