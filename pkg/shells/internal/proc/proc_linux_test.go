//go:build !portable

package proc

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/sys/unix"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// inEveryMode runs a test with all that the kernel offers, as on older kernels,
// and with only what macOS and the BSDs have.
func inEveryMode(t *testing.T, test func(*testing.T, *Supervisor)) {
	can := detect()
	for name, mode := range map[string]facilities{
		"native": can, "no-group-pidfd": {pidfd: can.pidfd, procfs: can.procfs}, "no-pidfd": {procfs: can.procfs}, "portable": {},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSupervisor(mode, false)
			t.Cleanup(func() { s.PrepareStopAll()() })
			test(t, s)
		})
	}
}

// A watched job holds a named pipe on descriptor 3. Its processes report there,
// and the pipe's end proves that all of them are gone.
type watched struct {
	*Job
	t     *testing.T
	pipe  *os.File
	lines *bufio.Reader
	ended chan int
}

func watch(t *testing.T, s *Supervisor, script string) *watched {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, unix.Mkfifo(path, 0o600))
	w := &watched{t: t, ended: make(chan int, 1)}
	var err error
	w.Job, err = s.Start(Command{
		Path: "/bin/sh", Args: []string{"sh", "-c", `exec 3>"$0"; ` + script, path}, Env: os.Environ(),
		Grace: 100 * time.Millisecond, Output: discard{}, OnEnd: func(code int) { w.ended <- code },
	})
	must(t, err)
	w.pipe, err = os.Open(path)
	must(t, err)
	t.Cleanup(func() { w.pipe.Close() })
	must(t, w.pipe.SetReadDeadline(time.Now().Add(20*time.Second)))
	w.lines = bufio.NewReader(w.pipe)
	return w
}

type discard struct{}

func (discard) Receive(scratch []byte, read func([]byte) int) { read(scratch) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (w *watched) line() string {
	w.t.Helper()
	line, err := w.lines.ReadString('\n')
	must(w.t, err)
	return strings.TrimSpace(line)
}

func (w *watched) awaitGone() {
	w.t.Helper()
	_, err := io.ReadAll(w.lines)
	must(w.t, err)
}

func (w *watched) isHeld() bool {
	fds := []unix.PollFd{{Events: unix.POLLIN}}
	conn, _ := w.pipe.SyscallConn()
	_ = conn.Control(func(fd uintptr) {
		fds[0].Fd = int32(fd)
		_, _ = unix.Poll(fds, 0)
	})
	return fds[0].Revents&unix.POLLHUP == 0
}

const stubborn = `(trap '' TERM; echo ready >&3; exec sleep 60) >/dev/null 2>&1 &`

func TestStopEndsTheGroup(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *Supervisor) {
		other, w := watch(t, s, stubborn+" wait"), watch(t, s, stubborn+" wait")
		other.line()
		w.line()
		w.Stop()
		if w.isHeld() || !other.isHeld() {
			t.Errorf("the job lives: %t; the other job lives: %t", w.isHeld(), other.isHeld())
		}
		if code := <-w.ended; code != -1 {
			t.Errorf("exit code %d", code)
		}
	})
}

func TestStopAllEndsWhatWasLeftBehind(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *Supervisor) {
		w := watch(t, s, "env -i sh -c \""+stubborn+"\"; exit 3")
		w.line()
		if code := <-w.ended; code != 3 || !w.isHeld() {
			t.Fatalf("exit code %d, child lives: %t", code, w.isHeld())
		}
		if s.PrepareStopAll()(); w.isHeld() {
			t.Error("the child survived")
		}
	})
}

func TestStopFindsEscapees(t *testing.T) {
	const report = `sh -c 'echo ready >&3; exec sleep 60'`
	inEveryMode(t, func(t *testing.T, s *Supervisor) {
		if !s.can.procfs {
			t.Skip("needs /proc")
		}
		for _, script := range []string{
			"setsid " + report + " >/dev/null 2>&1 &",
			"env -i setsid " + report + " &",
			`bash -c "set -m; env -i ` + report + ` >/dev/null 2>&1 &"`,
			`setsid sh -c "env -i ` + report + ` & wait" >/dev/null 2>&1 &`,
		} {
			w := watch(t, s, script)
			w.line()
			<-w.Exited()
			if w.Stop(); w.isHeld() {
				t.Errorf("survived: %s", script)
			}
		}
	})
}

