//go:build !portable

package launcher

// This file decides which processes belong to a job, and so may be signalled.
// A process does if it has any of three ties to the job:
//
//   - It is in the job's session, or in a session that an escapee leads.
//   - It has the job's marker in its environment.
//   - It can write to the job's output.
//
// The last two can be read from the process alone, and make it "tagged". The
// first needs more care, because the id of a session can be reused.

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// A candidate is a process that is young enough to belong to a job.
type candidate struct {
	process
	tagged bool // not looked into while its session's leader is a job's, and runs
}

// A sessionClaim names the job whose leader had a session's id. If the leader is
// reaped, the session may be a stranger's.
type sessionClaim struct {
	job          *Job
	leaderReaped bool // before the search began
}

func (b linuxBackend) findMembers(q search) (members []member, complete bool) {
	if !b.can.procfs {
		return nil, false
	}
	claims := claimsBySession(q.jobs)
	began := b.now()
	candidates, complete := listCandidates(q, claims)

	sessions := map[int][]candidate{}
	for _, c := range candidates {
		sessions[c.session] = append(sessions[c.session], c)
	}
	for id, session := range sessions {
		var owner *Job
		if claim, claimed := claims[id]; claimed {
			owner = claim.confirm(session, began)
		}
		members = append(members, b.membersOf(session, owner)...)
	}
	return members, complete
}

func claimsBySession(jobs []*Job) map[int]sessionClaim {
	claims := map[int]sessionClaim{}
	for _, j := range jobs {
		// If two leaders had the same pid, only the later one's session can be left.
		rival, taken := claims[j.leader.pid]
		if !taken || rival.job.id < j.id {
			claims[j.leader.pid] = sessionClaim{job: j, leaderReaped: j.leader.hasExited()}
		}
	}
	return claims
}

// confirm returns the job if the session is really its own, and nil if the id
// may have been reused. began is a time before the session was listed.
//
// An id is not given out again while a session has it, and a process can join a
// session only by being born into it. So if one process of the session is known
// to be the job's, all of them are.
func (claim sessionClaim) confirm(session []candidate, began tick) *Job {
	leader := claim.job.leader
	hasLeadersPid := func(c candidate) bool { return c.pid == leader.pid }
	if claim.leaderReaped && slices.ContainsFunc(session, hasLeadersPid) {
		return nil
	}

	leader.probeGroup() // brings oursUntil up to date
	leader.mu.Lock()
	defer leader.mu.Unlock()
	for _, c := range session {
		if c.tagged || bornWhileOurs(c, leader) {
			leader.oursUntil = max(leader.oursUntil, began)
			return claim.job
		}
	}
	return nil
}

// bornWhileOurs reports whether a process started while the leader's id was
// certainly ours. It needs leader.mu held.
func bornWhileOurs(c candidate, leader *child) bool {
	if c.started == 0 {
		// The kernel gives no start times. Trust the id only while the group lasts.
		return !leader.groupGone
	}
	return c.started <= leader.oursUntil
}

// membersOf picks the members among the processes of one session. owner is the
// job whose session it is, or nil.
func (b linuxBackend) membersOf(session []candidate, owner *Job) []member {
	var members []member
	wholeSession := takesWholeSession(session, owner)
	for _, c := range session {
		if c.dead {
			continue
		}
		inOwnersGroup := owner != nil && c.group == c.session
		switch {
		case inOwnersGroup:
			members = append(members, b.newMember(c.process, owner))
		case wholeSession, c.tagged:
			members = append(members, b.newMember(c.process, nil))
		}
	}
	return members
}

func takesWholeSession(session []candidate, owner *Job) bool {
	// These have left the job's group, but not its session.
	if owner != nil && owner.tracksEscapees {
		return true
	}
	// An escapee leads the session, and all of a session descends from its leader.
	return slices.ContainsFunc(session, func(c candidate) bool { return c.pid == c.session && c.tagged })
}

func (b linuxBackend) newMember(p process, groupOf *Job) member {
	id := p.identity
	return member{
		identity:    id,
		groupOf:     groupOf,
		handlesTERM: p.handlesTERM,
		isAlive:     func() bool { return isAlive(id) },
		signal:      func(signals ...syscall.Signal) { b.signalProcess(id, signals) },
	}
}

// signalProcess signals a process if its pid still means the one that was found.
func (b linuxBackend) signalProcess(id identity, signals []syscall.Signal) {
	// The pidfd is opened before the check, so that it means the process checked.
	t := target{id: id.pid, pidfd: noPidfd}
	if b.can.pidfd {
		if pidfd, err := unix.PidfdOpen(id.pid, 0); err == nil {
			defer closeDescriptor(pidfd)
			t.pidfd = pidfd
		}
	}
	if !isAlive(id) {
		return
	}
	for _, sig := range signals {
		_ = signal(b, t, sig) // it has just ended, or we lack the right to end it
	}
}

