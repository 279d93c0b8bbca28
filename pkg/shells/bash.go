package shells

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
	"github.com/toolparity/toolparity/pkg/shells/internal/buffer"
	"github.com/toolparity/toolparity/pkg/shells/internal/plain"
	"github.com/toolparity/toolparity/pkg/shells/internal/proc"
)

// lingerTime is how long a foreground call waits, after its shell has exited,
// for children that still hold the output.
const lingerTime = 500 * time.Millisecond

// Bash implements [tools.BashHandler].
func (h *Handler) Bash(ctx context.Context, in tools.BashArgs) (tools.BashResult, error) {
	metadata := tools.BashMetadata{Shell: new(strings.Join(h.config.Shell, " "))}
	if ctx.Err() != nil {
		metadata.TimedOut, metadata.KilledTree = new(false), new(true)
		return tools.BashCancelled("").With(metadata), nil
	}
	j, err := h.start(in)
	if err != nil {
		return tools.BashResult{}, err
	}
	if args.Value(in.RunInBackground) {
		metadata.BackgroundID = new(j.id)
		return tools.BashStarted(j.id).With(metadata), nil
	}

	ms := cmp.Or(max(in.TimeoutOrDefault(), 0), tools.BashArgs{}.TimeoutOrDefault())
	timer := time.NewTimer(args.Duration(ms, time.Millisecond))
	defer timer.Stop()
	var timedOut, adopted bool
	select {
	case <-j.done:
	case <-j.process.Exited():
		timer.Reset(lingerTime)
		select {
		case <-j.done:
		case <-timer.C:
			j.process.Flush()
			h.registry.end(j, j.process.ExitCode(), false)
			<-j.done
		}
	case <-ctx.Done():
		j.stop()
	case <-timer.C:
		adopted = h.config.AutoBackground && h.registry.adopt(j, h.config.MaxJobs)
		timedOut = !adopted && j.stop()
	}

	j.mu.Lock()
	defer j.mu.Unlock()
	var text string
	text, metadata.DroppedBytes = j.take()
	switch {
	case adopted:
		metadata.BackgroundID = new(j.id)
		return tools.BashMovedToBackground(text, ms, j.id).With(metadata), nil
	case j.killed:
		metadata.TimedOut, metadata.KilledTree = &timedOut, new(true)
		if timedOut {
			return tools.BashTimedOut(ms, text).With(metadata), nil
		}
		return tools.BashCancelled(text).With(metadata), nil
	}
	metadata.ExitCode = new(j.exitCode)
	if j.exitCode != 0 {
		return tools.BashExited(text, j.exitCode).With(metadata), nil
	}
	return tools.BashSucceeded(text).With(metadata), nil
}

func (h *Handler) start(in tools.BashArgs) (*job, error) {
	background := args.Value(in.RunInBackground)
	switch {
	case !proc.Supported:
		return nil, fmt.Errorf("running commands is not supported on %s", runtime.GOOS)
	case strings.ContainsRune(in.Command, 0):
		return nil, errors.New(`the command contains a NUL byte, which no shell can take; write it as printf '\0'`)
	case background && h.config.Registry == nil:
		return nil, errors.New("run_in_background needs a registry")
	case args.Value(in.KeepStdin) && !background:
		return nil, errors.New("keep_stdin needs run_in_background")
	}
	dir, err := h.workspace.Dir(tools.BashName, args.Value(in.Workdir))
	if err != nil {
		return nil, err
	}
	path := h.shellPath
	if path == "" {
		if path, err = exec.LookPath(h.config.Shell[0]); err != nil {
			return nil, fmt.Errorf("cannot start the shell: %w", err)
		}
		if path, err = filepath.Abs(path); err != nil { // the command starts in another folder
			return nil, err
		}
	}

	j := &job{command: in.Command, done: make(chan struct{})}
	j.buffer = buffer.New(h.config.MaxOutputBytes)
	if h.config.Plain {
		j.filter = &plain.Filter{}
	}
	maxJobs := 0
	if background {
		maxJobs = h.config.MaxJobs
	}
	err = h.registry.start(j, proc.Command{
		Path:         path,
		Args:         append(slices.Clip(h.config.Shell), in.Command),
		Env:          h.environment(dir),
		Dir:          dir,
		Grace:        h.config.KillGrace,
		KeepEscapees: h.config.KeepEscapees,
		KeepStdin:    args.Value(in.KeepStdin),
	}, maxJobs)
	return j, explainStart(err, in.Command, path, dir)
}

// explainStart finds the cause of a failed start, for which the system gives
// only a number.
func explainStart(err error, command, shell, dir string) error {
	var errno syscall.Errno
	if !errors.As(err, &errno) {
		return err
	}
	if errno == syscall.E2BIG {
		return fmt.Errorf("the command is too long for this system (%d bytes); write it to a script file and run that", len(command))
	}
	// Going through the folder tests for the right to enter it, too.
	if _, statErr := os.Stat(dir + "/."); statErr != nil {
		return fmt.Errorf("cannot use workdir %s: %w", dir, workspace.Cause(statErr))
	}
	return fmt.Errorf("cannot start %s: %w", shell, err)
}
