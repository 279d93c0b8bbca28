package launcher

import (
	_ "embed"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"time"
)

//go:embed guardian.sh
var guardianScript string

const (
	// restartInterval keeps a guardian that dies at once from becoming a busy loop.
	restartInterval = 100 * time.Millisecond

	// restartRetry is the pause after a replacement could not be started.
	restartRetry = time.Second
)

// A guardian keeps a shell running guardian.sh, which stops a supervisor's jobs
// if the host dies.
//
// The shell sleeps on a pipe whose other end only the host holds. However the
// host dies, the system closes that end. Only then does the shell read the table
// of jobs, so the start and the end of a job cost it nothing.
//
// A guardian is on duty from ensureRunning to dismiss, and replaces its shell if
// that dies meanwhile. It is safe for concurrent use.
type guardian struct {
	backend backend
	marker  string
	since   tick // no job started before this

	mu    sync.Mutex
	table jobTable
	shell *guardianShell // nil while none runs
}

// A guardianShell is one run of guardian.sh.
type guardianShell struct {
	process *child
	stdin   *os.File      // the host's end of the pipe that the shell sleeps on
	gone    chan struct{} // closed when the shell has exited
}

// ensureRunning puts the guardian on duty for a job with this grace.
func (g *guardian) ensureRunning(grace time.Duration) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.table.isOpen() {
		file, err := g.backend.newScratchFile()
		if err != nil {
			return err
		}
		g.table = newJobTable(file)
	}
	g.table.lowerGrace(grace)
	if g.shell != nil {
		return nil
	}
	return g.startShell()
}

func (g *guardian) isOnDuty() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.table.isOpen()
}

// add enters a job whose leader has just started.
func (g *guardian) add(j *Job) {
	g.mu.Lock()
	defer g.mu.Unlock()
	j.guardianSlot = g.table.takeSlot()
	g.table.writeJob(j, leaderRunning)
}

func (g *guardian) noteLeaderReaped(j *Job) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.table.writeJob(j, leaderReaped)
}

func (g *guardian) remove(j *Job) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.table.freeSlot(j.guardianSlot)
}

// dismiss ends the guardian's duty without stopping anything. The channel closes
// when its shell has exited, and is nil if none ran.
func (g *guardian) dismiss() (gone <-chan struct{}) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.table.close()
	shell := g.shell
	if shell == nil {
		return nil
	}
	g.shell = nil
	_, _ = shell.stdin.WriteString("\n") // a line tells it that the host is alive
	_ = shell.stdin.Close()
	return shell.gone
}

// startShell needs g.mu held.
func (g *guardian) startShell() error {
	path, found := findSh()
	if !found {
		return nil // a system with some other interpreter only: its jobs go unguarded
	}
	null, err := openNull(os.O_WRONLY)
	if err != nil {
		return err
	}
	defer closeDescriptor(null)
	pipe, err := g.backend.newPipe()
	if err != nil {
		return err
	}
	defer closeDescriptor(pipe.read)

	process, err := startChild(g.backend, program{
		path: path,
		args: g.shellArgs(),
		// The script travels in the environment to keep it out of process listings.
		env:   []string{"SCRIPT=" + guardianScript, "LC_ALL=C", "PATH=/usr/bin:/bin:" + os.Getenv("PATH")},
		dir:   "/",
		files: []uintptr{uintptr(pipe.read), uintptr(null), uintptr(null), g.table.file.Fd()},
	})
	if err != nil {
		closeDescriptor(pipe.write)
		return err
	}
	g.shell = &guardianShell{
		process: process,
		stdin:   newPolledFile(pipe.write, "pipe"),
		gone:    make(chan struct{}),
	}
	go g.replaceWhenGone(g.shell)
	return nil
}

func findSh() (path string, found bool) {
	if path, err := exec.LookPath("/bin/sh"); err == nil {
		return path, true
	}
	path, _ = exec.LookPath("sh")
	return path, path != ""
}

// shellArgs returns the arguments that the head of guardian.sh describes.
func (g *guardian) shellArgs() []string {
	marker := ""
	if g.backend.abilities().procfs {
		marker = g.marker
	}
	since := strconv.FormatUint(uint64(g.since), 10)
	return []string{"sh", "-c", `eval "$SCRIPT"`, "toolparity-guardian", marker, since}
}

func (g *guardian) replaceWhenGone(shell *guardianShell) {
	defer close(shell.gone)
	started := time.Now()
	shell.process.wait()
	shell.process.forget()

	g.mu.Lock()
	defer g.mu.Unlock()
	if g.shell != shell {
		return // it was dismissed
	}
	_ = shell.stdin.Close()
	g.shell = nil
	time.AfterFunc(restartInterval-time.Since(started), g.restart)
}

func (g *guardian) restart() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.table.isOpen() {
		return // it was dismissed meanwhile
	}
	if g.shell != nil {
		return // the start of a job has replaced it already
	}
	if err := g.startShell(); err != nil {
		time.AfterFunc(restartRetry, g.restart)
	}
}
