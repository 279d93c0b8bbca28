package wrongport

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
)

// A job is one background command. It has three processes of ours:
//
//   - The shell runs the command.
//   - The leader exits at once, but leads the job's process group. It is not
//     waited for until the job is released, so the group's id cannot be reused.
//   - The guardian stops the group if the driver dies.
type job struct {
	variant variant
	grace   time.Duration // between SIGTERM and SIGKILL
	shell   *exec.Cmd
	output  *os.File // our end of the shell's stdout and stderr

	shellExited event
	outputEnded event
	allGone     event // every process of the job

	mu       sync.Mutex
	state    driver.Shell
	unread   []byte
	leader   *exec.Cmd
	guardian *exec.Cmd
	files    []io.Closer // to close when the job is released
}

// An event is closed when something has happened.
type event chan struct{}

func (e event) hasHappened() bool {
	select {
	case <-e:
		return true
	default:
		return false
	}
}

func (e event) awaitAtMost(limit time.Duration) {
	select {
	case <-e:
	case <-time.After(limit):
	}
}

func (j *job) info() driver.Shell {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.state
}

// watch follows the job from its start until it is released.
func (j *job) watch() {
	_ = j.shell.Wait()
	close(j.shellExited)

	// A job has ended when its output has.
	switch j.variant {
	case losesLastOutput: // which does not wait at all
	case endsWithShell:
		j.outputEnded.awaitAtMost(5 * time.Millisecond)
	default:
		<-j.outputEnded
	}
	j.noteEnd()

	<-j.allGone
	<-j.outputEnded
	j.release()
}

func (j *job) noteEnd() {
	const (
		killedBySignal  = -1
		firstSignalCode = 129
		lastSignalCode  = 159
	)
	code := j.shell.ProcessState.ExitCode()
	looksLikeSignal := code >= firstSignalCode && code <= lastSignalCode
	if j.variant == guessesSignals && looksLikeSignal {
		code = killedBySignal
	}

	j.mu.Lock()
	defer j.mu.Unlock()
	j.state.ExitCode = code
	// A job that is being killed counts as running until its stop is over.
	if !j.state.Killed {
		j.state.Running = false
	}
}

// release ends the job's group for real, and frees all that the job holds. It
// may be called again.
func (j *job) release() {
	j.signalGroup(syscall.SIGKILL)

	j.mu.Lock()
	defer j.mu.Unlock()
	if j.guardian != nil {
		_ = j.guardian.Process.Kill()
		_ = j.guardian.Wait()
		j.guardian = nil
	}
	if j.leader != nil {
		_ = j.leader.Wait()
		j.leader = nil
	}
	for _, f := range j.files {
		_ = f.Close()
	}
	j.files = nil
}
