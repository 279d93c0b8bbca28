package mutate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

// Past this many replies, a scenario only repeats itself.
const maxRepliesKept = 64

// runBaseline runs the suite against the right port. It notes which scenarios
// pass, and which replies each of them sees.
func (s *session) runBaseline() error {
	hello, err := runner.Handshake(s.ctx, s.rightPort)
	if err != nil {
		return err
	}
	s.capabilities = hello.Capabilities

	var mu sync.Mutex
	keepReply := func(sc *suite.Scenario, reply steps.Reply) {
		mu.Lock()
		defer mu.Unlock()
		if len(s.replies[sc]) < maxRepliesKept {
			s.replies[sc] = append(s.replies[sc], observe(s.spec, reply))
		}
	}
	quick := s.suite.Where(func(sc *suite.Scenario) bool { return !sc.IsThorough() })
	results, err := s.run(s.rightPort, quick, runner.DefaultJobs(), keepReply)
	if err != nil {
		return err
	}

	seconds := map[*suite.Scenario]float64{}
	var failed []string
	for i, result := range results {
		s.noteLacks(result)
		switch result.Status {
		case report.Passed:
			s.passing = append(s.passing, quick[i])
			seconds[quick[i]] = result.Seconds
		case report.Failed:
			failed = append(failed, result.ID)
		}
	}
	if failed != nil {
		return fmt.Errorf(`the right port fails %d scenarios, so their failing would prove nothing; see "toolparity run": %.300s`,
			len(failed), strings.Join(failed, ", "))
	}
	slices.SortStableFunc(s.passing, func(a, b *suite.Scenario) int { return cmp.Compare(seconds[a], seconds[b]) })
	return nil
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
