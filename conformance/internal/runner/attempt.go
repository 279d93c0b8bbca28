package runner

import (
	"context"
	"errors"
	"time"

	"github.com/cucumber/godog"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// afterLastStep names the checks at a scenario's end, for [Known.HangsAt].
const afterLastStep = ""

// An attempt is one scenario under way.
type attempt struct {
	run   *run
	entry *entry
	world *steps.World // nil before the attempt has begun, and after its end
	began time.Time

	stepsDone  int
	stepErr    error // of the step after those that are done
	wasHurried bool  // some wait was cut short
}

// newAttempt is called by godog once for each scenario, to register its hooks.
func (r *run) newAttempt(hooks *godog.ScenarioContext) {
	a := &attempt{run: r}
	hooks.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
		return ctx, a.begin(place{file: pickle.Uri, line: int(pickle.Location.Line)})
	})
	for _, definition := range steps.Vocabulary() {
		hooks.Step(definition.Pattern(), func() error { return a.doNextStep(definition) })
	}
	hooks.After(func(ctx context.Context, _ *godog.Scenario, err error) (context.Context, error) {
		if a.world != nil {
			a.end(err)
			a.world = nil
		}
		return ctx, nil
	})
}

// begin sets up the scenario at that place. With an error, godog runs no step.
func (a *attempt) begin(at place) error {
	// godog starts every row of an outline, also one that is not selected or
	// that has its result from an earlier attempt.
	e, isSelected := a.run.entryByPlace[at]
	if !isSelected || e.result != nil {
		return godog.ErrSkip
	}
	if a.run.isStopped() {
		return godog.ErrSkip
	}
	a.entry = e
	a.began = time.Now()
	e.attempts++

	config := a.run.config.World(e.scenario)
	config.Waits = e.scenario.Waits
	world, err := steps.NewWorld(a.run.ctx, config, e.scenario.Tier)
	if err != nil {
		// Unless a pause explains it, no other scenario could be set up either.
		mayTryAgain := a.wasPaused() && !a.isLast()
		if !mayTryAgain {
			a.run.stop(err)
		}
		return err
	}
	a.world = world
	return nil
}

// doNextStep runs the step as package suite has parsed it. From godog it takes
// only the definition that godog matched, to check that the two agree.
func (a *attempt) doNextStep(matched *steps.Definition) error {
	step := a.entry.scenario.Steps[a.stepsDone]
	if step.Definition != matched {
		a.stepErr = fault.Trouble("godog took the step for %q", matched.Form)
		return a.stepErr
	}
	a.hurryIfKnownToHang(step.At)
	a.stepErr = a.world.Do(step.Step)
	if a.stepErr != nil {
		return a.stepErr
	}
	a.stepsDone++
	return nil
}

// hurryIfKnownToHang shortens the waits of a step that is known to hang, and
// gives any other step its full time.
func (a *attempt) hurryIfKnownToHang(step string) {
	known := a.run.config.Known
	isFirst := a.entry.attempts == 1
	hurry := isFirst && known != nil && known.HangsAt(a.entry.scenario.ID, step)
	if hurry {
		a.wasHurried = true
	}
	a.world.Hurry(hurry)
}

// end cleans up, and records the result unless there is to be another attempt.
func (a *attempt) end(godogErr error) {
	// A step that godog left out, for whatever reason, must not count as passed.
	if _, isUnfinished := a.unfinishedStep(); isUnfinished && a.stepErr == nil {
		a.stepErr = fault.Trouble("the step did not complete: %w", godogErr)
	}
	a.hurryIfKnownToHang(afterLastStep)
	failure, cause := a.world.End(a.stepErr)
	if a.run.ctx.Err() != nil {
		return // the run was interrupted, which may be why it failed
	}
	result := a.resultOf(failure)
	result.Seconds = time.Since(a.began).Round(time.Millisecond).Seconds()

	if a.mayOnlyHaveBeenSlow(result) {
		return
	}
	if a.wasPaused() {
		// A pause can also make a call seem long enough, so a pass is doubtful too.
		if !a.isLast() {
			return
		}
		if result.Status == report.Failed {
			cause = errPaused
			result = failed(a.entry.scenario, &report.Failure{Kind: report.RunnerTrouble, Message: cause.Error()})
		}
	}
	a.run.record(a.entry, result, cause)
}

// resultOf takes nil if nothing failed.
func (a *attempt) resultOf(failure *report.Failure) report.Scenario {
	sc := a.entry.scenario
	if lack, ok := errors.AsType[*system.Lack](a.stepErr); ok {
		return skippedForMachine(sc, lack)
	}
	if failure == nil {
		return passed(sc)
	}
	if step, ok := a.unfinishedStep(); ok {
		failure.Step = step.Text
		failure.Line = step.Line
		failure.At = step.At
	}
	return failed(sc, failure)
}

// unfinishedStep returns the first step that is not done, if there is one.
func (a *attempt) unfinishedStep() (suite.Step, bool) {
	all := a.entry.scenario.Steps
	if a.stepsDone >= len(all) {
		return suite.Step{}, false
	}
	return all[a.stepsDone], true
}

// mayOnlyHaveBeenSlow reports whether a hang that is not the known one may come
// from a wait that was cut short. The next attempt waits in full.
func (a *attempt) mayOnlyHaveBeenSlow(result report.Scenario) bool {
	hung := result.Status == report.Failed && result.Failure.Kind == report.Hang
	return hung && a.wasHurried && !a.run.isKnownFailure(result)
}

func (a *attempt) wasPaused() bool {
	return a.run.pauses.pausedSince(a.began)
}

func (a *attempt) isLast() bool {
	return a.entry.attempts >= maxAttempts
}
