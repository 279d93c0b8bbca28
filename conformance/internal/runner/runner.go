// Package runner runs scenarios against one port, through godog.
//
// godog's own verdicts are not used: it counts a skip as a pass, and no
// scenarios as success. A scenario passes here only if each of its steps ran.
// An attempt that the runner may have spoilt itself is made again.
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

	"github.com/cucumber/godog"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

const (
	// maxHangs is how many scenarios in a row may get no reply before the port is
	// given up, which spares a run from waiting out every one.
	maxHangs = 8

	// maxTroubles is how often the runner may be in trouble before it stops.
	maxTroubles = 8

	maxAttempts = 4
)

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

	// Known, if set, lets the run cut known hangs short and go on after them.
	Known Known

	// OnResult, if set, gets each result, one call at a time.
	OnResult func(report.Scenario)
}

// Known is what a port is known to get wrong.
type Known interface {
	// Excuses reports whether a failure is a known one.
	Excuses(id string, f *report.Failure) bool

	// HangsAt reports whether a scenario is known to hang at a step, or with ""
	// at its end.
	HangsAt(id, step string) bool
}

type place struct {
	file string
	line int
}

// An entry is a scenario and how far the run is with it.
type entry struct {
	scenario *suite.Scenario
	attempts int
	result   *report.Scenario // nil until there is one
}

type run struct {
	Config
	ctx     context.Context
	pauses  *pauseWatch
	entries map[place]*entry

	mu       sync.Mutex
	hangs    int
	troubles int
	trouble  error // the first
	stop     error // why no further scenario starts
}

// Run returns a result for each scenario, in their order. An error means that
// some have no verdict, or never got their turn; [fault.Of] tells whose fault that is.
func Run(ctx context.Context, c Config) ([]report.Scenario, error) {
	r := &run{Config: c, ctx: ctx, pauses: watchPauses(), entries: map[place]*entry{}}
	defer r.pauses.close()
	var all []*entry
	for _, sc := range c.Scenarios {
		e := &entry{scenario: sc}
		all = append(all, e)
		r.entries[place{sc.File, sc.Line}] = e
		if lacks := sc.Lacks(c.Capabilities); lacks != nil {
			r.publish(e, skipped(sc, lacks), nil)
		}
	}
	for range maxAttempts {
		r.attemptAll(slices.DeleteFunc(slices.Clone(all), func(e *entry) bool { return e.result != nil }))
	}
	err := r.err()
	var results []report.Scenario
	for _, e := range all {
		if e.result != nil {
			results = append(results, *e.result)
			continue
		}
		if err == nil {
			err = fault.Trouble("godog did not run %s", e.scenario.ID)
		}
		results = append(results, Untried(e.scenario, err))
	}
	return results, err
}

func (r *run) attemptAll(open []*entry) {
	if len(open) == 0 || r.isStopped() {
		return
	}
	options := &godog.Options{Format: "progress", Output: io.Discard, NoColors: true, Strict: true, Concurrency: r.Jobs}
	var tags []string
	for _, e := range open {
		file := e.scenario.File
		tags = append(tags, "@id:"+e.scenario.Outline())
		if !slices.ContainsFunc(options.FeatureContents, func(f godog.Feature) bool { return f.Name == file }) {
			options.FeatureContents = append(options.FeatureContents, godog.Feature{Name: file, Contents: r.Suite.Sources[file]})
		}
	}
	options.Tags = strings.Join(slices.Compact(tags), ",")
	godog.TestSuite{ScenarioInitializer: r.initialize, Options: options}.Run()
}

func (r *run) isStopped() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stop != nil || r.ctx.Err() != nil
}

func (r *run) stopFor(cause error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stop == nil {
		r.stop = cause
	}
}

func (r *run) err() error {
	switch {
	case r.ctx.Err() != nil:
		return r.ctx.Err()
	case r.trouble != nil:
		return r.trouble
	}
	return r.stop
}

func (r *run) publish(e *entry, result report.Scenario, cause error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	e.result = &result
	switch {
	case result.Status == report.Skipped:
	case result.Status == report.NotRun:
		r.countTrouble(fmt.Errorf("%s: %w", result.ID, cause))
	case errors.Is(cause, port.ErrNoReply) && !r.isKnown(result):
		r.countHang(cause)
	default:
		r.hangs = 0
	}
	if r.OnResult != nil {
		r.OnResult(result)
	}
}

func (r *run) isKnown(result report.Scenario) bool {
	return r.Known != nil && result.Failure != nil && r.Known.Excuses(result.ID, result.Failure)
}

func (r *run) countTrouble(cause error) {
	if r.trouble == nil {
		r.trouble = cause
	}
	r.troubles++
	if r.troubles == maxTroubles {
		r.stop = r.trouble
	}
}

func (r *run) countHang(cause error) {
	r.hangs++
	if r.hangs == maxHangs {
		r.stop = fmt.Errorf("gave up after %d scenarios in a row hung: %w", maxHangs, cause)
	}
}
