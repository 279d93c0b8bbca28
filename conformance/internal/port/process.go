package port

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/rpc"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

const (
	// timeToExit lets a driver stop its jobs, with the default grace.
	timeToExit = 3 * time.Second

	// timeForLastLog is how long the stderr of a killed driver may take to end.
	timeForLastLog = 100 * time.Millisecond
)

// A childDriver is a [Driver] that runs as a child of this process, in a session
// of its own.
type childDriver struct {
	tailLog
	logEnded chan struct{} // closed when stderr has ended

	hello  driver.Hello
	client *rpc.Client
	cmd    *exec.Cmd
	stdin  *os.File
	stdout *os.File

	// exited is done soon after the command has exited. The end of its output
	// cannot tell that, because a child of the driver may hold the output open.
	exited context.Context

	unusable atomic.Bool
	endOnce  sync.Once
}

func (d *childDriver) Hello() driver.Hello { return d.hello }

func (d *childDriver) Send(method string, params map[string]any) *rpc.Request {
	if params == nil {
		params = map[string]any{}
	}
	request, err := d.client.Send(method, params)
	if err != nil {
		panic(err) // plain JSON values always encode
	}
	return request
}

func (d *childDriver) Wait(ctx context.Context, request *rpc.Request, timeout time.Duration) (json.RawMessage, error) {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	stopWatching := context.AfterFunc(d.exited, cancel)
	defer stopWatching()

	result, err := request.Wait(limited)
	if err == nil {
		return result, nil
	}
	if _, isErrorReply := errors.AsType[*rpc.Error](err); isErrorReply {
		return nil, fault.New(report.Breach, "%w", err)
	}
	d.MarkUnusable()
	return nil, d.whyNoReply(ctx, timeout)
}

// whyNoReply returns the fault of a wait that ended without a reply.
func (d *childDriver) whyNoReply(ctx context.Context, timeout time.Duration) error {
	if err := ctx.Err(); err != nil {
		return fault.Trouble("%w", err) // the run was interrupted
	}
	if breach := d.Breach(); breach != nil {
		return breach
	}
	if d.client.Err() != nil || d.commandHasExited() {
		return d.endAfterCrash()
	}
	return fault.New(report.Hang, "%w within %s", ErrNoReply, timeout).SeenAs(ErrNoReply.Error())
}

// endAfterCrash ends what is left of the driver, and returns a fault that says
// how it exited.
func (d *childDriver) endAfterCrash() error {
	if d.commandHasExited() {
		d.Kill() // only its children are left
	} else {
		d.Stop()
	}
	return fault.New(report.Crash, "the driver exited without replying (%s)", d.cmd.ProcessState)
}

func (d *childDriver) Breach() error {
	err := d.client.Err()
	if err == nil {
		return nil
	}
	// The driver has closed its output, or we have.
	if errors.Is(err, rpc.ErrClosed) || errors.Is(err, os.ErrClosed) {
		return nil
	}
	// The whole message quotes the line, whose id differs between runs. The
	// innermost error names only the rule that was broken.
	return fault.New(report.Breach, "%w", err).SeenAs(innermost(err).Error())
}

func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

func (d *childDriver) Usable() bool {
	return !d.unusable.Load() && d.Breach() == nil && !d.HasExited()
}

func (d *childDriver) MarkUnusable() { d.unusable.Store(true) }

// Session is the driver's process id, because the driver leads its session.
func (d *childDriver) Session() int { return d.cmd.Process.Pid }

func (d *childDriver) HasExited() bool {
	return d.commandHasExited() || errors.Is(d.client.Err(), rpc.ErrClosed)
}

func (d *childDriver) commandHasExited() bool { return d.exited.Err() != nil }

func (d *childDriver) Stop() {
	d.MarkUnusable()
	d.endOnce.Do(func() {
		d.askToExit()
		d.killGroup()
	})
}

func (d *childDriver) Kill() {
	d.MarkUnusable()
	d.endOnce.Do(d.killGroup)
}

// askToExit ends the driver's input, and gives it time to act on that.
func (d *childDriver) askToExit() {
	closeAll(d.stdin)
	if d.client.Err() != nil {
		closeAll(d.stdout) // nobody reads it, and the driver must not block on it
	}
	d.awaitEnd(timeToExit)
}

// killGroup signals before it waits, because until then the group's id cannot
// be given to another process.
func (d *childDriver) killGroup() {
	_ = system.SignalGroup(d.cmd.Process, syscall.SIGKILL)
	_ = d.cmd.Wait()
	closeAll(d.stdin, d.stdout)
	d.awaitEnd(timeForLastLog)
}

// awaitEnd returns when the driver's stderr or its command has ended.
func (d *childDriver) awaitEnd(limit time.Duration) {
	select {
	case <-d.logEnded:
	case <-d.exited.Done():
	case <-time.After(limit):
	}
}
