//go:build linux

package launcher

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/sys/unix"
)

const (
	testGrace = 100 * time.Millisecond

	// giveUpTime bounds a wait for something that a right program does at once.
	giveUpTime = 20 * time.Second

	// stubbornChild starts a child that ignores SIGTERM and does not hold the output.
	stubbornChild = `(trap '' TERM; echo ready >&3; exec sleep 60) >/dev/null 2>&1 &`

	// sleeper is a command that reports and then stays.
	sleeper = `sh -c 'echo ready >&3; exec sleep 60'`
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	ticks := time.Tick(5 * time.Millisecond)
	deadline := time.After(giveUpTime)
	for !happened() {
		select {
		case <-ticks:
		case <-deadline:
			t.Fatal("still waiting for", what)
		}
	}
}

func stopAll(s *Supervisor) {
	stop := s.PrepareStopAll()
	stop()
}

// newTestSupervisor returns a supervisor whose jobs are stopped after the test.
func newTestSupervisor(t *testing.T, b backend) *Supervisor {
	s := newSupervisor(b)
	t.Cleanup(func() { stopAll(s) })
	return s
}

func onEveryBackend(t *testing.T, test func(*testing.T, *Supervisor)) {
	for name, b := range testBackends() {
		t.Run(name, func(t *testing.T) { test(t, newTestSupervisor(t, b)) })
	}
}

func skipUnlessEscapeesCanBeFound(t *testing.T, s *Supervisor) {
	if !s.backend.abilities().procfs {
		t.Skip("needs /proc")
	}
}

// A witness is a named pipe that a script and all of its children hold as
// descriptor 3. They report there, and the pipe's end proves that all are gone.
type witness struct {
	t     *testing.T
	path  string
	pipe  *os.File
	lines *bufio.Reader
}

func newWitness(t *testing.T) *witness {
	t.Helper()
	w := &witness{t: t, path: filepath.Join(t.TempDir(), "pipe")}
	must(t, unix.Mkfifo(w.path, 0o600))
	return w
}

// args returns the arguments that run a script with the pipe. It gets no further
// than opening that until connect is called.
func (w *witness) args(script string) []string {
	return []string{"sh", "-c", `exec 3>"$0"; ` + script, w.path}
}

func (w *witness) connect() {
	w.t.Helper()
	pipe, err := os.Open(w.path)
	must(w.t, err)
	w.t.Cleanup(func() { pipe.Close() })
	must(w.t, pipe.SetReadDeadline(time.Now().Add(giveUpTime)))
	w.pipe = pipe
	w.lines = bufio.NewReader(pipe)
}

func (w *witness) awaitLine() string {
	w.t.Helper()
	line, err := w.lines.ReadString('\n')
	must(w.t, err)
	return strings.TrimSpace(line)
}

func (w *witness) awaitAllGone() {
	w.t.Helper()
	_, err := io.ReadAll(w.lines)
	must(w.t, err)
}

// anyAlive does not wait, so it shows whether a stop returned too early.
func (w *witness) anyAlive() bool {
	w.t.Helper()
	conn, err := w.pipe.SyscallConn()
	must(w.t, err)
	request := []unix.PollFd{{Events: unix.POLLIN}}
	must(w.t, conn.Control(func(fd uintptr) {
		request[0].Fd = int32(fd)
		_, _ = unix.Poll(request, 0)
	}))
	return request[0].Revents&unix.POLLHUP == 0
}

// A testJob is a job that runs a script with a witness.
type testJob struct {
	*Job
	*witness
	ended chan int // gets the exit code from OnEnd
}

func startScript(t *testing.T, s *Supervisor, script string) testJob {
	t.Helper()
	return startScriptWith(t, s, script, Command{})
}

// startScriptWith fills in what the command leaves open.
func startScriptWith(t *testing.T, s *Supervisor, script string, c Command) testJob {
	t.Helper()
	w := newWitness(t)
	ended := make(chan int, 1)
	c.Path = "/bin/sh"
	c.Args = w.args(script)
	c.OnEnd = func(exitCode int) { ended <- exitCode }
	if c.Grace == 0 {
		c.Grace = testGrace
	}
	if c.Output == nil {
		c.Output = sinkTo(io.Discard)
	}
	j, err := s.Start(c)
	must(t, err)
	w.connect()
	return testJob{Job: j, witness: w, ended: ended}
}

func sinkTo(w io.Writer) Sink { return &writerSink{writer: w} }
