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

// A registry runs background jobs as simply as passes most scenarios, but for
// its fault. Foreground commands go to the right port.
type registry struct {
	fault      string
	options    tools.Options
	right      *tool.Toolkit
	foreground driver.Registry

	mu   sync.Mutex
	jobs []*job
}

func (r *registry) all() []*job {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.jobs)
}

func (r *registry) find(id string) *job {
	for _, j := range r.all() {
		if j.info().ID == id {
			return j
		}
	}
	return nil
}

func (r *registry) Bash(ctx context.Context, in tools.BashArgs) (tools.BashResult, error) {
	if in.RunInBackground == nil || !*in.RunInBackground {
		return tools.CallBash(ctx, r.right, in)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	id := fmt.Sprint("bg", len(r.jobs)+1)
	j, err := start(r.fault, r.options, id, in)
	if err == nil {
		r.jobs = append(r.jobs, j)
	}
	return tools.BashStarted(id).With(tools.BashMetadata{BackgroundID: &id, Shell: new("sh -c")}), err
}

func status(s driver.Shell) (tools.ShellStatus, string, *int) {
	switch {
	case s.Running:
		return tools.ShellStatusRunning, tools.BashOutputRunningText(), nil
	case s.Killed:
		return tools.ShellStatusKilled, tools.BashOutputKilledText(), nil
	}
	return tools.ShellStatusExited, tools.BashOutputExitedText(s.ExitCode), &s.ExitCode
}

func (r *registry) BashOutput(_ context.Context, in tools.BashOutputArgs) (tools.BashOutputResult, error) {
	j := r.find(in.ID)
	if j == nil {
		return tools.BashOutputUnknownID(in.ID), nil
	}
	info := j.info()
	state, text, code := status(info)
	return tools.BashOutputRead(j.take(!info.Running), text).With(tools.BashOutputMetadata{ID: &in.ID, Status: &state, ExitCode: code}), nil
}

func (r *registry) KillShell(_ context.Context, in tools.KillShellArgs) (tools.KillShellResult, error) {
	j := r.find(in.ID)
	if j == nil {
		return tools.KillShellUnknownID(in.ID), nil
	}
	before := j.info()
	j.stop()
	result := tools.KillShellKilled(in.ID)
	if _, text, _ := status(before); !before.Running {
		result = tools.KillShellAlreadyEnded(in.ID, text)
	}
	return result.With(tools.KillShellMetadata{ID: &in.ID, Killed: &before.Running}), nil
}

func (r *registry) List() (list []driver.Shell) {
	for _, j := range r.all() {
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
	stops.Go(r.foreground.CloseAll)
	for _, j := range r.all() {
		stops.Go(j.stop)
	}
	stops.Wait()
}

// Close cleans up whatever the fault is: a wrong port must not really leak.
func (r *registry) Close() error {
	for _, j := range r.all() {
		j.release()
	}
	return r.foreground.Close()
}
