package wrongport

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/tool"
)

// A registry holds the simple background jobs. It is both the handler of the
// shell tools and the host's [driver.Registry].
type registry struct {
	variant variant
	options tools.Options

	// Foreground commands go to the right port.
	rightTools    *tool.Toolkit
	rightRegistry driver.Registry

	mu   sync.Mutex
	jobs []*job
}

// tools returns the shell tools, with r as their handler.
func (r *registry) tools() []tool.Tool {
	on := tools.Switches{Background: true}
	return []tool.Tool{tools.NewBash(r, on), tools.NewBashOutput(r, on), tools.NewKillShell(r, on)}
}

func (r *registry) allJobs() []*job {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.jobs)
}

// find returns nil for an unknown id.
func (r *registry) find(id string) *job {
	for _, j := range r.allJobs() {
		if j.info().ID == id {
			return j
		}
	}
	return nil
}

func (r *registry) Bash(ctx context.Context, in tools.BashArgs) (tools.BashResult, error) {
	inBackground := in.RunInBackground != nil && *in.RunInBackground
	if !inBackground {
		return tools.CallBash(ctx, r.rightTools, in)
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	id := fmt.Sprint("bg", len(r.jobs)+1)
	j, err := startJob(r.variant, r.options, id, in)
	if err != nil {
		return tools.BashResult{}, err
	}
	r.jobs = append(r.jobs, j)
	metadata := tools.BashMetadata{BackgroundID: &id, Shell: new("sh -c")}
	return tools.BashStarted(id).With(metadata), nil
}

// A status is the state of a job, as the tools tell it.
type status struct {
	name     tools.ShellStatus // for the metadata
	text     string            // for the output
	exitCode *int              // nil unless it has exited by itself
}

func statusOf(s driver.Shell) status {
	switch {
	case s.Running:
		return status{name: tools.ShellStatusRunning, text: tools.BashOutputRunningText()}
	case s.Killed:
		return status{name: tools.ShellStatusKilled, text: tools.BashOutputKilledText()}
	default:
		return status{name: tools.ShellStatusExited, text: tools.BashOutputExitedText(s.ExitCode), exitCode: &s.ExitCode}
	}
}

func (r *registry) BashOutput(_ context.Context, in tools.BashOutputArgs) (tools.BashOutputResult, error) {
	j := r.find(in.ID)
	if j == nil {
		return tools.BashOutputUnknownID(in.ID), nil
	}
	// The status comes first, so that a read which tells of the end has all output.
	info := j.info()
	output := j.takeOutput(info)
	s := statusOf(info)
	metadata := tools.BashOutputMetadata{ID: &in.ID, Status: &s.name, ExitCode: s.exitCode}
	return tools.BashOutputRead(output, s.text).With(metadata), nil
}

func (r *registry) KillShell(_ context.Context, in tools.KillShellArgs) (tools.KillShellResult, error) {
	j := r.find(in.ID)
	if j == nil {
		return tools.KillShellUnknownID(in.ID), nil
	}
	before := j.info()
	j.stop()

	metadata := tools.KillShellMetadata{ID: &in.ID, Killed: &before.Running}
	if before.Running {
		return tools.KillShellKilled(in.ID).With(metadata), nil
	}
	return tools.KillShellAlreadyEnded(in.ID, statusOf(before).text).With(metadata), nil
}

func (r *registry) List() []driver.Shell {
	var list []driver.Shell
	for _, j := range r.allJobs() {
		list = append(list, j.info())
	}
	return list
}

func (r *registry) Kill(id string) error {
	j := r.find(id)
	if j == nil {
		return fmt.Errorf("no background shell %q", id)
	}
	j.stop()
	return nil
}

func (r *registry) CloseAll() {
	var stops sync.WaitGroup
	stops.Go(r.rightRegistry.CloseAll)
	for _, j := range r.allJobs() {
		stops.Go(j.stop)
	}
	stops.Wait()
}

// Close cleans up whatever the fault is: a wrong port must not really leak.
func (r *registry) Close() error {
	for _, j := range r.allJobs() {
		j.release()
	}
	return r.rightRegistry.Close()
}
