package port

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/rpc"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

const (
	// timeForLastOutput is how long the output of a driver that has exited may
	// take to arrive.
	timeForLastOutput = 250 * time.Millisecond

	// timeToFlush is how long a silent driver gets to reply once its input has ended.
	timeToFlush = time.Second
)

// greet sends hello to a driver that has just been started, and keeps its reply.
func (d *childDriver) greet(ctx context.Context, s *spec.Spec, replyTimeout time.Duration) error {
	exit := watchExit(d.cmd.Process.Pid)
	request := d.Send("hello", map[string]any{"protocol": driver.Protocol})
	result, err := d.Wait(ctx, request, 2*replyTimeout) // the driver must start, too

	// A command may leave the driver running and exit. Such an exit is no crash.
	runsWithoutCommand := err == nil && exit.happened.Err() != nil
	if !runsWithoutCommand {
		d.exited = exit.outputArrived
	}

	if errors.Is(err, ErrNoReply) {
		return d.explainSilence(ctx, request, err)
	}
	if err != nil {
		return fmt.Errorf("hello: %w", err)
	}
	return d.readHello(s, result)
}

func (d *childDriver) readHello(s *spec.Spec, result json.RawMessage) error {
	var value any
	_ = json.Unmarshal(result, &value) // the client has checked that it is JSON
	if err := s.CheckProtocol("helloResult", value); err != nil {
		return fault.New(report.Breach, "its reply to hello does not fit protocol %d: %w", driver.Protocol, err)
	}
	if err := json.Unmarshal(result, &d.hello); err != nil {
		return fault.New(report.Breach, "hello: %w", err)
	}
	return nil
}

// explainSilence looks for the usual reasons why a new driver does not reply.
func (d *childDriver) explainSilence(ctx context.Context, hello *rpc.Request, silence error) error {
	if d.commandHasExited() {
		return fmt.Errorf("hello: %w", d.endAfterCrash())
	}
	// A reply that sat in a buffer comes out when the driver exits.
	closeAll(d.stdin)
	if _, err := d.Wait(ctx, hello, timeToFlush); err == nil {
		return fault.New(report.Breach, "its reply to hello came only when it exited: flush stdout after every line, and read stdin line by line")
	}
	return fmt.Errorf("hello: %w; a driver reads stdin line by line, ends each reply with a newline and flushes stdout", silence)
}

// An exitWatch tells of the end of a driver's command.
type exitWatch struct {
	happened      context.Context // done when the command has exited
	outputArrived context.Context // done when its last output has had the time to arrive
}

func watchExit(pid int) exitWatch {
	happened, noteExit := context.WithCancel(context.Background())
	outputArrived, noteOutput := context.WithCancel(context.Background())
	go func() {
		if system.AwaitExit(pid) == nil {
			noteExit()
			time.AfterFunc(timeForLastOutput, noteOutput)
		}
	}()
	return exitWatch{happened: happened, outputArrived: outputArrived}
}
