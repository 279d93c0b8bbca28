package steps

import (
	"fmt"

	"github.com/toolparity/toolparity/conformance/internal/fault"
)

const maxInParallel = 1000

// checkCount refuses a number in a step that is not from 1 to limit.
func checkCount(count, limit int) error {
	if count < 1 || count > limit {
		return fault.Trouble("the number must be from 1 to %d", limit)
	}
	return nil
}

// inRounds opens the toolkit, and does something the given number of times, one
// after the other. The rounds count from 0, but an error names the first as 1.
func (w *World) inRounds(rounds int, do func(round int) error) error {
	if err := w.open(); err != nil {
		return err
	}
	if rounds == 0 {
		return fault.Trouble("zero times checks nothing")
	}
	for round := range rounds {
		if err := do(round); err != nil {
			return fmt.Errorf("in round %d: %w", round+1, err)
		}
	}
	return nil
}

// inParallel does something for 0 to count-1 at once. It waits for all, and
// returns the error that came first.
func inParallel(count int, do func(i int) error) error {
	if err := checkCount(count, maxInParallel); err != nil {
		return err
	}
	errs := make(chan error)
	for i := range count {
		go func() { errs <- do(i) }()
	}
	var first error
	for range count {
		err := <-errs
		if first == nil {
			first = err
		}
	}
	return first
}
