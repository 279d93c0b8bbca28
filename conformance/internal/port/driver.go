// Package port starts driver processes, shakes hands with them and lends them
// to scenarios. It tells a driver's crash, hang and breach of the protocol apart.
package port

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

const (
	// exitPatience lets a driver stop its jobs, with the default grace.
	exitPatience = 3 * time.Second

	// lastWords is how long the output of a driver that has exited may take to arrive.
	lastWords = 250 * time.Millisecond
)

// ErrNoReply is in the fault of a request that ran out of time.
var ErrNoReply = errors.New("no reply")

// A Driver is a running driver process.
type Driver struct {
	Hello driver.Hello

	client        *driver.Client
	cmd           *exec.Cmd
	stdin, stdout *os.File
	log           log
	logEnded      chan struct{}

	// exited ends soon after the command has exited. Its output cannot tell
	// that, because a child may hold it open.
	exited context.Context

	spoilt  atomic.Bool
	retired bool
	ending  sync.Once
}

// Has reports whether the driver declares a capability.
func (d *Driver) Has(capability string) bool {
	return slices.Contains(d.Hello.Capabilities, capability)
}

// Send sends a request, whose params must be plain JSON values.
func (d *Driver) Send(method string, params map[string]any) *driver.Request {
	if params == nil {
		params = map[string]any{}
	}
	request, err := d.client.Send(method, params)
	if err != nil {
		panic(err) // plain JSON values always encode
	}
	return request
}

// Wait returns the result of a request. After any error but the driver's own
// reply, the driver is not lent out again.
func (d *Driver) Wait(ctx context.Context, request *driver.Request, timeout time.Duration) (json.RawMessage, error) {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	defer context.AfterFunc(d.exited, cancel)()
	result, err := request.Wait(limited)
	if err == nil {
		return result, nil
	}
	if _, isReply := errors.AsType[*driver.Error](err); isReply {
		return nil, fault.New(report.Breach, "%w", err)
	}
	d.Spoil()
	switch breach := d.Breach(); {
	case ctx.Err() != nil:
		return nil, fault.Trouble("%w", ctx.Err())
	case breach != nil:
		return nil, breach
	case d.client.Err() != nil || d.exited.Err() != nil:
		return nil, d.crash()
	}
	return nil, fault.New(report.Hang, "%w within %s", ErrNoReply, timeout).SeenAs(ErrNoReply.Error())
}

func (d *Driver) crash() error {
	if d.exited.Err() != nil {
		d.Kill() // only its children are left
	}
	d.Stop()
	return fault.New(report.Crash, "the driver exited without replying (%s)", d.cmd.ProcessState)
}

// Breach returns how the driver broke the protocol, other than by exiting.
func (d *Driver) Breach() error {
	err := d.client.Err()
	if err == nil || errors.Is(err, driver.ErrClosed) || errors.Is(err, os.ErrClosed) {
		return nil
	}
	// The whole message quotes the line, whose id differs between runs.
	rule := err
	for errors.Unwrap(rule) != nil {
		rule = errors.Unwrap(rule)
	}
	return fault.New(report.Breach, "%w", err).SeenAs(rule.Error())
}

// Spoil keeps the driver from being lent out again.
func (d *Driver) Spoil() { d.spoilt.Store(true) }

// Retire marks a driver that works, but is not like the others, for one use.
func (d *Driver) Retire() { d.retired = true }

// Session returns the id of the driver's session.
func (d *Driver) Session() int { return d.cmd.Process.Pid }

// Usable reports whether the driver has kept to the protocol so far.
func (d *Driver) Usable() bool { return !d.spoilt.Load() && d.Breach() == nil && !d.HasExited() }

// HasExited reports whether the driver's command or its output has ended.
func (d *Driver) HasExited() bool {
	return d.exited.Err() != nil || errors.Is(d.client.Err(), driver.ErrClosed)
}

// Stop ends the driver's input, gives it time to close its toolkit, and kills
// whatever is left of its process group.
func (d *Driver) Stop() { d.end(exitPatience) }

// Kill sends SIGKILL to the driver's process group, as a crash would end it.
func (d *Driver) Kill() { d.end(0) }

func (d *Driver) end(patience time.Duration) {
	d.Spoil()
	d.ending.Do(func() {
		if patience > 0 {
			closeAll(d.stdin)
			if d.client.Err() != nil {
				closeAll(d.stdout) // nobody reads it, and the driver must not block on it
			}
			d.awaitLogEnd(patience)
		}
		_ = system.SignalGroup(d.cmd.Process, syscall.SIGKILL)
		_ = d.cmd.Wait()
		closeAll(d.stdin, d.stdout)
		d.awaitLogEnd(100 * time.Millisecond)
	})
}

func (d *Driver) awaitLogEnd(patience time.Duration) {
	select {
	case <-d.logEnded:
	case <-d.exited.Done():
	case <-time.After(patience):
	}
}

// Stderr returns the end of what the driver has logged since it was lent out.
func (d *Driver) Stderr() string { return d.log.last(shownLogBytes) }

// WholeLog is [Driver.Stderr] with as much as is kept, which is 16 MiB.
func (d *Driver) WholeLog() string { return d.log.last(keptLogBytes) }
