// Package mutate tests the suite itself: it runs it against ports that are
// wrong in one way each, and expects some scenario to fail for every one.
//
// There are two kinds of wrong port. A rewrite is the right port with one thing
// changed in its replies; these are derived from the spec. A fault is a port that
// really misbehaves, from package wrongport; a program that imports this package
// doubles as those ports.
//
// [Run] first runs the suite against the right port, to learn which scenario sees
// which replies. For each wrong port it then tries only the scenarios that could
// notice, the quickest first, and stops at the first that fails.
package mutate

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/mutate/internal/wrongport"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// Config describes a run. The zero value tests the embedded suite.
type Config struct {
	SpecDir, FeaturesDir string

	// Run is a regular expression that selects wrong ports by name.
	Run string

	// Progress, if set, is called as each verdict comes, one call at a time.
	Progress func(done, total int)
}

// A Verdict says whether the suite noticed one wrong port.
type Verdict struct {
	Port     string // what is wrong with it
	CaughtBy string // the id of a scenario; empty if none caught it

	// MachineLacks is set if it was not caught, but a scenario of the requirement
	// that it breaks could not run here. Such a port is not known to survive.
	MachineLacks string
}

type session struct {
	ctx       context.Context
	spec      *spec.Spec
	suite     *suite.Suite
	rightPort *port.Pool

	// These come from the run against the right port.
	capabilities []string
	passing      []*suite.Scenario // the quickest first
	replies      map[*suite.Scenario][]observed
	machineLacks map[string]string // by the requirement whose scenarios need it
}

// Run returns a verdict for every wrong port. The error means that the suite
// cannot be judged: it is malformed, or the right port does not pass it.
func Run(ctx context.Context, c Config) ([]Verdict, error) {
	selects, err := regexp.Compile(c.Run)
	if err != nil {
		return nil, fmt.Errorf("the run pattern: %w", err)
	}
	loadedSpec, loadedSuite, err := suite.Sources{SpecDir: c.SpecDir, FeaturesDir: c.FeaturesDir}.ReadSound()
	if err != nil {
		return nil, err
	}
	s := &session{
		ctx:          ctx,
		spec:         loadedSpec,
		suite:        loadedSuite,
		replies:      map[*suite.Scenario][]observed{},
		machineLacks: map[string]string{},
	}
	trials := slices.DeleteFunc(s.trials(), func(t trial) bool { return !selects.MatchString(t.name) })
	if len(trials) == 0 {
		return nil, fmt.Errorf("nothing selected: no wrong port matches %q", c.Run)
	}
	s.rightPort = s.newPool(wrongport.Right)
	defer s.rightPort.Close()
	if err := s.runBaseline(); err != nil {
		return nil, err
	}
	return s.runTrials(trials, c.Progress)
}

// runTrials runs several trials at a time.
func (s *session) runTrials(trials []trial, progress func(done, total int)) ([]Verdict, error) {
	waiting := make(chan int, len(trials))
	for i := range trials {
		waiting <- i
	}
	close(waiting)

	var (
		mu       sync.Mutex
		verdicts = make([]Verdict, len(trials))
		done     int
		firstErr error
	)
	record := func(i int, caughtBy string, err error) {
		mu.Lock()
		defer mu.Unlock()
		verdicts[i] = s.verdict(trials[i], caughtBy)
		firstErr = cmp.Or(firstErr, err)
		done++
		if progress != nil {
			progress(done, len(trials))
		}
	}
	var workers sync.WaitGroup
	for range runner.DefaultJobs() {
		workers.Go(func() {
			for i := range waiting {
				if s.ctx.Err() != nil {
					return
				}
				caughtBy, err := trials[i].run()
				record(i, caughtBy, err)
			}
		})
	}
	workers.Wait()
	return verdicts, cmp.Or(s.ctx.Err(), firstErr)
}

func (s *session) verdict(t trial, caughtBy string) Verdict {
	if caughtBy != "" {
		return Verdict{Port: t.name, CaughtBy: caughtBy}
	}
	return Verdict{Port: t.name, MachineLacks: s.machineLacks[t.breaks]}
}

func (s *session) newPool(name string) *port.Pool {
	return &port.Pool{Command: wrongport.Command(name), Spec: s.spec, Timeout: port.DefaultTimeout}
}

// A replyFunc gets each reply before the scenario does, and may change it.
type replyFunc func(*suite.Scenario, steps.Reply)

// run runs scenarios on their own assertions alone. The check of every result
// against the spec is off, or it would catch what no scenario guards.
func (s *session) run(pool *port.Pool, scenarios []*suite.Scenario, jobs int, onReply replyFunc) ([]report.Scenario, error) {
	world := func(sc *suite.Scenario) steps.Config {
		config := steps.Config{Pool: pool, SkipSpecCheck: true}
		if onReply != nil {
			config.Observe = func(reply steps.Reply) { onReply(sc, reply) }
		}
		return config
	}
	return runner.Run(s.ctx, runner.Config{
		Suite:        s.suite,
		Scenarios:    scenarios,
		Capabilities: s.capabilities,
		Jobs:         jobs,
		World:        world,
	})
}
