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

func (s *session) trials() (all []trial) {
	for _, fault := range wrongport.Faults() { // first, because some wait out a timeout
		all = append(all, trial{name: fault.Name, breaks: fault.Breaks, run: func() (string, error) { return s.tryFault(fault) }})
	}
	for _, r := range rewrites(s.spec) {
		all = append(all, trial{name: r.name, run: func() (string, error) { return s.tryRewrite(r) }})
	}
	return all
}

func (s *session) fails(pool *port.Pool, sc *suite.Scenario, observe func(*suite.Scenario, steps.Reply)) (bool, error) {
	results, err := s.run(pool, []*suite.Scenario{sc}, 1, observe)
	return err == nil && results[0].Status == report.Failed, err
}

// tryRewrite runs only the scenarios that see a reply which the rewrite changes.
func (s *session) tryRewrite(r rewrite) (string, error) {
	for _, sc := range s.passing {
		if !slices.ContainsFunc(s.replies[sc], func(o observed) bool { return r.concerns(o) && r.change(o.clone()) }) {
			continue
		}
		var changed atomic.Bool
		failed, err := s.fails(s.pool, sc, func(_ *suite.Scenario, reply steps.Reply) {
			if o := observe(s.spec, reply); r.concerns(o) && r.change(o) {
				changed.Store(true)
			}
		})
		if err != nil {
			return "", err
		} else if failed && changed.Load() {
			return sc.ID, nil
		}
	}
	return "", nil
}

// tryFault starts with the scenarios of the requirement that the fault breaks.
// A failure counts only if the same port without the fault passes.
func (s *session) tryFault(fault wrongport.Fault) (string, error) {
	wrong, control := s.newPool(fault.Name), s.newPool(fault.Control)
	defer wrong.Close()
	defer control.Close()
	for _, likely := range []bool{true, false} {
		for _, sc := range s.passing {
			if slices.Contains(sc.Requirements, fault.Breaks) != likely || !likely && (sc.Uses[fault.Tool] == nil || slices.Contains(sc.Tags, "@slow")) {
				continue
			}
			unfit, err := s.fails(control, sc, nil)
			if err != nil {
				return "", err
			} else if unfit {
				continue
			}
			if failed, err := s.fails(wrong, sc, nil); err != nil {
				return "", err
			} else if failed {
				return sc.ID, nil
			}
		}
	}
	return "", nil
}
