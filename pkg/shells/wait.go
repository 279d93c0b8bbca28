package shells

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/args"
)

var errWaitCancelled = errors.New("the wait was cancelled; no output was consumed")

// A wait is what bash_output was asked to wait for, before it reads.
type wait struct {
	limit time.Duration
	until *regexp.Regexp // nil for any output at all
}

func asksToWait(in tools.BashOutputArgs) bool {
	return in.Wait != nil || args.Value(in.Until) != ""
}

func newWait(in tools.BashOutputArgs) (wait, error) {
	limitMs := defaultTimeoutMs()
	if in.Wait != nil {
		limitMs = *in.Wait
	}
	until, err := compileUntil(args.Value(in.Until))
	if err != nil {
		return wait{}, err
	}
	return wait{limit: args.Duration(limitMs, time.Millisecond), until: until}, nil
}

// compileUntil gives nil for an empty pattern.
func compileUntil(pattern string) (*regexp.Regexp, error) {
	if pattern == "" {
		return nil, nil
	}
	// The pattern is checked as it was given, so that an error quotes it unchanged.
	if _, err := args.Regexp(pattern); err != nil {
		return nil, fmt.Errorf("until is an invalid regex: %w", err)
	}
	// Output comes in lines, so ^ and $ mean a line's start and end.
	return regexp.Compile("(?m)" + pattern)
}

// block returns when the job has the awaited output or has ended, when the time
// is up, or when ctx ends. It consumes no output.
func (w wait) block(ctx context.Context, j *job) {
	timer := time.NewTimer(w.limit)
	defer timer.Stop()
	for {
		// The match works on a copy, without the job's lock, so that it never slows
		// the command.
		unread, running := j.peekOutput()
		if !running || w.isSatisfiedBy(unread.text) {
			return
		}
		select {
		case <-unread.outdated:
		case <-j.done:
			return
		case <-timer.C:
			return
		case <-ctx.Done():
			return
		}
	}
}

func (w wait) isSatisfiedBy(text string) bool {
	if w.until == nil {
		return text != ""
	}
	return w.until.MatchString(text)
}

// matches is false for a wait without a pattern.
func (w wait) matches(text string) bool {
	return w.until != nil && w.until.MatchString(text)
}
