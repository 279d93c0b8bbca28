package shells

import (
	"context"
	"strings"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
)

// lingerTime is how long a foreground call waits, after its shell has exited,
// for children that still hold the output.
const lingerTime = 500 * time.Millisecond

// An outcome is how the wait for a foreground command ended.
type outcome int

const (
	outcomeExited outcome = iota
	outcomeTimedOut
	outcomeCancelled // by the call's context, or by the closing of the registry
	outcomeMovedToBackground
)

// Bash implements [tools.BashHandler].
func (h *Handler) Bash(ctx context.Context, in tools.BashArgs) (tools.BashResult, error) {
	metadata := tools.BashMetadata{Shell: new(strings.Join(h.config.Shell, " "))}
	if ctx.Err() != nil {
		return cancelledResult("", metadata), nil //nolint:nilerr // the result says it
	}
	j, err := h.start(ctx, in)
	if err != nil {
		return tools.BashResult{}, err
	}
	if args.Value(in.RunInBackground) {
		metadata.BackgroundID = new(j.id)
		return tools.BashStarted(j.id).With(metadata), nil
	}

	timeoutMs := in.TimeoutOrDefault()
	if timeoutMs <= 0 {
		timeoutMs = defaultTimeoutMs()
	}
	how := h.awaitForeground(ctx, j, args.Duration(timeoutMs, time.Millisecond))
	read := j.takeOutput()
	metadata.DroppedBytes = read.droppedBytes

	switch how {
	case outcomeMovedToBackground:
		metadata.BackgroundID = new(j.id)
		return tools.BashMovedToBackground(read.text, timeoutMs, j.id).With(metadata), nil
	case outcomeTimedOut:
		metadata.TimedOut = new(true)
		metadata.KilledTree = new(true)
		return tools.BashTimedOut(timeoutMs, read.text).With(metadata), nil
	case outcomeCancelled:
		return cancelledResult(read.text, metadata), nil
	default:
		return exitedResult(read.text, read.info.ExitCode, metadata), nil
	}
}

func defaultTimeoutMs() int { return tools.BashArgs{}.TimeoutOrDefault() }

func cancelledResult(output string, metadata tools.BashMetadata) tools.BashResult {
	metadata.TimedOut = new(false)
	metadata.KilledTree = new(true)
	return tools.BashCancelled(output).With(metadata)
}

func exitedResult(output string, exitCode int, metadata tools.BashMetadata) tools.BashResult {
	metadata.ExitCode = new(exitCode)
	if exitCode != 0 {
		return tools.BashExited(output, exitCode).With(metadata)
	}
	return tools.BashSucceeded(output).With(metadata)
}

// awaitForeground returns when the job has ended or moved to the background.
func (h *Handler) awaitForeground(ctx context.Context, j *job, timeout time.Duration) outcome {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	select {
	case <-j.done:
	case <-j.process.Exited():
		timer.Reset(lingerTime)
		h.awaitRestOfOutput(j, timer.C)
	case <-ctx.Done():
		h.registry.stop(j)
	case <-timer.C:
		if h.config.AutoBackground {
			if moved := h.registry.moveToBackground(j, h.config.MaxJobs); moved {
				return outcomeMovedToBackground
			}
		}
		if killed := h.registry.stop(j); killed {
			return outcomeTimedOut
		}
	}

	// A stop may have come too late, or from elsewhere. Only the job knows.
	if j.info().Killed {
		return outcomeCancelled
	}
	return outcomeExited
}

// awaitRestOfOutput waits for a job whose shell has exited. If its children still
// hold the output when giveUp fires, the job ends without them, and they live on.
func (h *Handler) awaitRestOfOutput(j *job, giveUp <-chan time.Time) {
	select {
	case <-j.done:
	case <-giveUp:
		j.process.Flush()
		h.registry.markExited(j, j.process.ExitCode())
		<-j.done // a stop that is under way ends the job instead
	}
}
