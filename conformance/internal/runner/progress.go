package runner

import (
	"errors"
	"fmt"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/report"
)

const (
	// maxHangs is how many scenarios in a row may get no reply before the port is
	// given up, which spares a run from waiting out every one.
	maxHangs = 8

	// maxTroubles is how many scenarios may end without a verdict, because of
	// the machine or the runner, before the run stops.
	maxTroubles = 8
)

// record stores a scenario's final result, and stops the run if there is no use
// in going on. cause is the error behind a failure.
func (r *run) record(e *entry, result report.Scenario, cause error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	e.result = &result
	switch {
	case result.Status == report.Skipped:
		// A skip does not show that the port answers, so the count of hangs stays.
	case result.Status == report.NotRun:
		r.countTrouble(fmt.Errorf("%s: %w", result.ID, cause))
	case errors.Is(cause, port.ErrNoReply) && !r.isKnownFailure(result):
		r.countHang(cause)
	default:
		r.hangsInARow = 0
	}
	if r.config.OnResult != nil {
		r.config.OnResult(result)
	}
}

// countTrouble must be called with r.mu held.
func (r *run) countTrouble(cause error) {
	if r.firstTrouble == nil {
		r.firstTrouble = cause
	}
	r.troubleCount++
	if r.troubleCount == maxTroubles {
		r.stopCause = r.firstTrouble
	}
}

// countHang must be called with r.mu held.
func (r *run) countHang(cause error) {
	r.hangsInARow++
	if r.hangsInARow == maxHangs {
		r.stopCause = fmt.Errorf("gave up after %d scenarios in a row hung: %w", maxHangs, cause)
	}
}

func (r *run) isKnownFailure(result report.Scenario) bool {
	if r.config.Known == nil || result.Failure == nil {
		return false
	}
	return r.config.Known.Excuses(result.ID, result.Failure)
}

// stop keeps further scenarios from starting. Those under way go on.
func (r *run) stop(cause error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stopCause == nil {
		r.stopCause = cause
	}
}

func (r *run) isStopped() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stopCause != nil || r.ctx.Err() != nil
}

// err returns why the run is not whole, or nil. The runner's own trouble comes
// before a fault of the port, because it may have caused that.
func (r *run) err() error {
	if err := r.ctx.Err(); err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.firstTrouble != nil {
		return r.firstTrouble
	}
	return r.stopCause
}
