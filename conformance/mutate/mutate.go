// Package mutate tests the suite itself: it runs it against ports that are
// wrong in one way each, and expects some scenario to fail for every one.
//
// A program that imports this package doubles as the misbehaving ports.
package mutate

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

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
	ctx          context.Context
	spec         *spec.Spec
	suite        *suite.Suite
	pool         *port.Pool // of the right port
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
	s := &session{ctx: ctx, machineLacks: map[string]string{}}
	if s.spec, s.suite, err = (suite.Sources{SpecDir: c.SpecDir, FeaturesDir: c.FeaturesDir}).ReadSound(); err != nil {
		return nil, err
	}
	trials := slices.DeleteFunc(s.trials(), func(t trial) bool { return !selects.MatchString(t.name) })
	if len(trials) == 0 {
		return nil, fmt.Errorf("nothing selected: no wrong port matches %q", c.Run)
	}
	s.pool = s.newPool(wrongport.Right)
	defer s.pool.Close()
	if err := s.baseline(); err != nil {
		return nil, err
	}

	verdicts := make([]Verdict, len(trials))
	var workers sync.WaitGroup
	var next atomic.Int64
	var mu sync.Mutex
	done := 0
	for range runner.DefaultJobs() {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(trials)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				id, trialErr := trials[i].run()
				mu.Lock()
				verdicts[i], err = s.verdict(trials[i], id), cmp.Or(err, trialErr)
				if done++; c.Progress != nil {
					c.Progress(done, len(trials))
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	return verdicts, cmp.Or(ctx.Err(), err)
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

// run runs scenarios on their own assertions alone. The check of every result
// against the spec is off, or it would catch what no scenario guards.
func (s *session) run(pool *port.Pool, scenarios []*suite.Scenario, jobs int, observe func(*suite.Scenario, steps.Reply)) ([]report.Scenario, error) {
	return runner.Run(s.ctx, runner.Config{
		Suite: s.suite, Scenarios: scenarios, Capabilities: s.capabilities, Jobs: jobs,
		World: func(sc *suite.Scenario) steps.Config {
			config := steps.Config{Pool: pool, SkipSpecCheck: true}
			if observe != nil {
				config.Observe = func(r steps.Reply) { observe(sc, r) }
			}
			return config
		},
	})
}

// baseline runs the right port, and notes which scenario sees which replies.
func (s *session) baseline() error {
	hello, err := runner.Handshake(s.ctx, s.pool)
	if err != nil {
		return err
	}
	s.capabilities, s.replies = hello.Capabilities, map[*suite.Scenario][]observed{}
	var mu sync.Mutex
	quick := s.suite.Where(func(sc *suite.Scenario) bool { return !sc.IsThorough() })
	results, err := s.run(s.pool, quick, runner.DefaultJobs(), func(sc *suite.Scenario, r steps.Reply) {
		const maxReplies = 64 // past these, a scenario only repeats itself
		mu.Lock()
		defer mu.Unlock()
		if len(s.replies[sc]) < maxReplies {
			s.replies[sc] = append(s.replies[sc], observe(s.spec, r))
		}
	})
	seconds := map[*suite.Scenario]float64{}
	var failed []string
	for i, result := range results {
		s.noteLacks(result)
		if sc := quick[i]; result.Status == report.Passed {
			s.passing, seconds[sc] = append(s.passing, sc), result.Seconds
		} else if result.Status == report.Failed {
			failed = append(failed, result.ID)
		}
	}
	if err == nil && failed != nil {
		err = fmt.Errorf("the right port fails %d scenarios, so their failing would prove nothing; see \"toolparity run\": %.300s", len(failed), strings.Join(failed, ", "))
	}
	slices.SortStableFunc(s.passing, func(a, b *suite.Scenario) int { return cmp.Compare(seconds[a], seconds[b]) })
	return err
}

func (s *session) noteLacks(result report.Scenario) {
	for _, lack := range result.Lacks {
		if lack.Kind != report.MachineLacks {
			continue
		}
		for _, requirement := range result.Requirements {
			s.machineLacks[requirement] = lack.Name
		}
	}
}
