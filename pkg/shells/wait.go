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

// A wait is what bash_output was asked to wait for; nil for a plain read.
type wait struct {
	limit time.Duration
	until *regexp.Regexp // nil for any output
}

func newWait(in tools.BashOutputArgs) (*wait, error) {
	until := args.Value(in.Until)
	if in.Wait == nil && until == "" {
		return nil, nil
	}
	ms := tools.BashArgs{}.TimeoutOrDefault()
	if in.Wait != nil {
		ms = *in.Wait
	}
	w := &wait{limit: args.Duration(ms, time.Millisecond)}
	if until != "" {
		if _, err := args.Regexp(until); err != nil {
			return nil, fmt.Errorf("until is an invalid regex: %w", err)
		}
		// Output comes in lines, so ^ and $ mean a line's start and end.
		var err error
		if w.until, err = regexp.Compile("(?m)" + until); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// block returns when the wait is over. It is called with j.mu held, and lets
// go of it meanwhile, also while matching: the command must never be slowed.
func (w *wait) block(ctx context.Context, j *job) error {
	if w == nil {
		return nil
	}
	timer := time.NewTimer(w.limit)
	defer timer.Stop()
	for over := false; !over && !j.sealed; {
		unread, changed := j.peek(), j.nextChange()
		j.mu.Unlock()
		if over = w.until == nil && unread != "" || w.until != nil && w.until.MatchString(unread); !over {
			select {
			case <-changed:
			case <-j.done:
			case <-timer.C:
				over = true
			case <-ctx.Done():
				over = true
			}
		}
		j.mu.Lock()
	}
	if ctx.Err() != nil {
		return errors.New("the wait was cancelled; no output was consumed")
	}
	return nil
}

func (w *wait) matched(text string) *bool {
	if w == nil {
		return nil
	}
	return new(w.until != nil && w.until.MatchString(text))
}
