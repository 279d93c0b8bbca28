package steps

import (
	"errors"
	"fmt"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/scratch"
	"github.com/toolparity/toolparity/conformance/report"
)

// End closes the world, and returns how the scenario failed, or nil. stepErr is
// the error of the step at which it stopped, if any. The cause is the same
// failure as an error, for errors.Is.
func (w *World) End(stepErr error) (failure *report.Failure, cause error) {
	cause = stepErr
	if cause == nil {
		cause = w.specViolation
	}
	// Look for a shortage before the scenario gives its room back.
	cause = w.blameMachineIfShort(cause)
	closeErr := w.blameMachineIfShort(w.stopAll())
	cause = combine(cause, closeErr)

	stderr := w.driver.Stderr() // before another scenario gets the driver
	w.release()
	if cause == nil {
		return nil, nil
	}
	f := fault.Of(cause)
	failure = &report.Failure{
		Kind:     f.Kind,
		Message:  cause.Error(),
		Expected: f.Expected,
		Actual:   f.Actual,
		Seen:     w.normalize(f.Seen),
		Calls:    w.shownTranscript(),
		Stderr:   stderr,
	}
	return failure, cause
}

// Close is [World.End] for a caller that wants no report. The error means that
// the toolkit did not close properly.
func (w *World) Close() error {
	defer w.release()
	return w.stopAll()
}

// combine returns the fault that stands for a scenario. One at the closing comes
// first if it is graver, or a crash could hide behind a known mismatch.
func combine(inSteps, atClosing error) error {
	if inSteps == nil {
		return atClosing
	}
	if atClosing == nil {
		return inSteps
	}
	if fault.IsGraver(fault.Of(atClosing).Kind, fault.Of(inSteps).Kind) {
		return errors.Join(atClosing, inSteps)
	}
	return inSteps
}

// blameMachineIfShort turns a verdict into the runner's trouble if the machine is
// short of something, such as disk space, and so may have caused it.
func (w *World) blameMachineIfShort(err error) error {
	isVerdict := err != nil && fault.Of(err).Kind != report.RunnerTrouble
	if !isVerdict || w.area == nil {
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

// stopAll ends all that the scenario started. The error is the driver's fault.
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
	if !w.driverNeedsClosing() {
		return nil
	}
	return w.closeDriver()
}

func (w *World) driverNeedsClosing() bool {
	// The scenario never got a driver, or never used it.
	if w.driver == nil || !w.portHasActed() {
		return false
	}
	// It is gone, or would only make us wait again.
	if w.driverWasEnded || w.driverHung.Load() {
		return false
	}
	return true
}

// closeDriver leaves the driver ready for another scenario, or else ends it.
func (w *World) closeDriver() error {
	if w.begun != nil {
		// The call's late reply would land in another scenario.
		w.begun.sent.Cancel()
		return w.stopDriver()
	}
	if w.ctx.Err() == nil && w.driver.Usable() {
		return w.closeAndListen()
	}
	if w.driver.HasExited() {
		return w.closeAndListen() // which fails at once, and says how it exited
	}
	return w.stopDriver()
}

func (w *World) stopDriver() error {
	w.driver.Stop()
	return w.driver.Breach()
}

// closeAndListen closes the toolkit, and then asks once more. Whatever the
// driver does wrong after its first reply thus shows in this scenario, and not
// in the next.
func (w *World) closeAndListen() error {
	if w.opened {
		if err := w.closeToolkit(); err != nil {
			w.driver.MarkUnusable()
			return err
		}
	}
	_, err := w.driver.Wait(w.ctx, w.driver.Send("close", nil), w.timeout())
	if err == nil || isErrorReply(err) {
		return nil
	}
	return fmt.Errorf("after close: %w", err)
}

// release gives the driver back and removes the folder. A faulty driver must be
// gone before its folder is, or it might write there again.
func (w *World) release() {
	if w.driverHung.Load() {
		// It takes seconds to end, so the pool sees to both the driver and the folder.
		w.returnDriver()
		return
	}
	if w.driver != nil {
		if !w.driver.Usable() {
			w.driver.Stop()
		}
		w.returnDriver()
	}
	if w.root != "" {
		scratch.Remove(w.root)
	}
}

func (w *World) returnDriver() {
	if w.driverIsUnusual {
		w.config.Pool.Discard(w.driver)
	} else {
		w.config.Pool.Put(w.driver)
	}
}
