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

var errPaused = fault.Trouble("the runner was suspended or starved of CPU in each of %d attempts", maxAttempts)

// An attempt is one scenario under way.
type attempt struct {
	*run
	*entry
	world      *steps.World
	began      time.Time
	done       int // steps
	stepErr    error
	wasHurried bool
}

// initialize is called by godog once for each scenario.
func (r *run) initialize(sc *godog.ScenarioContext) {
	a := &attempt{run: r}
	sc.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
		return ctx, a.begin(r.entries[place{pickle.Uri, int(pickle.Location.Line)}])
	})
	for _, definition := range steps.Vocabulary() {
		sc.Step(definition.Pattern(), func() error { return a.step(definition) })
	}
	sc.After(func(ctx context.Context, _ *godog.Scenario, err error) (context.Context, error) {
		if a.world != nil {
			a.end(err)
			a.world = nil
		}
		return ctx, nil
	})
}

// begin takes nil for a row of an outline that is not selected.
func (a *attempt) begin(e *entry) (err error) {
	if e == nil || e.result != nil || a.isStopped() {
		return godog.ErrSkip
	}
	a.entry, a.began = e, time.Now()
	a.attempts++
	config := a.World(a.scenario)
	config.Waits = a.scenario.Waits
	a.world, err = steps.NewWorld(a.ctx, config, a.scenario.Tier)
	mayRetry := a.pauses.since(a.began) && a.attempts < maxAttempts
	if err != nil && !mayRetry {
		a.stopFor(err)
	}
	return err
}

func (a *attempt) step(definition *steps.Definition) error {
	step := a.scenario.Steps[a.done]
	if step.Definition != definition {
		a.stepErr = fault.Trouble("godog took the step for %q", definition.Form)
		return a.stepErr
	}
	a.hurryAt(step.At)
	a.stepErr = a.world.Do(step.Step)
	if a.stepErr == nil {
		a.done++
	}
	return a.stepErr
}

// hurryAt shortens the wait at a step that is known to hang, in a first attempt.
func (a *attempt) hurryAt(step string) {
	hurried := a.attempts == 1 && a.Known != nil && a.Known.HangsAt(a.scenario.ID, step)
	a.wasHurried = a.wasHurried || hurried
	a.world.Hurry(hurried)
}

func (a *attempt) end(godogErr error) {
	var stoppedAt suite.Step
	if a.done < len(a.scenario.Steps) {
		stoppedAt = a.scenario.Steps[a.done]
		if a.stepErr == nil {
			a.stepErr = fault.Trouble("the step did not complete: %w", godogErr)
		}
	}
	a.hurryAt("")
	failure, cause := a.world.End(a.stepErr)
	if a.ctx.Err() != nil {
		return
	}
	result := passed(a.scenario)
	if lack, lacking := errors.AsType[*system.Lack](a.stepErr); lacking {
		result = skipped(a.scenario, []report.Lack{{Kind: report.MachineLacks, Name: lack.What}})
		if lack.Cause != nil {
			result.Reason += ": " + lack.Cause.Error()
		}
	} else if failure != nil {
		failure.Step, failure.Line, failure.At = stoppedAt.Text, stoppedAt.Line, stoppedAt.At
		result = failed(a.scenario, failure)
	}
	result.Seconds = time.Since(a.began).Round(time.Millisecond).Seconds()
	a.conclude(result, cause)
}

// conclude publishes a result, or leaves the scenario open for another attempt.
func (a *attempt) conclude(result report.Scenario, cause error) {
	hasFailed := result.Status == report.Failed
	if a.wasHurried && hasFailed && result.Failure.Kind == report.Hang && !a.isKnown(result) {
		return // it may only have been slow
	}
	// A pause can also make a call seem long enough, so a pass is doubtful too.
	wasPaused := a.pauses.since(a.began)
	if wasPaused && a.attempts < maxAttempts {
		return
	}
	if wasPaused && hasFailed {
		cause = errPaused
		result = failed(a.scenario, &report.Failure{Kind: report.RunnerTrouble, Message: cause.Error()})
	}
	a.publish(a.entry, result, cause)
}
