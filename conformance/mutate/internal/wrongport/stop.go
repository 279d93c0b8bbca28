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

func await(done <-chan struct{}, limit time.Duration) {
	select {
	case <-done:
	case <-time.After(limit):
	}
}

func (j *job) stop() {
	j.mu.Lock()
	running := j.state.Running
	j.state.Killed = j.state.Killed || running
	j.mu.Unlock()
	if !running && j.fault == ignoresLeftovers {
		return
	}
	const moment = 200 * time.Millisecond
	signal := j.signaller()
	switch j.fault {
	case losesHandlerOutput:
		_ = j.pipe.Close()
	case killsAtOnce:
		signal(syscall.SIGKILL)
	}
	if signal(syscall.SIGTERM); j.fault != neverContinues {
		signal(system.SIGCONT)
	}
	switch j.fault {
	case sleepsThrough:
		time.Sleep(j.grace)
	case quitsWithShell, graceForShellOnly:
		await(j.exited, j.grace)
		await(j.gone, moment)
	default:
		await(j.gone, j.grace)
	}
	if j.fault != neverKills && (j.fault != quitsWithShell || !closed(j.exited)) {
		signal(syscall.SIGKILL)
	}
	if j.fault == hangsWithoutShell || j.fault == hangsOnHeldOutput {
		<-j.drained
	}
	await(j.gone, moment)
	await(j.drained, moment)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.state.Running = false
}

func closed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// signaller chooses whom a stop reaches. Single processes are signalled through
// handles, which cannot hit a reused id.
func (j *job) signaller() func(syscall.Signal) {
	targets := []*os.Process{j.shell.Process}
	switch {
	case j.fault == hangsWithoutShell:
		if await(j.exited, 20*time.Millisecond); !closed(j.exited) {
			return j.signalGroup
		}
	case j.fault == missesOrphans:
		targets = descendants(j.shell.Process, closed(j.exited))
	case j.fault == missesNewChild && time.Since(j.info().Started) < 5*time.Millisecond:
		time.Sleep(3 * time.Millisecond) // between listing the processes and signalling them
	case j.fault != killsOnlyShell:
		return j.signalGroup
	}
	return func(sig syscall.Signal) {
		for _, p := range targets {
			_ = p.Signal(sig)
		}
	}
}

// descendants returns p and what descends from it, where /proc tells.
func descendants(p *os.Process, exited bool) []*os.Process {
	all := []*os.Process{p}
	listed := func() []string {
		children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%[1]d/children", p.Pid))
		return strings.Fields(string(children))
	}
	for _, child := range listed() {
		pid, _ := strconv.Atoi(child)
		if exited || pid <= 1 {
			continue
		}
		// Listed again after the handle is taken, the id is still that child's.
		if handle, err := os.FindProcess(pid); err == nil && slices.Contains(listed(), child) {
			all = append(all, descendants(handle, false)...)
		}
	}
	return all
}

func (j *job) signalGroup(sig syscall.Signal) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.leader != nil {
		_ = system.SignalGroup(j.leader.Process, sig)
	}
}

// release ends the job's group for real, and frees all that it holds.
func (j *job) release() {
	j.signalGroup(syscall.SIGKILL)
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.guardian != nil {
		_ = j.guardian.Process.Kill()
		_ = j.guardian.Wait()
	}
	if j.leader != nil {
		_ = j.leader.Wait()
	}
	for _, c := range j.keep {
		_ = c.Close()
	}
	j.leader, j.guardian, j.keep = nil, nil, nil
}
