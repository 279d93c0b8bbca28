package launcher

import (
	"slices"
	"syscall"
	"time"
)

const (
	// Most jobs die of SIGTERM at once. A short wait for their leaders saves a
	// search among processes that are already on their way out.
	quickExitTime     = 3 * time.Millisecond   // for each leader
	allQuickExitsTime = 200 * time.Millisecond // for all of them

	// killPatience bounds the wait for processes that SIGKILL cannot end: those
	// of another user, and those stuck in the kernel.
	killPatience = 600 * time.Millisecond

	// Only our own children announce their end. Other members are polled, at
	// intervals that double from the first of these to the second.
	shortestPoll = 200 * time.Microsecond
	longestPoll  = 10 * time.Millisecond
)

// stop ends the processes that a search asks for, delivers the last output of
// its jobs, and releases them.
func (s *Supervisor) stop(q search, grace time.Duration) {
	st := &stopper{backend: s.backend, search: q}
	if allGone := st.terminate(grace); !allGone {
		st.kill()
	}

	for _, j := range q.jobs {
		j.Flush()
		j.closeStdin()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range q.jobs {
		if j.leader.hasExited() {
			s.release(j)
		}
	}
}

// A stopper carries out one stop. Processes may fork while it works, so both of
// its phases go in rounds: look for members, signal them, wait, and look again.
type stopper struct {
	backend backend
	search  search

	// Who has been sent SIGTERM.
	signalledGroups  map[*Job]bool
	signalledMembers map[identity]bool
}

// terminate sends SIGTERM, and reports whether all was gone within the grace.
// SIGCONT follows each SIGTERM, which a suspended process would not see otherwise.
func (st *stopper) terminate(grace time.Duration) (allGone bool) {
	st.signalledGroups = map[*Job]bool{}
	st.signalledMembers = map[identity]bool{}
	for _, j := range st.search.jobs {
		if sent := j.leader.signalGroup(syscall.SIGTERM); sent {
			j.leader.signalGroup(sigContinue)
			st.signalledGroups[j] = true
		}
	}
	st.awaitQuickExits()

	deadline := time.Now().Add(grace)
	for round := 0; ; round++ {
		members, allGone := st.look()
		if allGone {
			return true
		}
		st.terminateMembers(members, round)
		if timeLeft := st.await(members, deadline); !timeLeft {
			return false
		}
	}
}

// terminateMembers sends SIGTERM to each member that has not had one.
func (st *stopper) terminateMembers(members []member, round int) {
	// A process that handles SIGTERM may start helpers to clean up, and those must
	// be left alone. There can be none if the first look shows no such process.
	noHelpers := round == 0 && !slices.ContainsFunc(members, func(m member) bool { return m.handlesTERM })

	for _, m := range members {
		if st.signalledMembers[m.identity] || st.gotGroupSignal(m, noHelpers) {
			continue
		}
		st.signalledMembers[m.identity] = true
		m.signal(syscall.SIGTERM, sigContinue)
	}
}

// gotGroupSignal reports whether a member counts as reached by the SIGTERM that
// went to its group.
func (st *stopper) gotGroupSignal(m member, noHelpers bool) bool {
	// An escapee is in no job's group.
	if m.groupOf == nil {
		return false
	}
	// The group's id was no longer safe to signal.
	if !st.signalledGroups[m.groupOf] {
		return false
	}
	// A shell blocks signals while it forks, so its newest child can miss the
	// SIGTERM that the shell then dies of. Such a child looks just like a helper.
	leader := m.groupOf.leader
	if noHelpers && leader.hasExited() && leader.status.code == noExitCode {
		return false
	}
	return true
}

// kill sends SIGKILL until all is gone or killPatience is over.
func (st *stopper) kill() {
	deadline := time.Now().Add(killPatience)
	for {
		for _, j := range st.search.jobs {
			j.leader.signalGroup(syscall.SIGKILL)
		}
		members, allGone := st.look()
		if allGone {
			return
		}
		for _, m := range members {
			m.signal(syscall.SIGKILL)
		}
		if timeLeft := st.await(members, deadline); !timeLeft {
			return
		}
	}
}

// look returns the living members, as far as they can be listed.
func (st *stopper) look() (members []member, allGone bool) {
	// The leaders come first: one that exits during the search may have forked.
	leadersGone := st.leadersHaveExited()
	members, complete := st.backend.findMembers(st.search)
	if !leadersGone || len(members) > 0 {
		return members, false
	}
	if complete {
		return nil, true
	}
	// Without a full list, only the groups can tell.
	for _, j := range st.search.jobs {
		if j.leader.probeGroup() {
			return nil, false
		}
	}
	return nil, true
}

func (st *stopper) leadersHaveExited() bool {
	for _, j := range st.search.jobs {
		if !j.leader.hasExited() {
			return false
		}
	}
	return true
}

// awaitQuickExits waits for the leaders, but only as long as they exit promptly.
func (st *stopper) awaitQuickExits() {
	timer := time.NewTimer(quickExitTime)
	defer timer.Stop()
	began := time.Now()
	for _, j := range st.search.jobs {
		if j.leader.hasExited() {
			continue
		}
		timer.Reset(quickExitTime)
		select {
		case <-j.leader.exited:
		case <-timer.C:
			return
		}
		if time.Since(began) > allQuickExitsTime {
			return
		}
	}
}

// await waits for the leaders and the members to end, or for the deadline.
func (st *stopper) await(members []member, deadline time.Time) (timeLeft bool) {
	if len(members) == 0 && st.leadersHaveExited() {
		// What remains is a group that cannot be listed. Pause before the next look.
		time.Sleep(min(longestPoll, time.Until(deadline)))
		return time.Now().Before(deadline)
	}

	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	for _, j := range st.search.jobs {
		select {
		case <-j.leader.exited:
		case <-timer.C:
			return false
		}
	}

	pause := shortestPoll
	for _, m := range members {
		for time.Now().Before(deadline) && m.isAlive() {
			time.Sleep(pause)
			pause = min(2*pause, longestPoll)
		}
	}
	return time.Now().Before(deadline)
}