// A scan goes through /proc for one search.
type scan struct {
	since  tick
	claims map[int]sessionClaim
	tags   *tagReader

	candidates []candidate

	// A process may fork and exit between the listing of /proc and our look at it.
	// Its child is then only in the next listing.
	needsNextListing bool
}

// listCandidates returns every process that is young enough for the search.
func listCandidates(q search, claims map[int]sessionClaim) (candidates []candidate, complete bool) {
	const maxListings = 8
	s := scan{since: q.since, claims: claims, tags: newTagReader(q)}
	visited := map[int]bool{}
	for range maxListings {
		pids, err := listPids()
		if err != nil {
			return s.candidates, false
		}
		s.needsNextListing = false
		for _, pid := range pids {
			if visited[pid] {
				continue
			}
			visited[pid] = true
			if err := s.visit(pid); err != nil {
				return s.candidates, false
			}
		}
		if !s.needsNextListing {
			break
		}
	}
	return s.candidates, true
}

// visit looks at one process. It fails only if the scan cannot go on.
func (s *scan) visit(pid int) error {
	p, err := readProcess(pid)
	if isOutOfDescriptors(err) {
		return err
	}
	if err != nil {
		s.needsNextListing = true
		return nil //nolint:nilerr // the process has exited
	}
	tooOld := p.started != 0 && p.started < s.since
	if tooOld || pid == os.Getpid() {
		return nil
	}

	c := candidate{process: p}
	if s.needsTags(p) {
		found := s.tags.read(p)
		c.tagged = found == hasTag
		if found == exitedMeanwhile {
			s.needsNextListing = true
		}
	}
	if p.isExiting() {
		s.needsNextListing = true
	}
	s.candidates = append(s.candidates, c)
	return nil
}

// needsTags reports whether a process's tags are worth the cost of reading them.
func (s *scan) needsTags(p process) bool {
	// There is nothing left to read.
	if p.dead || !p.hasMemory {
		return false
	}
	// A session whose leader we have not reaped is ours without further proof.
	if claim, claimed := s.claims[p.session]; claimed && !claim.leaderReaped {
		return false
	}
	return true
}

// A tagResult is what a look at a process's tags found.
type tagResult int

const (
	hasNoTag tagResult = iota
	hasTag
	exitedMeanwhile
)

// A tagReader tells whether a process has the marker of a wanted job, or can
// write to the output of one.
type tagReader struct {
	markerPrefix []byte // the marker's name and "="
	jobIDs       map[uint64]bool
	alsoWanted   func(jobID uint64) bool
	jobsByPipe   map[uint64]*Job // by the inode of each open output
	environments environmentReader
}

func newTagReader(q search) *tagReader {
	r := &tagReader{
		markerPrefix: []byte(q.marker + "="),
		jobIDs:       map[uint64]bool{},
		alsoWanted:   q.alsoWanted,
		jobsByPipe:   map[uint64]*Job{},
	}
	for _, j := range q.jobs {
		if !j.tracksEscapees {
			continue
		}
		r.jobIDs[j.id] = true
		for _, output := range j.outputs {
			if !output.closed.Load() {
				r.jobsByPipe[output.inode] = j
			}
		}
	}
	return r
}

func (r *tagReader) read(p process) tagResult {
	if len(r.jobIDs) == 0 && r.alsoWanted == nil {
		return hasNoTag
	}
	env := r.environments.read(p.pid)

	// A marker settles it either way: it may name another job of this supervisor.
	if value, found := r.markerIn(env); found {
		if r.wantsJob(value) {
			return hasTag
		}
		return hasNoTag
	}
	if r.writesToOutput(p) {
		return hasTag
	}
	if len(env) == 0 && !isAlive(p.identity) {
		return exitedMeanwhile
	}
	return hasNoTag
}

func (r *tagReader) markerIn(env []byte) (value string, found bool) {
	for variable := range bytes.SplitSeq(env, []byte{0}) {
		if value, ok := bytes.CutPrefix(variable, r.markerPrefix); ok {
			return string(value), true
		}
	}
	return "", false
}

func (r *tagReader) wantsJob(markerValue string) bool {
	id, err := strconv.ParseUint(markerValue, 10, 64)
	if err != nil {
		return false
	}
	if r.jobIDs[id] {
		return true
	}
	return r.alsoWanted != nil && r.alsoWanted(id)
}

func (r *tagReader) writesToOutput(p process) bool {
	if len(r.jobsByPipe) == 0 {
		return false
	}
	// A child that the host is just starting has all of the host's descriptors,
	// until its exec closes them.
	if p.parent == os.Getpid() && p.beforeExec {
		return false
	}
	for _, inode := range writablePipes(p.pid) {
		// A process older than the job was only handed the pipe, as an ssh master is.
		if j := r.jobsByPipe[inode]; j != nil && p.started >= j.born {
			return true
		}
	}
	return false
}
