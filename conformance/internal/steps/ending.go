package steps

import (
	"errors"
	"fmt"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/scratch"
	"github.com/toolparity/toolparity/conformance/report"
)

// End closes the world, and returns how the scenario failed, or nil. stepErr is
// the error of the step at which it stopped. The cause tells more to errors.Is.
func (w *World) End(stepErr error) (failure *report.Failure, cause error) {
	cause = stepErr
	if cause == nil {
		cause = w.violation
	}
	cause = w.unlessShortage(cause) // before the scenario's files give their room back
	cause = graver(cause, w.unlessShortage(w.stopAll()))
	stderr := w.driver.Stderr()
	w.release()
	if cause == nil {
		return nil, nil
	}
	f := fault.Of(cause)
	return &report.Failure{
		Kind: f.Kind, Message: cause.Error(), Expected: f.Expected, Actual: f.Actual,
		Seen: w.normalize(f.Seen), Calls: w.transcript(), Stderr: stderr,
	}, cause
}

// graver lets a crash at the end show behind a step's mismatch, which may be a
// known one.
func graver(first, later error) error {
	switch {
	case first == nil:
		return later
	case later != nil && fault.IsGraver(fault.Of(later).Kind, fault.Of(first).Kind):
		return errors.Join(later, first)
	}
	return first
}

// unlessShortage turns a verdict into the runner's trouble if the machine may
// have caused it.
func (w *World) unlessShortage(err error) error {
	if err == nil || w.area == nil || fault.Of(err).Kind == report.RunnerTrouble {
		return err
	}
	if w.hub != nil && w.hub.Err() != nil {
		return fault.Trouble("the runner could not hear its probes: %w", w.hub.Err())
	}
	if shortage := w.area.Shortage(); shortage != nil {
		return fault.Trouble("%w", shortage)
	}
	return err
}

// Close ends all that the scenario started. The error means that the toolkit
// did not close properly.
func (w *World) Close() error {
	defer w.release()
	return w.stopAll()
}

func (w *World) stopAll() error {
	if w.hub != nil {
		w.hub.Close()
	}
	if w.site != nil {
		w.site.close()
	}
	for _, bystander := range w.bystanders {
		_ = bystander.Process.Kill()
		_ = bystander.Wait()
	}
	if w.driver == nil || w.driverEnded || w.hung.Load() || !w.portHasActed() {
		return nil
	}
	if w.pending != nil {
		w.pending.sent.Cancel()
		w.driver.Spoil() // its late reply would land in another scenario
	} else if w.ctx.Err() == nil && w.driver.Usable() {
		return w.closeAndListen()
	} else if w.driver.HasExited() {
		return w.closeAndListen() // which fails at once, and says how it exited
	}
	w.driver.Stop()
	return w.driver.Breach()
}

// closeAndListen closes the toolkit, and then asks once more. Whatever the
// driver does wrong after its first reply thus shows in this scenario, and not
// in the next.
func (w *World) closeAndListen() error {
	if w.opened {
		if err := w.closeToolkit(); err != nil {
			w.driver.Spoil()
			return err
		}
	}
	_, err := w.driver.Wait(w.ctx, w.driver.Send("close", nil), w.timeout())
	if err == nil || isReply(err) {
		return nil
	}
	return fmt.Errorf("after close: %w", err)
}

// release gives the driver back and removes the folder.
func (w *World) release() {
	if w.driver != nil {
		// A driver must be gone before its folder is, or it might write there
		// again. One that hangs takes seconds to end, so the pool sees to both.
		if w.hung.Load() {
			w.Pool.Put(w.driver)
			return
		}
		if !w.driver.Usable() {
			w.driver.Stop()
		}
		w.Pool.Put(w.driver)
	}
	if w.root != "" {
		scratch.Remove(w.root)
	}
}
