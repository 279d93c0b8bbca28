package shells

import (
	"sync"
	"time"

	"github.com/toolparity/toolparity/pkg/internal/launcher"
)

// A state is where a job is in its life. There are two ways through:
//
//	running → exited
//	running → stopping → killed
//
// A shell that exits during a stop does not end its job, because the job's other
// processes may still be there. The stop does, when it is complete.
type state int

const (
	stateRunning state = iota
	stateExited
	stateStopping
	stateKilled
)

func (s state) hasEnded() bool { return s == stateExited || s == stateKilled }

// A job is a command that was started, in the foreground or the background.
type job struct {
	command string
	done    chan struct{} // closed when the job has ended

	// The registry sets these.
	process *launcher.Job
	started time.Time
	id      string // empty for a foreground command

	// One lock covers state and output, so a reader that sees the job ended has
	// all of its output. It is taken after the registry's.
	mu        sync.Mutex
	state     state
	exitCode  int
	output    output
	newOutput chan struct{} // closed when more output comes; nil while nobody waits
}

func newJob(command string, out output) *job {
	return &job{command: command, output: out, done: make(chan struct{})}
}

// Receive implements [launcher.Sink].
func (j *job) Receive(scratch []byte, read func([]byte) int) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.state.hasEnded() {
		read(scratch) // from a process that the job left behind; nobody will ask for it
		return
	}
	j.output.receive(scratch, read)
	if j.newOutput != nil {
		close(j.newOutput)
		j.newOutput = nil
	}
}

// A reading is a job's unread output, and the job's state at the same moment.
type reading struct {
	text         string
	droppedBytes *int // nil if none were
	info         Info
}

// takeOutput returns the unread output, which then counts as read.
func (j *job) takeOutput() reading {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.state.hasEnded() {
		j.output.finish()
	}
	text, droppedBytes := j.output.take()
	return reading{text: text, droppedBytes: droppedBytes, info: j.infoLocked()}
}

// A preview is the unread output of a job that has not ended.
type preview struct {
	text     string
	outdated <-chan struct{} // closed when more output comes
}

// peekOutput leaves the output unread. It gives no preview of an ended job.
func (j *job) peekOutput() (p preview, running bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.state.hasEnded() {
		return preview{}, false
	}
	if j.newOutput == nil {
		j.newOutput = make(chan struct{})
	}
	return preview{text: j.output.peek(), outdated: j.newOutput}, true
}

// beginStop reports whether the job was running. If so, the caller must stop its
// processes and then call markKilled.
func (j *job) beginStop() (began bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.state != stateRunning {
		return false
	}
	j.state = stateStopping
	return true
}

func (j *job) info() Info {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.infoLocked()
}

// infoLocked needs j.mu held.
func (j *job) infoLocked() Info {
	return Info{
		ID:       j.id,
		Command:  j.command,
		Started:  j.started,
		Running:  !j.state.hasEnded(),
		ExitCode: j.exitCode,
		Killed:   j.state == stateKilled,
	}
}
