package mutate

import (
	"slices"
	"sync/atomic"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/mutate/internal/wrongport"
	"github.com/toolparity/toolparity/conformance/report"
)

// A trial looks for a scenario that catches one wrong port.
type trial struct {
	name   string
	breaks string // the requirement, if it is known
	run    func() (caughtBy string, err error)
}

func (s *session) trials() []trial {
	var all []trial
	for _, fault := range wrongport.Faults() { // first, because some wait out a timeout
		run := func() (string, error) { return s.tryFault(fault) }
		all = append(all, trial{name: fault.Name, breaks: fault.Breaks, run: run})
	}
	for _, r := range rewrites(s.spec) {
		run := func() (string, error) { return s.tryRewrite(r) }
		all = append(all, trial{name: r.name, run: run})
	}
	return all
}

// fails runs one scenario.
func (s *session) fails(pool *port.Pool, sc *suite.Scenario, onReply replyFunc) (bool, error) {
	results, err := s.run(pool, []*suite.Scenario{sc}, 1, onReply)
	if err != nil {
		return false, err
	}
	return results[0].Status == report.Failed, nil
}

// tryRewrite runs only the scenarios that see a reply which the rewrite changes.
func (s *session) tryRewrite(r rewrite) (caughtBy string, _ error) {
	for _, sc := range s.passing {
		if !slices.ContainsFunc(s.replies[sc], r.wouldChange) {
			continue
		}
		var changedAny atomic.Bool
		failed, err := s.fails(s.rightPort, sc, func(_ *suite.Scenario, reply steps.Reply) {
			changed := r.apply(observe(s.spec, reply))
			if changed {
				changedAny.Store(true)
			}
		})
		if err != nil {
			return "", err
		}
		if failed && changedAny.Load() {
			return sc.ID, nil
		}
	}
	return "", nil
}

// tryFault counts a failure only if the same port without the fault passes.
func (s *session) tryFault(fault wrongport.Fault) (caughtBy string, _ error) {
	wrong := s.newPool(fault.Name)
	defer wrong.Close()
	control := s.newPool(fault.Control)
	defer control.Close()
	for _, sc := range s.candidatesFor(fault) {
		failsAnyway, err := s.fails(control, sc, nil)
		if err != nil {
			return "", err
		}
		if failsAnyway {
			continue
		}
		failed, err := s.fails(wrong, sc, nil)
		if err != nil {
			return "", err
		}
		if failed {
			return sc.ID, nil
		}
	}
	return "", nil
}

// candidatesFor returns the scenarios of the requirement that the fault breaks,
// and after them the other quick ones that use its tool.
func (s *session) candidatesFor(fault wrongport.Fault) []*suite.Scenario {
	var likely, others []*suite.Scenario
	for _, sc := range s.passing {
		switch {
		case slices.Contains(sc.Requirements, fault.Breaks):
			likely = append(likely, sc)
		case sc.Uses[fault.Tool] != nil && !slices.Contains(sc.Tags, "@slow"):
			others = append(others, sc)
		}
	}
	return append(likely, others...)
}
