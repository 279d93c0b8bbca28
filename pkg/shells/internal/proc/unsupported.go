//go:build !unix

package proc

import (
	"context"
	"errors"
	"time"
)

// Supported reports whether this system can run jobs.
const Supported = false

// A Supervisor starts no job on this system.
type Supervisor struct{}

// A Job never exists on this system.
type Job struct{}

// NewSupervisor returns a supervisor that refuses every command.
func NewSupervisor(bool) *Supervisor { return &Supervisor{} }

// Start fails.
func (*Supervisor) Start(Command) (*Job, error) { return nil, errors.ErrUnsupported }

// PrepareStopAll has nothing to stop.
func (*Supervisor) PrepareStopAll() func() { return func() {} }

// Exited is never reached.
func (*Job) Exited() <-chan struct{} { return nil }

// ExitCode is never reached.
func (*Job) ExitCode() int { return -1 }

// Flush is never reached.
func (*Job) Flush() {}

// Stop is never reached.
func (*Job) Stop() {}

// WriteStdin is never reached.
func (*Job) WriteStdin(context.Context, string, bool, time.Duration) (int, error) {
	return 0, ErrNoStdin
}
