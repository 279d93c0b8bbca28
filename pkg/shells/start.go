package shells

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/launcher"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// start turns the arguments of bash into a running job.
func (h *Handler) start(ctx context.Context, in tools.BashArgs) (*job, error) {
	if err := h.checkCanStart(in); err != nil {
		return nil, err
	}
	command, err := h.commandFor(ctx, in)
	if err != nil {
		return nil, err
	}
	j := newJob(in.Command, newOutput(h.config))
	err = h.registry.start(j, startRequest{
		command:    command,
		background: args.Value(in.RunInBackground),
		maxJobs:    h.config.MaxJobs,
	})
	if err != nil {
		return nil, explainFailedStart(err, in, command)
	}
	return j, nil
}

func (h *Handler) checkCanStart(in tools.BashArgs) error {
	background := args.Value(in.RunInBackground)
	switch {
	case !launcher.Supported:
		return fmt.Errorf("running commands is not supported on %s", runtime.GOOS)
	case strings.ContainsRune(in.Command, 0):
		return errors.New(`the command contains a NUL byte, which no shell can take; write it as printf '\0'`)
	case background && h.config.Registry == nil:
		return errors.New("run_in_background needs a registry")
	case args.Value(in.KeepStdin) && !background:
		return errors.New("keep_stdin needs run_in_background")
	}
	return nil
}

// commandFor says what the launcher is to start. The registry adds where the
// output and the news of the end go.
func (h *Handler) commandFor(ctx context.Context, in tools.BashArgs) (launcher.Command, error) {
	dir, err := h.workspace.Dir(tools.BashName, args.Value(in.Workdir))
	if err != nil {
		return launcher.Command{}, err
	}
	path, err := h.shellPath()
	if err != nil {
		return launcher.Command{}, err
	}
	command := launcher.Command{
		Path:         path,
		Args:         append(slices.Clip(h.config.Shell), in.Command),
		Env:          h.env,
		Dir:          dir,
		Grace:        h.config.KillGrace,
		KeepEscapees: h.config.KeepEscapees,
		KeepStdin:    args.Value(in.KeepStdin),
	}
	if h.copyOutput != nil {
		command.Copy = h.copyOutput(ctx)
	}
	return command, nil
}

// explainFailedStart finds the cause of a failed start, for which the system
// gives only a number.
func explainFailedStart(err error, in tools.BashArgs, command launcher.Command) error {
	errno, fromSystem := errors.AsType[syscall.Errno](err)
	if !fromSystem {
		return err
	}
	if errno == syscall.E2BIG {
		return fmt.Errorf("the command is too long for this system (%d bytes); write it to a script file and run that", len(in.Command))
	}
	// The "/." also tests for the right to enter the folder.
	if _, statErr := os.Stat(command.Dir + "/."); statErr != nil {
		return fmt.Errorf("cannot use workdir %s: %w", command.Dir, workspace.Cause(statErr))
	}
	return fmt.Errorf("cannot start %s: %w", command.Path, err)
}
