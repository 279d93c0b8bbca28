package wrongport

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/system"
)

// moment is enough for what has been killed to be gone.
const moment = 200 * time.Millisecond

// stop is right if it sends SIGTERM and SIGCONT to the job's group, waits for the
// group to be gone or the grace to be over, and then sends SIGKILL.
func (j *job) stop() {
	wasRunning := j.noteKill()
	if !wasRunning && j.variant == ignoresLeftovers {
		return
	}
	signal := j.chooseSignaller()

	switch j.variant {
	case losesHandlerOutput:
		_ = j.output.Close()
	case killsAtOnce:
		signal(syscall.SIGKILL)
	}
	signal(syscall.SIGTERM)
	if j.variant != neverContinues {
		signal(system.SIGCONT)
	}
	j.waitOutGrace()
	if !j.skipsSIGKILL() {
		signal(syscall.SIGKILL)
	}

	if j.variant == hangsWithoutShell || j.variant == hangsOnHeldOutput {
		<-j.outputEnded
	}
	j.allGone.awaitAtMost(moment)
	j.outputEnded.awaitAtMost(moment)

	j.mu.Lock()
	defer j.mu.Unlock()
	j.state.Running = false
}

// noteKill marks a job that is still running as killed.
func (j *job) noteKill() (wasRunning bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.state.Running {
		j.state.Killed = true
	}
	return j.state.Running
}

func (j *job) waitOutGrace() {
	switch j.variant {
	case sleepsThrough:
		time.Sleep(j.grace)
	case quitsWithShell, graceForShellOnly:
		j.shellExited.awaitAtMost(j.grace)
		j.allGone.awaitAtMost(moment)
	default:
		j.allGone.awaitAtMost(j.grace)
	}
}

func (j *job) skipsSIGKILL() bool {
	switch j.variant {
	case neverKills:
		return true
	case quitsWithShell:
		return j.shellExited.hasHappened()
	default:
		return false
	}
}

// A signaller sends a signal to the processes that a stop reaches.
type signaller func(syscall.Signal)

// chooseSignaller is right if it reaches the job's whole group.
func (j *job) chooseSignaller() signaller {
	onlyShell := signalEach([]*os.Process{j.shell.Process})
	switch j.variant {
	case killsOnlyShell:
		return onlyShell
	case hangsWithoutShell:
		j.shellExited.awaitAtMost(20 * time.Millisecond)
		if j.shellExited.hasHappened() {
			return onlyShell
		}
	case missesOrphans:
		if j.shellExited.hasHappened() {
			return onlyShell // its id may be another process's by now
		}
		return signalEach(withDescendants(j.shell.Process))
	case missesNewChild:
		isNew := time.Since(j.info().Started) < 5*time.Millisecond
		if isNew {
			time.Sleep(3 * time.Millisecond) // between listing the processes and signalling them
			return onlyShell
		}
	}
	return j.signalGroup
}

// signalEach signals through handles, which cannot hit a reused id.
func signalEach(processes []*os.Process) signaller {
	return func(sig syscall.Signal) {
		for _, p := range processes {
			_ = p.Signal(sig)
		}
	}
}

// signalGroup does nothing once the job is released, and its group's id is free.
func (j *job) signalGroup(sig syscall.Signal) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.leader != nil {
		_ = system.SignalGroup(j.leader.Process, sig)
	}
}

// withDescendants returns p and what descends from it, where /proc tells.
func withDescendants(p *os.Process) []*os.Process {
	all := []*os.Process{p}
	for _, pid := range childrenOf(p) {
		child, err := os.FindProcess(pid)
		if err != nil {
			continue
		}
		// If the id is still listed after the handle is taken, the handle is that child's.
		if slices.Contains(childrenOf(p), pid) {
			all = append(all, withDescendants(child)...)
		}
	}
	return all
}

// childrenOf returns only ids that are safe to signal.
func childrenOf(p *os.Process) []int {
	listed, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%d/children", p.Pid, p.Pid))
	var pids []int
	for field := range strings.FieldsSeq(string(listed)) {
		if pid, err := strconv.Atoi(field); err == nil && pid > 1 {
			pids = append(pids, pid)
		}
	}
	return pids
}
