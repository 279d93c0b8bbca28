package shells

// This file holds the tools that work on background jobs.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/launcher"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// BashOutput implements [tools.BashOutputHandler].
func (h *Handler) BashOutput(ctx context.Context, in tools.BashOutputArgs) (tools.BashOutputResult, error) {
	j, err := h.registry.find(in.ID)
	if err != nil {
		return tools.BashOutputUnknownID(in.ID), nil //nolint:nilerr // the result says it
	}
	metadata := tools.BashOutputMetadata{ID: &in.ID}
	if !asksToWait(in) {
		return readResult(j.takeOutput(), metadata), nil
	}

	w, err := newWait(in)
	if err != nil {
		return tools.BashOutputResult{}, err
	}
	w.block(ctx, j)
	if ctx.Err() != nil {
		return tools.BashOutputResult{}, errWaitCancelled
	}
	read := j.takeOutput()
	metadata.Matched = new(w.matches(read.text))
	return readResult(read, metadata), nil
}

func readResult(read reading, metadata tools.BashOutputMetadata) tools.BashOutputResult {
	status := statusOf(read.info)
	metadata.Status = new(status.kind)
	metadata.ExitCode = status.exitCode
	metadata.DroppedBytes = read.droppedBytes
	return tools.BashOutputRead(read.text, status.text).With(metadata)
}

// A jobStatus is a job's state as the tools report it.
type jobStatus struct {
	kind     tools.ShellStatus
	text     string
	exitCode *int // nil unless the job exited by itself
}

func statusOf(info Info) jobStatus {
	switch {
	case info.Running:
		return jobStatus{kind: tools.ShellStatusRunning, text: tools.BashOutputRunningText()}
	case info.Killed:
		return jobStatus{kind: tools.ShellStatusKilled, text: tools.BashOutputKilledText()}
	default:
		return jobStatus{
			kind:     tools.ShellStatusExited,
			text:     tools.BashOutputExitedText(info.ExitCode),
			exitCode: new(info.ExitCode),
		}
	}
}

// KillShell implements [tools.KillShellHandler]. A stop that has begun is
// always completed, so ctx has no effect.
func (h *Handler) KillShell(_ context.Context, in tools.KillShellArgs) (tools.KillShellResult, error) {
	j, err := h.registry.find(in.ID)
	if err != nil {
		return tools.KillShellUnknownID(in.ID), nil //nolint:nilerr // the result says it
	}
	killed := h.registry.stop(j)
	metadata := tools.KillShellMetadata{ID: &in.ID, Killed: &killed}
	if killed {
		return tools.KillShellKilled(in.ID).With(metadata), nil
	}
	return tools.KillShellAlreadyEnded(in.ID, statusOf(j.info()).text).With(metadata), nil
}

// ListShells implements [tools.ListShellsHandler].
func (h *Handler) ListShells(context.Context, tools.ListShellsArgs) (tools.ListShellsResult, error) {
	items := []tools.ListShellsMetadataShellsItem{} // not nil, which JSON would show as null
	var lines []string
	for _, info := range h.registry.List() {
		status := statusOf(info)
		items = append(items, tools.ListShellsMetadataShellsItem{
			ID:       info.ID,
			Status:   status.kind,
			Command:  info.Command,
			ExitCode: status.exitCode,
		})
		lines = append(lines, tools.ListShellsLineText(info.ID, status.text, shortenToOneLine(info.Command)))
	}
	metadata := tools.ListShellsMetadata{Shells: items}
	if len(lines) == 0 {
		return tools.ListShellsNone().With(metadata), nil
	}
	return tools.ListShellsListed(strings.Join(lines, "\n")).With(metadata), nil
}

var lineBreaksToSpaces = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ")

func shortenToOneLine(command string) string {
	short := fmt.Sprintf("%.*s", limits.ListedCommandCharacters, command) // counts characters, not bytes
	if len(short) < len(command) {
		short += "…"
	}
	return lineBreaksToSpaces.Replace(short)
}

// BashInput implements [tools.BashInputHandler].
func (h *Handler) BashInput(ctx context.Context, in tools.BashInputArgs) (tools.BashInputResult, error) {
	j, err := h.registry.find(in.ID)
	if err != nil {
		return tools.BashInputUnknownID(in.ID), nil //nolint:nilerr // the result says it
	}
	input := launcher.Input{
		Text:      in.Text,
		ThenClose: args.Value(in.Close),
		Patience:  limits.StdinPatienceMs * time.Millisecond,
	}
	written, err := j.process.WriteStdin(ctx, input)

	metadata := tools.BashInputMetadata{ID: &in.ID, Bytes: &written}
	switch {
	case errors.Is(err, launcher.ErrNoStdin):
		return tools.BashInputNoStdin(in.ID).With(metadata), nil
	case errors.Is(err, os.ErrDeadlineExceeded):
		return tools.BashInputNotReading(in.ID, written).With(metadata), nil
	case err != nil:
		return tools.BashInputResult{}, fmt.Errorf("after %d bytes: %w", written, err)
	case input.ThenClose:
		return tools.BashInputWroteAndClosed(written, in.ID).With(metadata), nil
	default:
		return tools.BashInputWrote(written, in.ID).With(metadata), nil
	}
}
