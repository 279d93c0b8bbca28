//go:build !portable

package proc

import (
	"bytes"
	"os"
	"slices"
	"strconv"
)

// A sighting is one process during a search.
type sighting struct {
	process
	marked bool // by the marker or the pipe, rather than by its session
}

// members lists the living processes of the jobs, and reports whether the
// list can be trusted to be whole.
func (q *search) members() (members []member, complete bool) {
	if !q.can.procfs {
		return nil, false
	}
	sessions, reaped := map[int]*Job{}, map[*Job]bool{}
	for _, j := range q.jobs {
		if other := sessions[j.shell.pid]; other == nil || other.id < j.id {
			sessions[j.shell.pid], reaped[j] = j, j.shell.hasExited()
		}
	}
	began := clockTick()
	seen, complete := q.survey(sessions, reaped)

	bySession := map[int][]sighting{}
	for _, s := range seen {
		bySession[s.session] = append(bySession[s.session], s)
	}
	for id, session := range bySession {
		j := sessions[id]
		owned := j != nil && j.ownsSession(session, reaped[j], began)
		// All of a session descends from its leader.
		ledByEscapee := slices.ContainsFunc(session, func(s sighting) bool { return s.pid == id && s.marked })
		for _, s := range session {
			m := member{pid: s.pid, start: s.start, pidfd: q.can.pidfd, trapsTERM: s.trapsTERM}
			if owned && s.group == id {
				m.groupOf = j
			}
			if !s.dead && (m.groupOf != nil || owned && j.hunted || s.marked || ledByEscapee) {
				members = append(members, m)
			}
		}
	}
	return members, complete
}

// ownsSession reports whether the processes whose session id is that of the
// job's shell are the job's, and not heirs of a reused id.
//
// An id is not given out again while a session has it, and a session is joined
// only by birth. So one member born while the id was ours vouches for them all.
func (j *Job) ownsSession(session []sighting, reaped bool, began uint64) bool {
	if reaped && slices.ContainsFunc(session, func(s sighting) bool { return s.pid == j.shell.pid }) {
		return false
	}
	j.shell.signalGroup(0) // brings heldUntil up to date
	j.shell.mu.Lock()
	defer j.shell.mu.Unlock()
	owned := slices.ContainsFunc(session, func(s sighting) bool {
		return s.marked || s.start <= j.shell.heldUntil && (s.start != 0 || !j.shell.groupGone)
	})
	if owned {
		j.shell.heldUntil = max(j.shell.heldUntil, began)
	}
	return owned
}

// survey looks at every process that is young enough to belong to a job.
func (q *search) survey(sessions map[int]*Job, reaped map[*Job]bool) (seen []sighting, complete bool) {
	isMarked := q.markTest()
	visited := map[string]bool{}
	// A process may fork and exit between the listing and our look at it. Its
	// child is in the next listing.
	const maxListings = 8
	for listing, again := 0, true; again && listing < maxListings; listing++ {
		again = false
		names, err := readNames("/proc")
		if err != nil {
			return seen, false
		}
		for _, name := range names {
			if name[0] > '9' || visited[name] {
				continue
			}
			visited[name] = true
			pid, _ := strconv.Atoi(name)
			p, err := readProcess(pid)
			if outOfDescriptors(err) {
				return seen, false
			}
			if err == nil && (pid == os.Getpid() || p.start != 0 && p.start < q.since) {
				continue
			}
			if err != nil {
				again = true
				continue
			}
			s := sighting{process: p}
			if j := sessions[p.session]; !p.dead && p.hasMemory && (j == nil || reaped[j]) {
				var vanished bool
				s.marked, vanished = isMarked(p)
				again = again || vanished
			}
			again = again || p.dead || !p.hasMemory && p.session != 0
			seen = append(seen, s)
		}
	}
	return seen, true
}

// markTest returns a test for whether a process has a job's marker in its
// environment or can write to a job's output.
func (q *search) markTest() func(process) (marked, vanished bool) {
	ids, pipes := map[uint64]bool{}, map[uint64]*Job{}
	for _, j := range q.jobs {
		if j.hunted {
			ids[j.id] = true
			if !j.outlet.closed.Load() {
				pipes[j.outlet.inode] = j
			}
		}
	}
	prefix := []byte(q.marker + "=")
	var buf []byte
	return func(p process) (marked, vanished bool) {
		if len(ids) == 0 && q.forgotten == nil {
			return false, false
		}
		if buf == nil {
			buf = make([]byte, 16<<10)
		}
		env := p.environment(&buf)
		for variable := range bytes.SplitSeq(env, []byte{0}) {
			if value, ok := bytes.CutPrefix(variable, prefix); ok {
				id, err := strconv.ParseUint(string(value), 10, 64)
				return err == nil && (ids[id] || q.forgotten != nil && q.forgotten(id)), false
			}
		}
		if len(pipes) > 0 {
			for _, inode := range p.writtenPipes() {
				// An older process was handed the pipe, as an ssh master is: not ours.
				if j := pipes[inode]; j != nil && p.start >= j.born {
					return true, false
				}
			}
		}
		return false, len(env) == 0 && !member{pid: p.pid, start: p.start}.alive()
	}
}
