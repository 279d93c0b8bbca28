// Package runner runs scenarios against one port, through godog.
//
// godog's own verdicts are not used: it counts a skip as a pass, and no
// scenarios as success. A scenario passes here only if each of its steps ran.
package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cucumber/godog"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// maxHangs is how many scenarios in a row may time out before the port is
// given up, which spares a run from waiting out every one.
const maxHangs = 8

// DefaultJobs is how many scenarios run at once. They mostly wait, so it is
// more than there are CPUs.
func DefaultJobs() int { return min(max(2*runtime.NumCPU(), 4), 16) }

// Config describes one run.
type Config struct {
	World        func(*suite.Scenario) steps.Config
	Suite        *suite.Suite
	Scenarios    []*suite.Scenario
	Capabilities []string
	Jobs         int

	// OnResult, if set, gets each result, one call at a time. If it returns
	// false, no further scenario is started.
	OnResult func(report.Scenario) bool
}

type place struct {
	file string
	line int
}

type run struct {
	Config
	ctx     context.Context
	results []report.Scenario
	index   map[place]int

	mu      sync.Mutex
	stopped bool
	hangs   int
	err     error
}

// Run returns a result for each scenario, in their order. With an error, or
// when stopped, those that did not run are failures that say so.
func Run(ctx context.Context, c Config) ([]report.Scenario, error) {
	r := &run{Config: c, ctx: ctx, index: map[place]int{}}
	options := &godog.Options{Format: "progress", Output: io.Discard, NoColors: true, Strict: true, Concurrency: c.Jobs}
	var ids []string
	for i, sc := range c.Scenarios {
		r.results = append(r.results, NotRun(sc))
		if missing := slices.DeleteFunc(slices.Clone(sc.Needs), func(need string) bool { return slices.Contains(c.Capabilities, need) }); len(missing) > 0 {
			r.results[i].Status, r.results[i].Reason, r.results[i].Failure = report.Skipped, "needs "+strings.Join(missing, ", "), nil
			r.publish(r.results[i], nil)
			continue
		}
		r.index[place{sc.File, sc.Line}] = i
		id, _, _ := strings.Cut(sc.ID, "/")
		ids = append(ids, "@id:"+id)
		if !slices.ContainsFunc(options.FeatureContents, func(f godog.Feature) bool { return f.Name == sc.File }) {
			options.FeatureContents = append(options.FeatureContents, godog.Feature{Name: sc.File, Contents: c.Suite.Sources[sc.File]})
		}
	}
	if len(ids) > 0 {
		options.Tags = strings.Join(slices.Compact(ids), ",")
		godog.TestSuite{ScenarioInitializer: r.initialize, Options: options}.Run()
	}
	if ctx.Err() != nil {
		return r.results, ctx.Err()
	}
	return r.results, r.err
}

// NotRun returns the result of a scenario that never got its turn.
func NotRun(sc *suite.Scenario) report.Scenario {
	return report.Scenario{
		ID: sc.ID, Name: sc.Name, File: sc.File, Line: sc.Line, Tier: string(sc.Tier), Requirements: sc.Requirements,
		Status: report.Failed, Failure: &report.Failure{Message: notRun},
	}
}

const notRun = "not run"

// Ran reports whether a scenario got its turn.
func Ran(result report.Scenario) bool {
	return result.Failure == nil || result.Failure.Message != notRun
}

func (r *run) publish(result report.Scenario, cause error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if errors.Is(cause, port.ErrNoReply) {
		r.hangs++
	} else if result.Status != report.Skipped {
		r.hangs = 0
	}
	if r.hangs == maxHangs {
		r.stopped, r.err = true, fmt.Errorf("gave up after the driver hung in %d scenarios in a row: %w", maxHangs, cause)
	}
	if r.OnResult != nil && !r.OnResult(result) {
		r.stopped = true
	}
}

// An attempt is one scenario under way.
type attempt struct {
	*run
	scenario *suite.Scenario
	result   *report.Scenario
	world    *steps.World
	began    time.Time
	done     int // steps
	failure  error
}

// initialize is called by godog once for each scenario.
func (r *run) initialize(sc *godog.ScenarioContext) {
	a := &attempt{run: r}
	sc.Before(func(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
		return ctx, a.begin(place{pickle.Uri, int(pickle.Location.Line)})
	})
	for _, definition := range steps.Vocabulary() {
		sc.Step(definition.Pattern(), func() error { return a.step(definition) })
	}
	sc.After(func(ctx context.Context, _ *godog.Scenario, err error) (context.Context, error) {
		if a.world != nil {
			a.end(err)
		}
		return ctx, nil
	})
}

func (a *attempt) begin(at place) (err error) {
	i, selected := a.index[at]
	a.mu.Lock()
	stopped := a.stopped
	a.mu.Unlock()
	if !selected || stopped || a.ctx.Err() != nil {
		return godog.ErrSkip
	}
	a.scenario, a.result, a.began = a.Scenarios[i], &a.results[i], time.Now()
	config := a.World(a.scenario)
	config.Waits = a.scenario.Waits
	if a.world, err = steps.NewWorld(a.ctx, config, a.scenario.Tier); err != nil {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.stopped, a.err = true, err
	}
	return err
}

func (a *attempt) step(definition *steps.Definition) error {
	step := a.scenario.Steps[a.done]
	if step.Definition != definition {
		a.failure = fmt.Errorf("godog took the step for %q", definition.Form)
	} else if a.failure = a.world.Do(step.Step); a.failure == nil {
		a.done++
	}
	return a.failure
}

func (a *attempt) end(godogErr error) {
	world := a.world
	a.world = nil
	stderr, closeErr := world.Close()
	if a.ctx.Err() != nil {
		return
	}
	failure, cause := &report.Failure{Stderr: stderr}, closeErr
	if a.done < len(a.scenario.Steps) {
		step := a.scenario.Steps[a.done]
		failure.Step, failure.Line = step.Text, step.Line
		if cause = a.failure; cause == nil {
			cause = errors.Join(errors.New("the step did not complete"), godogErr)
		}
	}
	a.result.Seconds = time.Since(a.began).Round(time.Millisecond).Seconds()
	a.result.Status, a.result.Failure = report.Passed, nil
	var lack *system.Lack
	if errors.As(cause, &lack) {
		a.result.Status, a.result.Reason = report.Skipped, "needs "+lack.What
	} else if cause != nil {
		failure.Message, failure.Calls = cause.Error(), world.Calls()
		var mismatch *steps.Mismatch
		if errors.As(cause, &mismatch) {
			failure.Expected, failure.Actual = mismatch.Expected, mismatch.Actual
		}
		a.result.Status, a.result.Failure = report.Failed, failure
	}
	a.publish(*a.result, cause)
}
