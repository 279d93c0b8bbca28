package shells

import (
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/shells/internal/proc"
)

// A job is a command that was started, in the foreground or the background.
// One lock, its output's, covers its state too: a reader that sees it ended
// has all of its output.
type job struct {
	output
	registry *Registry
	command  string
	started  time.Time
	process  *proc.Job
	done     chan struct{} // closed when the job has ended

	id       string // empty for a foreground command
	killed   bool   // a stop has begun, and will end the job itself
	exitCode int
}

// claim marks a running job as killed, and reports whether this call did.
func (j *job) claim() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.sealed || j.killed {
		return false
	}
	j.killed = true
	return true
}

// stop returns once nothing of the job is left, and reports whether it was
// this call that ended it.
func (j *job) stop() bool {
	if !j.claim() {
		<-j.done
		j.process.Stop()
		return false
	}
	j.process.Stop()
	j.registry.end(j, j.process.ExitCode(), true)
	return true
}

func (j *job) info() Info {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.infoLocked()
}

func (j *job) infoLocked() Info {
	return Info{ID: j.id, Command: j.command, Started: j.started, Running: !j.sealed, ExitCode: j.exitCode, Killed: j.sealed && j.killed}
}

// status gives the job's state in the terms of the tools.
func (i Info) status() (status tools.ShellStatus, text string, exitCode *int) {
	switch {
	case i.Running:
		return tools.ShellStatusRunning, tools.BashOutputRunningText(), nil
	case i.Killed:
		return tools.ShellStatusKilled, tools.BashOutputKilledText(), nil
	}
	return tools.ShellStatusExited, tools.BashOutputExitedText(i.ExitCode), &i.ExitCode
}
