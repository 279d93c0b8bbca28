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
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// A Setup is an unusual way to start a driver. Both fields are optional.
type Setup struct {
	Prelude string                // what the driver's shell runs first
	Start   func(*exec.Cmd) error // stands in for the command's own Start
}

// GetFresh returns a new driver.
func (p *Pool) GetFresh(ctx context.Context, setup Setup) (*Driver, error) {
	area, err := p.Scratch()
	if err != nil {
		return nil, err
	}
	command := p.Command
	if setup.Prelude != "" {
		command = setup.Prelude + " || exit\n" + command
	}
	if setup.Start == nil {
		setup.Start = (*exec.Cmd).Start
	}
	d := &Driver{cmd: exec.Command("sh", "-c", command), logEnded: make(chan struct{}), exited: context.Background()}
	d.cmd.SysProcAttr = system.NewSession()
	d.cmd.Env = append(os.Environ(), area.Mark())
	if err := d.spawn(setup.Start); err != nil {
		return nil, fault.Trouble("the runner could not start a driver: %w", err)
	}
	exited := watchExit(d.cmd.Process.Pid)
	if err := p.greet(ctx, d, exited); err != nil {
		d.Kill()
		if log := strings.TrimSpace(d.Stderr()); log != "" {
			err = fmt.Errorf("%w\nits stderr:\n%s", err, log)
		}
		return nil, fmt.Errorf("the driver did not start: %w", err)
	}
	return d, nil
}

func (d *Driver) spawn(start func(*exec.Cmd) error) (err error) {
	var reads, writes [3]*os.File
	for i := range reads {
		if reads[i], writes[i], err = os.Pipe(); err != nil {
			closeAll(slices.Concat(reads[:], writes[:])...)
			return err
		}
	}
	d.cmd.Stdin, d.cmd.Stdout, d.cmd.Stderr = reads[0], writes[1], writes[2]
	defer closeAll(reads[0], writes[1], writes[2])
	if err := start(d.cmd); err != nil {
		closeAll(writes[0], reads[1], reads[2])
		return err
	}
	d.stdin, d.stdout = writes[0], reads[1]
	d.client = driver.NewClient(d.stdout, d.stdin)
	go func() {
		defer close(d.logEnded)
		defer closeAll(reads[2])
		_, _ = io.Copy(&d.log, reads[2])
	}()
	return nil
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}

// An exit is the end of a driver's command.
type exit struct {
	now     context.Context // ends with the command
	settled context.Context // ends when its last output has had the time to arrive
}

func watchExit(pid int) exit {
	now, noteExit := context.WithCancel(context.Background())
	settled, settle := context.WithCancel(context.Background())
	go func() {
		if system.AwaitExit(pid) == nil {
			noteExit()
			time.AfterFunc(lastWords, settle)
		}
	}()
	return exit{now, settled}
}

func (p *Pool) greet(ctx context.Context, d *Driver, exited exit) error {
	hello := d.Send("hello", map[string]any{"protocol": driver.Protocol})
	result, err := d.Wait(ctx, hello, 2*p.Timeout)
	// A command may leave the driver running and exit. Such an exit is no crash.
	if exited.now.Err() == nil || err != nil {
		d.exited = exited.settled
	}
	if errors.Is(err, ErrNoReply) {
		return d.explainSilence(ctx, hello, err)
	}
	if err != nil {
		return fmt.Errorf("hello: %w", err)
	}
	var value any
	_ = json.Unmarshal(result, &value) // the client has checked that it is JSON
	if err := p.Spec.CheckProtocol("helloResult", value); err != nil {
		return fault.New(report.Breach, "its reply to hello does not fit protocol %d: %w", driver.Protocol, err)
	}
	if err := json.Unmarshal(result, &d.Hello); err != nil {
		return fault.New(report.Breach, "hello: %w", err)
	}
	return nil
}

func (d *Driver) explainSilence(ctx context.Context, hello *driver.Request, silence error) error {
	if d.exited.Err() != nil {
		return fmt.Errorf("hello: %w", d.crash())
	}
	// A reply that sat in a buffer comes out when the driver exits.
	closeAll(d.stdin)
	if _, err := d.Wait(ctx, hello, time.Second); err == nil {
		return fault.New(report.Breach, "its reply to hello came only when it exited: flush stdout after every line, and read stdin line by line")
	}
	return fmt.Errorf("hello: %w; a driver reads stdin line by line, ends each reply with a newline and flushes stdout", silence)
}
