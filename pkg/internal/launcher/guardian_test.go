//go:build linux

package launcher

import (
	"io"
	"os/exec"
	"syscall"
	"testing"
)

// guardianProcess returns nil while no guardian runs.
func guardianProcess(s *Supervisor) *child {
	s.guardian.mu.Lock()
	defer s.guardian.mu.Unlock()
	if s.guardian.shell == nil {
		return nil
	}
	return s.guardian.shell.process
}

// feignHostDeath does to the guardian what the host's death would.
func feignHostDeath(s *Supervisor) {
	s.guardian.mu.Lock()
	defer s.guardian.mu.Unlock()
	s.guardian.shell.stdin.Close()
}

func TestGuardianActsWhenTheHostIsGone(t *testing.T) {
	t.Parallel()
	onEveryBackend(t, func(t *testing.T, s *Supervisor) {
		bystander := startScript(t, newTestSupervisor(t, s.backend), stubbornChild+" wait")
		running := startScript(t, s, stubbornChild+" wait")
		leftBehind := startScript(t, s, stubbornChild)
		bystander.awaitLine()
		running.awaitLine()
		leftBehind.awaitLine()
		<-leftBehind.ended

		feignHostDeath(s)
		running.awaitAllGone()
		leftBehind.awaitAllGone()
		if !bystander.anyAlive() {
			t.Error("it stopped the job of another supervisor")
		}
	})
}

func TestGuardianFindsEscapees(t *testing.T) {
	s := newTestSupervisor(t, nativeBackend())
	skipUnlessEscapeesCanBeFound(t, s)
	var jobs []testJob
	for _, script := range []string{
		`setsid ` + sleeper + ` >/dev/null 2>&1 &`,                             // by the marker
		`env -i setsid ` + sleeper + ` 2>/dev/null &`,                          // by stdout
		`env -i setsid ` + sleeper + ` >/dev/null &`,                           // by stderr
		`exec bash -c "set -m; env -i ` + sleeper + ` >/dev/null 2>&1 & wait"`, // by the session
	} {
		j := startScriptWith(t, s, script, Command{Stderr: sinkTo(io.Discard)})
		j.awaitLine()
		jobs = append(jobs, j)
	}

	feignHostDeath(s)
	for _, j := range jobs {
		j.awaitAllGone()
	}
}

func TestGuardianIsReplaced(t *testing.T) {
	t.Parallel()
	onEveryBackend(t, func(t *testing.T, s *Supervisor) {
		j := startScript(t, s, stubbornChild+" wait")
		j.awaitLine()

		first := guardianProcess(s)
		first.signalGroup(syscall.SIGKILL)
		eventually(t, "a new guardian", func() bool {
			current := guardianProcess(s)
			return current != nil && current != first
		})

		feignHostDeath(s)
		j.awaitAllGone()
	})
}

func TestGuardianOfAnUnownedSupervisorLeaves(t *testing.T) {
	t.Parallel()
	s := NewUnownedSupervisor()
	j := startScriptWith(t, s, "read -r _", Command{KeepStdin: true})
	guardian := guardianProcess(s)

	j.closeStdin()
	<-j.ended
	eventually(t, "the guardian's exit", guardian.hasExited)
}

func TestAnUnownedSupervisorKeepsTrackOfAnEndedJobsSession(t *testing.T) {
	t.Parallel()
	s := NewUnownedSupervisor()
	skipUnlessEscapeesCanBeFound(t, s)
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("needs bash, whose job control works without a terminal")
	}
	// The child leaves the group, the environment and the output, but not the session.
	j := startScript(t, s, `bash -c 'set -m; env -i /bin/sh -c "echo ready >&3; exec sleep 60" >/dev/null 2>&1 &'`)
	j.awaitLine()
	eventually(t, "the job's release", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.live) == 0
	})
	s.dismissGuardianIfIdle()

	stopAll(s)
	if j.anyAlive() {
		t.Error("the child survived")
	}
}
