// Package proc starts commands as jobs and stops them whole: the shell, its
// process group and, on Linux, whatever left the group. docs/processes.md
// explains the mechanics.
package proc

import (
	"errors"
	"time"
)

// A Command describes a job to start.
type Command struct {
	Path string
	Args []string // with the program's name first
	Env  []string
	Dir  string

	Grace        time.Duration // between SIGTERM and SIGKILL
	KeepEscapees bool          // stop only the process group
	KeepStdin    bool          // give the job a pipe instead of an empty stdin

	// Output gets stdout and stderr, from one goroutine at a time.
	Output Sink

	// OnEnd is called once the shell has exited and the output has closed.
	OnEnd func(exitCode int)
}

// A Sink takes a job's output, and never blocks.
type Sink interface {
	// Receive calls read once, on scratch or on memory of its own, which saves a
	// flood from being copied twice.
	Receive(scratch []byte, read func([]byte) int)
}

// ErrNoStdin means that a job's stdin is not, or no longer, an open pipe.
var ErrNoStdin = errors.New("stdin is closed")

// MarkerPrefix starts the name of the environment variable by which a job's
// processes are recognised.
const MarkerPrefix = "TOOLPARITY_JOB_"
