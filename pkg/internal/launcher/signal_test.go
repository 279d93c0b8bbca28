//go:build linux

package launcher

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// A probe is not delivered, so a broken check would do no harm here.
func TestSignalRefusesDangerousTargets(t *testing.T) {
	for _, id := range []int{-1, 0, 1, os.Getpid(), syscall.Getpgrp()} {
		for _, group := range []bool{false, true} {
			err := signal(nativeBackend(), target{id: id, group: group, pidfd: noPidfd}, sigProbe)
			if !errors.Is(err, errForbiddenTarget) {
				t.Errorf("id %d, group %t: %v", id, group, err)
			}
		}
	}
}

const (
	// lastPidFile chooses the next pid. Only in a pid namespace of our own may we
	// write to it.
	lastPidFile = "/proc/sys/kernel/ns_last_pid"

	inNamespaceVariable = "IN_PID_NAMESPACE"
)

func TestReusedIDIsNotHit(t *testing.T) {
	if os.Getenv(inNamespaceVariable) == "" {
		rerunInPidNamespace(t)
		return
	}
	onEveryBackend(t, func(t *testing.T, s *Supervisor) {
		for range 20 { // a new thread may take the id first
			j := startScript(t, s, "true")
			<-j.ended
			stranger := startStranger(t, j.leader.pid)

			j.Stop()
			stopAll(s)
			expectUnharmed(t, stranger)
			if stranger.Process.Pid == j.leader.pid {
				return
			}
		}
		t.Fatal("the id was never reused")
	})
}

func rerunInPidNamespace(t *testing.T) {
	inNamespace := func(script string) *exec.Cmd {
		return exec.Command("unshare", "-rpf", "--kill-child", "--mount-proc", "setsid", "-w", "sh", "-c", script, os.Args[0])
	}
	if out, err := inNamespace("echo 9 >" + lastPidFile).CombinedOutput(); err != nil {
		t.Skipf("no pid namespace to be had: %v: %s", err, out)
	}
	// The "exit" keeps the shell as process 1, which reaps orphans.
	rerun := inNamespace(`"$0" -test.run '^` + t.Name() + `$'; exit`)
	rerun.Env = append(os.Environ(), inNamespaceVariable+"=1")
	if out, err := rerun.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// startStranger starts a session that is no job's, if possible with this id.
func startStranger(t *testing.T, id int) *exec.Cmd {
	must(t, os.WriteFile(lastPidFile, []byte(strconv.Itoa(id-1)), 0))
	stranger := exec.Command("sleep", "60")
	stranger.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	must(t, stranger.Start())
	return stranger
}

// expectUnharmed ends a process with a signal that no stop sends, and checks that
// it died of that one.
func expectUnharmed(t *testing.T, stranger *exec.Cmd) {
	must(t, stranger.Process.Signal(syscall.SIGUSR1))
	if err := stranger.Wait(); !strings.Contains(fmt.Sprint(err), syscall.SIGUSR1.String()) {
		t.Fatalf("the stranger ended by: %v", err)
	}
}
