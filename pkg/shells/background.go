package shells

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/shells/internal/proc"
)

// BashOutput implements [tools.BashOutputHandler].
func (h *Handler) BashOutput(ctx context.Context, in tools.BashOutputArgs) (tools.BashOutputResult, error) {
	j, err := h.registry.find(in.ID)
	if err != nil {
		return tools.BashOutputUnknownID(in.ID), nil //nolint:nilerr // the result says it
	}
	w, err := newWait(in)
	if err != nil {
		return tools.BashOutputResult{}, err
	}
	j.mu.Lock()
	err = w.block(ctx, j)
	if err != nil {
		j.mu.Unlock()
		return tools.BashOutputResult{}, err
	}
	text, dropped := j.take()
	info := j.infoLocked()
	j.mu.Unlock()

	status, statusText, exitCode := info.status()
	return tools.BashOutputRead(text, statusText).With(tools.BashOutputMetadata{
		ID: &in.ID, Status: &status, ExitCode: exitCode, DroppedBytes: dropped, Matched: w.matched(text),
	}), nil
}

// KillShell implements [tools.KillShellHandler]. A stop that has begun is
// always completed, so ctx has no effect.
func (h *Handler) KillShell(_ context.Context, in tools.KillShellArgs) (tools.KillShellResult, error) {
	j, err := h.registry.find(in.ID)
	if err != nil {
		return tools.KillShellUnknownID(in.ID), nil //nolint:nilerr // the result says it
	}
	metadata := tools.KillShellMetadata{ID: &in.ID, Killed: new(j.stop())}
	if *metadata.Killed {
		return tools.KillShellKilled(in.ID).With(metadata), nil
	}
	_, statusText, _ := j.info().status()
	return tools.KillShellAlreadyEnded(in.ID, statusText).With(metadata), nil
}

// ListShells implements [tools.ListShellsHandler].
func (h *Handler) ListShells(context.Context, tools.ListShellsArgs) (tools.ListShellsResult, error) {
	metadata := tools.ListShellsMetadata{Shells: []tools.ListShellsMetadataShellsItem{}}
	var lines []string
	for _, info := range h.registry.List() {
		status, statusText, exitCode := info.status()
		metadata.Shells = append(metadata.Shells, tools.ListShellsMetadataShellsItem{ID: info.ID, Status: status, Command: info.Command, ExitCode: exitCode})
		lines = append(lines, tools.ListShellsLineText(info.ID, statusText, oneLine(info.Command)))
	}
	if lines == nil {
		return tools.ListShellsNone().With(metadata), nil
	}
	return tools.ListShellsListed(strings.Join(lines, "\n")).With(metadata), nil
}

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ")

func oneLine(command string) string {
	short := fmt.Sprintf("%.*s", limits.ListedCommandCharacters, command)
	if len(short) < len(command) {
		short += "…"
	}
	return lineBreaks.Replace(short)
}

// BashInput implements [tools.BashInputHandler].
func (h *Handler) BashInput(ctx context.Context, in tools.BashInputArgs) (tools.BashInputResult, error) {
	j, err := h.registry.find(in.ID)
	if err != nil {
		return tools.BashInputUnknownID(in.ID), nil //nolint:nilerr // the result says it
	}
	written, err := j.process.WriteStdin(ctx, in.Text, args.Value(in.Close), limits.StdinPatienceMs*time.Millisecond)
	metadata := tools.BashInputMetadata{ID: &in.ID, Bytes: &written}
	switch {
	case errors.Is(err, proc.ErrNoStdin):
		return tools.BashInputNoStdin(in.ID).With(metadata), nil
	case errors.Is(err, os.ErrDeadlineExceeded):
		return tools.BashInputNotReading(in.ID, written).With(metadata), nil
	case err != nil:
		return tools.BashInputResult{}, fmt.Errorf("after %d bytes: %w", written, err)
	case args.Value(in.Close):
		return tools.BashInputWroteAndClosed(written, in.ID).With(metadata), nil
	}
	return tools.BashInputWrote(written, in.ID).With(metadata), nil
}
