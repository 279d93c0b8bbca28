//go:build unix

package proc

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

//go:embed guardian.sh
var guardianScript string

const (
	slotSize = 96

	// restartPause keeps a guardian that cannot live from becoming a busy loop.
	restartPause = 100 * time.Millisecond
)

// A guardian is a small shell that stops the jobs if the host dies. It sleeps
// on a pipe that only the host holds, and reads the table of jobs only when
// that pipe closes, so a job's start and end cost it nothing.
//
// Its methods must be called with mu held.
type guardian struct {
	mu     *sync.Mutex
	can    facilities
	marker string
	since  uint64

	table     *os.File // lines of slotSize bytes; the first holds the grace
	grace     time.Duration
	slots     int
	freeSlots []int

	process  *child
	lifeline *os.File
	gone     chan struct{}
}

// ensure has a guardian running. It will allow the shortest grace it was told.
func (g *guardian) ensure(grace time.Duration) error {
	if g.table == nil {
		table, err := newScratchFile()
		if err != nil {
			return err
		}
		g.table, g.grace, g.slots, g.freeSlots = table, 0, 1, nil
	}
	if g.grace == 0 || grace < g.grace {
		g.grace = grace
		g.write(0, fmt.Sprintf("%.3f", grace.Seconds()))
	}
	if g.process != nil {
		return nil
	}
	return g.start()
}

func (g *guardian) start() error {
	sh, err := exec.LookPath("/bin/sh")
	if err != nil {
		if sh, _ = exec.LookPath("sh"); sh == "" {
			return nil // an image with some other interpreter only: its jobs go unguarded
		}
	}
	null, err := unix.Open(os.DevNull, unix.O_WRONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(null)
	lifeline, fds, err := openPipe(1)
	if err != nil {
		return err
	}
	defer unix.Close(fds[0])
	marker := ""
	if g.can.procfs {
		marker = g.marker
	}
	// The script travels in the environment to keep it out of process listings.
	args := []string{"sh", "-c", `eval "$SCRIPT"`, "toolparity-guardian", marker, strconv.FormatUint(g.since, 10)}
	env := []string{"SCRIPT=" + guardianScript, "LC_ALL=C", "PATH=/usr/bin:/bin:" + os.Getenv("PATH")}
	process, err := startChild(g.can, sh, args, env, "/", []uintptr{uintptr(fds[0]), uintptr(null), uintptr(null), g.table.Fd()})
	if err != nil {
		_ = lifeline.Close()
		return err
	}
	g.process, g.lifeline, g.gone = process, lifeline, make(chan struct{})
	go g.replaceWhenGone(process, g.gone)
	return nil
}

func (g *guardian) replaceWhenGone(process *child, gone chan struct{}) {
	defer close(gone)
	started := time.Now()
	process.wait()
	process.forget()
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.process != process {
		return // dismissed
	}
	_ = g.lifeline.Close()
	g.process = nil
	time.AfterFunc(restartPause-time.Since(started), g.restart)
}

func (g *guardian) restart() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.table != nil && g.process == nil && g.start() != nil {
		time.AfterFunc(10*restartPause, g.restart)
	}
}

// dismiss tells the guardian to leave. The channel, if any, closes when it has.
func (g *guardian) dismiss() <-chan struct{} {
	if g.table != nil {
		_ = g.table.Close()
		g.table = nil
	}
	if g.process == nil {
		return nil
	}
	_, _ = g.lifeline.WriteString("\n")
	_ = g.lifeline.Close()
	g.process = nil
	return g.gone
}

func (g *guardian) allocate() (slot int) {
	if last := len(g.freeSlots) - 1; last >= 0 {
		slot, g.freeSlots = g.freeSlots[last], g.freeSlots[:last]
		return slot
	}
	g.slots++
	return g.slots - 1
}

// record writes a job's line, in the form that guardian.sh reads.
func (g *guardian) record(j *Job, reaped bool) {
	g.write(j.slot, fmt.Sprintf("%d %t %t %d %d", j.shell.pid, reaped, j.hunted, j.outlet.inode, j.born))
}

func (g *guardian) free(slot int) {
	g.write(slot, "")
	g.freeSlots = append(g.freeSlots, slot)
}

func (g *guardian) write(slot int, line string) {
	_, _ = g.table.WriteAt(fmt.Appendf(nil, "%-*s\n", slotSize-1, line), int64(slot)*slotSize)
}

func newUnlinkedFile() (*os.File, error) {
	f, err := os.CreateTemp("", "toolparity-jobs-")
	if err == nil {
		_ = os.Remove(f.Name())
	}
	return f, err
}
