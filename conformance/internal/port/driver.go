// Package port starts driver processes, shakes hands with them and lends them
// to scenarios.
package port

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/spec"
)

const (
	// exitPatience lets a driver stop its jobs, with the default grace.
	exitPatience = 3 * time.Second
)

// ErrNoReply means that a driver let a request run out of time.
var ErrNoReply = errors.New("the driver timed out")

// A Driver is a running driver process.
type Driver struct {
	Hello driver.Hello

	client        *driver.Client
	cmd           *exec.Cmd
	stdin, stdout *os.File
	stderr        tail
	logEnded      chan struct{} // stands for the exit, which cannot be awaited without reaping
	spoilt        atomic.Bool
	retired       bool
	ending        sync.Once
}

func start(ctx context.Context, command string, launch func(*exec.Cmd) error, s *spec.Spec, timeout time.Duration) (*Driver, error) {
	d := &Driver{cmd: exec.Command("sh", "-c", command), logEnded: make(chan struct{})}
	d.cmd.SysProcAttr = system.NewSession()
	if err := d.spawn(launch); err != nil {
		return nil, fmt.Errorf("the driver did not start: %w", err)
	}
	d.client = driver.NewClient(d.stdout, d.stdin)
	if err := d.greet(ctx, s, 2*timeout); err != nil {
		d.Kill()
		if log := strings.TrimSpace(d.Stderr()); log != "" {
			err = fmt.Errorf("%w\nits stderr:\n%s", err, log)
		}
		return nil, fmt.Errorf("the driver did not start: %w", err)
	}
	return d, nil
}

func (d *Driver) spawn(launch func(*exec.Cmd) error) (err error) {
	var reads, writes [3]*os.File
	for i := range reads {
		if reads[i], writes[i], err = os.Pipe(); err != nil {
			closeAll(slices.Concat(reads[:], writes[:])...)
			return err
		}
	}
	d.cmd.Stdin, d.cmd.Stdout, d.cmd.Stderr = reads[0], writes[1], writes[2]
	defer closeAll(reads[0], writes[1], writes[2])
	if err := launch(d.cmd); err != nil {
		closeAll(writes[0], reads[1], reads[2])
		return err
	}
	d.stdin, d.stdout = writes[0], reads[1]
	go func() {
		defer close(d.logEnded)
		defer closeAll(reads[2])
		_, _ = io.Copy(&d.stderr, reads[2])
	}()
	return nil
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}

func (d *Driver) greet(ctx context.Context, s *spec.Spec, timeout time.Duration) error {
	hello := d.Send("hello", map[string]any{"protocol": driver.Protocol})
	result, err := d.Wait(ctx, hello, timeout)
	if errors.Is(err, ErrNoReply) {
		// A reply that sat in a buffer comes out when the driver exits.
		closeAll(d.stdin)
		if _, late := d.Wait(ctx, hello, time.Second); late == nil {
			return errors.New("its reply to hello came only when it exited: flush stdout after every line, and read stdin line by line")
		}
		return fmt.Errorf("hello: %w; a driver reads stdin line by line, ends each reply with a newline and flushes stdout", err)
	}
	if err != nil {
		return fmt.Errorf("hello: %w", err)
	}
	var value any
	if err := json.Unmarshal(result, &value); err != nil {
		return fmt.Errorf("hello: %w", err)
	}
	if err := s.CheckProtocol("helloResult", value); err != nil {
		return fmt.Errorf("its reply to hello does not fit protocol %d: %w", driver.Protocol, err)
	}
	return json.Unmarshal(result, &d.Hello)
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
	result, err := request.Wait(limited)
	var reply *driver.Error
	if err == nil || errors.As(err, &reply) {
		return result, err
	}
	d.Spoil()
	switch {
	case errors.Is(err, driver.ErrClosed):
		d.Stop()
		return nil, fmt.Errorf("the driver exited without replying (%s)", d.cmd.ProcessState)
	case ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("%w: no reply within %s", ErrNoReply, timeout)
	}
	return nil, err
}

// Spoil keeps the driver from being lent out again.
func (d *Driver) Spoil() { d.spoilt.Store(true) }

// Retire marks a driver that works, but is not like the others, for one use.
func (d *Driver) Retire() { d.retired = true }

// Session returns the id of the driver's session.
func (d *Driver) Session() int { return d.cmd.Process.Pid }

// Usable reports whether the driver has kept to the protocol so far.
func (d *Driver) Usable() bool { return !d.spoilt.Load() && d.client.Err() == nil }

// Fault returns how the driver broke the protocol, other than by exiting.
func (d *Driver) Fault() error {
	if err := d.client.Err(); !errors.Is(err, driver.ErrClosed) && !errors.Is(err, os.ErrClosed) {
		return err
	}
	return nil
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
	case <-time.After(patience):
	}
}

// Stderr returns the end of what the driver has logged since the last call.
func (d *Driver) Stderr() string { return d.stderr.take() }
