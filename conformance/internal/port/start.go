package port

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/rpc"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

// A Setup is an unusual way to start a driver. Both fields are optional.
type Setup struct {
	Prelude string                // what the driver's shell runs first
	Start   func(*exec.Cmd) error // stands in for the command's own Start
}

// script returns what the driver's shell runs.
func (s Setup) script(command string) string {
	if s.Prelude == "" {
		return command
	}
	return s.Prelude + " || exit\n" + command
}

func (s Setup) start(cmd *exec.Cmd) error {
	if s.Start == nil {
		return cmd.Start()
	}
	return s.Start(cmd)
}

// startCommand runs the pool's command, and returns once it has answered hello.
func (p *Pool) startCommand(ctx context.Context, setup Setup) (Driver, error) {
	area, err := p.Scratch()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command("sh", "-c", setup.script(p.Command))
	cmd.SysProcAttr = system.NewSession()
	cmd.Env = append(os.Environ(), area.Mark())

	d, err := startChild(cmd, setup)
	if err != nil {
		return nil, fault.Trouble("the runner could not start a driver: %w", err)
	}
	if err := d.greet(ctx, p.Spec, p.Timeout); err != nil {
		d.Kill()
		if log := strings.TrimSpace(d.Stderr()); log != "" {
			err = fmt.Errorf("%w\nits stderr:\n%s", err, log)
		}
		return nil, fmt.Errorf("the driver did not start: %w", err)
	}
	return d, nil
}

// startChild starts cmd with a pipe on each of its three streams.
func startChild(cmd *exec.Cmd, setup Setup) (*childDriver, error) {
	pipes, err := openPipes()
	if err != nil {
		return nil, err
	}
	cmd.Stdin = pipes.stdin.reader
	cmd.Stdout = pipes.stdout.writer
	cmd.Stderr = pipes.stderr.writer
	defer pipes.closeChildEnds()
	if err := setup.start(cmd); err != nil {
		pipes.closeOwnEnds()
		return nil, err
	}

	d := &childDriver{
		logEnded: make(chan struct{}),
		client:   rpc.NewClient(pipes.stdout.reader, pipes.stdin.writer),
		cmd:      cmd,
		stdin:    pipes.stdin.writer,
		stdout:   pipes.stdout.reader,
		exited:   context.Background(), // never done; greet replaces it
	}
	go d.collectLog(pipes.stderr.reader)
	return d, nil
}

func (d *childDriver) collectLog(stderr *os.File) {
	_, _ = io.Copy(&d.tailLog, stderr)
	closeAll(stderr)
	close(d.logEnded)
}

type pipe struct {
	reader, writer *os.File
}

type standardPipes struct {
	stdin, stdout, stderr pipe
}

func openPipes() (*standardPipes, error) {
	pipes := &standardPipes{}
	for _, p := range []*pipe{&pipes.stdin, &pipes.stdout, &pipes.stderr} {
		reader, writer, err := os.Pipe()
		if err != nil {
			pipes.closeChildEnds()
			pipes.closeOwnEnds()
			return nil, err
		}
		*p = pipe{reader: reader, writer: writer}
	}
	return pipes, nil
}

func (p *standardPipes) closeChildEnds() { closeAll(p.stdin.reader, p.stdout.writer, p.stderr.writer) }

func (p *standardPipes) closeOwnEnds() { closeAll(p.stdin.writer, p.stdout.reader, p.stderr.reader) }

// closeAll also takes files that are nil or already closed.
func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}