func guardianOf(s *Supervisor) *child {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.guardian.process
}

// abandon does to the guardian what the host's death would.
func abandon(s *Supervisor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.guardian.lifeline.Close()
}

func TestGuardianActsWhenTheHostIsGone(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *Supervisor) {
		other := newSupervisor(s.can, false)
		defer func() { other.PrepareStopAll()() }()
		bystander, running, left := watch(t, other, stubborn+" wait"), watch(t, s, stubborn+" wait"), watch(t, s, stubborn)
		for _, w := range []*watched{bystander, running, left} {
			w.line()
		}
		<-left.ended
		abandon(s)
		running.awaitGone()
		if left.awaitGone(); !bystander.isHeld() {
			t.Error("it stopped the job of another supervisor")
		}
	})
}

func TestGuardianIsReplaced(t *testing.T) {
	inEveryMode(t, func(t *testing.T, s *Supervisor) {
		w := watch(t, s, stubborn+" wait")
		w.line()
		first := guardianOf(s)
		first.signalGroup(unix.SIGKILL)
		eventually(t, "a new guardian", func() bool { g := guardianOf(s); return g != nil && g != first })
		abandon(s)
		w.awaitGone()
	})
}

func TestTransientGuardianLeaves(t *testing.T) {
	s := NewSupervisor(true)
	w := watch(t, s, "read -r _")
	guardian := guardianOf(s)
	<-w.ended
	eventually(t, "the guardian's exit", func() bool { return guardian == nil || guardian.hasExited() })
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	ticks, deadline := time.Tick(5*time.Millisecond), time.After(20*time.Second)
	for !done() {
		select {
		case <-ticks:
		case <-deadline:
			t.Fatal("still waiting for", what)
		}
	}
}

// Signal 0 sends nothing, so a broken guard would do no harm here.
func TestSignalRefusesDangerousTargets(t *testing.T) {
	for _, id := range []int{-1, 0, 1, os.Getpid(), unix.Getpgrp()} {
		for _, group := range []bool{false, true} {
			if err := signal(target{id, group, noPidfd}, 0); !errors.Is(err, errForbiddenTarget) {
				t.Errorf("id %d, group %t: %v", id, group, err)
			}
		}
	}
}

// The test reruns itself in a pid namespace, where it may choose the next id.
func TestReusedIDIsNotHit(t *testing.T) {
	if os.Getenv("IN_PID_NAMESPACE") == "" {
		unshare := []string{"-rpf", "--kill-child", "--mount-proc", "setsid", "-w", "sh", "-c"}
		if out, err := exec.Command("unshare", append(unshare, "echo 9 >/proc/sys/kernel/ns_last_pid")...).CombinedOutput(); err != nil {
			t.Skipf("no pid namespace to be had: %v: %s", err, out)
		}
		cmd := exec.Command("unshare", append(unshare, `"$0" -test.run '^TestReusedIDIsNotHit$'; exit`, os.Args[0])...)
		cmd.Env = append(os.Environ(), "IN_PID_NAMESPACE=1")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	inEveryMode(t, func(t *testing.T, s *Supervisor) {
		for range 20 { // a new thread may take the id first
			w := watch(t, s, "true")
			<-w.ended
			must(t, os.WriteFile("/proc/sys/kernel/ns_last_pid", []byte(strconv.Itoa(w.shell.pid-1)), 0))
			heir := exec.Command("sleep", "60")
			heir.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
			must(t, heir.Start())
			w.Stop()
			s.PrepareStopAll()()
			must(t, heir.Process.Signal(unix.SIGUSR1))
			if err := heir.Wait(); !strings.Contains(fmt.Sprint(err), "user defined signal 1") {
				t.Fatalf("the heir of the id ended by: %v", err)
			}
			if heir.Process.Pid == w.shell.pid {
				return
			}
		}
		t.Fatal("the id was never reused")
	})
}
