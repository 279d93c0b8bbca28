//go:build unix

package proc

import (
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// Most jobs die of SIGTERM at once. Waiting this long for each shell before
	// searching saves looking at processes that are on their way out.
	settleTime    = 3 * time.Millisecond
	maxSettleTime = 200 * time.Millisecond

	// killPatience bounds the wait for processes that SIGKILL cannot end: those
	// of another user, and those stuck in the kernel.
	killPatience = 600 * time.Millisecond

	firstPoll, lastPoll = 200 * time.Microsecond, 10 * time.Millisecond
)

// A search says whose processes to look for.
type search struct {
	can       facilities
	marker    string
	since     uint64
	jobs      []*Job
	forgotten func(id uint64) bool // whether to take a marker that is none of jobs'
}

// A member is a living process that a search found.
type member struct {
	pid       int
	start     uint64 // with pid, identifies the process
	pidfd     bool
	groupOf   *Job // nil if it has left its job's process group
	trapsTERM bool
}

func (s *Supervisor) newSearch(jobs []*Job, forgotten func(uint64) bool) *search {
	q := &search{can: s.can, marker: s.marker, since: s.born, jobs: jobs, forgotten: forgotten}
	if forgotten == nil {
		q.since = jobs[0].born
	}
	return q
}

func (s *Supervisor) stop(jobs []*Job, grace time.Duration, forgotten func(uint64) bool) {
	q := s.newSearch(jobs, forgotten)
	if !q.terminate(grace) {
		q.kill()
	}
	for _, j := range jobs {
		j.Flush()
		j.closeStdin()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range jobs {
		if j.shell.hasExited() {
			s.release(j)
		}
	}
}

// terminate asks every process to end, and reports whether all did in time.
func (q *search) terminate(grace time.Duration) bool {
	asked := map[*Job]bool{}
	for _, j := range q.jobs {
		// A stopped process sees the SIGTERM only once it is continued.
		if asked[j] = j.shell.signalGroup(unix.SIGTERM); asked[j] {
			j.shell.signalGroup(unix.SIGCONT)
		}
	}
	q.settle()
	deadline := time.Now().Add(grace)
	askedOneByOne := map[[2]uint64]bool{}
	for round := 0; ; round++ {
		members, done := q.look()
		if done {
			return true
		}
		// A child forked while its shell blocked signals misses the SIGTERM. It
		// is told apart from a handler's helper by there being no handler.
		missed := round == 0 && !slices.ContainsFunc(members, func(m member) bool { return m.trapsTERM })
		for _, m := range members {
			identity := [2]uint64{uint64(m.pid), m.start}
			reached := asked[m.groupOf] && (!missed || !m.groupOf.shell.hasExited() || m.groupOf.ExitCode() != -1)
			if !reached && !askedOneByOne[identity] {
				askedOneByOne[identity] = true
				m.signal(unix.SIGTERM, unix.SIGCONT)
			}
		}
		if !q.await(members, deadline) {
			return false
		}
	}
}

func (q *search) kill() {
	deadline := time.Now().Add(killPatience)
	for {
		for _, j := range q.jobs {
			j.shell.signalGroup(unix.SIGKILL)
		}
		members, done := q.look()
		for _, m := range members {
			m.signal(unix.SIGKILL)
		}
		if done || !q.await(members, deadline) {
			return
		}
	}
}

func (q *search) settle() {
	timer := time.NewTimer(settleTime)
	defer timer.Stop()
	began := time.Now()
	for _, j := range q.jobs {
		if j.shell.hasExited() {
			continue
		}
		timer.Reset(settleTime)
		select {
		case <-j.shell.exited:
		case <-timer.C:
			return
		}
		if time.Since(began) > maxSettleTime {
			return
		}
	}
}

// look returns the living processes, if they can be listed, and whether
// everything is gone.
func (q *search) look() (members []member, done bool) {
	shellsGone := !slices.ContainsFunc(q.jobs, func(j *Job) bool { return !j.shell.hasExited() })
	members, complete := q.members()
	if !shellsGone || len(members) > 0 {
		return members, false
	}
	return nil, complete || !slices.ContainsFunc(q.jobs, func(j *Job) bool { return j.shell.signalGroup(0) })
}

// await waits for the shells and members to end, and reports whether there is
// time left. Only our own children announce their end; the rest are polled.
func (q *search) await(members []member, deadline time.Time) bool {
	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	waited := false
	for _, j := range q.jobs {
		waited = waited || !j.shell.hasExited()
		select {
		case <-j.shell.exited:
		case <-timer.C:
			return false
		}
	}
	if len(members) == 0 && !waited {
		time.Sleep(min(lastPoll, time.Until(deadline))) // a group that cannot be listed
	}
	for poll := firstPoll; len(members) > 0 && time.Now().Before(deadline); {
		if members[0].alive() {
			time.Sleep(poll)
			poll = min(2*poll, lastPoll)
		} else {
			members = members[1:]
		}
	}
	return time.Now().Before(deadline)
}
