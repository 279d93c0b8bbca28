package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

const judgeArgument = "__judge"

type trial struct {
	suite        *suite.Suite
	capabilities []string
}

// judge prints the id of a scenario that catches a port, or nothing. Its
// arguments are that port's binary, the right port's, and the tools to try.
func judge(args []string) error {
	if len(args) < 2 || os.Geteuid() == 0 || os.Getppid() != 1 {
		return errors.New("a mutant runs only as an ordinary user, in a pid namespace of its own")
	}
	sp, s, err := suite.Sources{}.ReadSound()
	if err != nil {
		return err
	}
	suspectBinary, rightBinary, tools := args[0], args[1], args[2:]
	isBaseline := suspectBinary == rightBinary
	suspect, right := newPool(sp, suspectBinary), newPool(sp, rightBinary)
	defer right.Close()
	hello, err := runner.Handshake(context.Background(), right)
	if err != nil {
		return err
	}
	t := trial{s, hello.Capabilities}
	remaining := s.Where(func(sc *suite.Scenario) bool {
		usesOne := slices.ContainsFunc(tools, func(tool string) bool { return sc.Uses[tool] != nil })
		onlyWaits := sc.IsThorough() && !slices.Contains(sc.Tags, "@slow")
		return !onlyWaits && (usesOne || len(tools) == 0)
	})
	for {
		var failed *suite.Scenario
		failed, remaining = t.firstFailure(suspect, remaining)
		if failed == nil {
			return nil
		}
		if isBaseline || t.confirms(failed, suspect, right) {
			fmt.Println(failed.ID)
			return nil // the end of the namespace takes the suspect's drivers with it
		}
	}
}

func newPool(sp *spec.Spec, binary string) *port.Pool {
	return &port.Pool{Command: "exec " + system.Quote(binary) + " driver", Spec: sp, Timeout: port.DefaultTimeout}
}

// firstFailure runs scenarios until one fails, and also returns those that
// have not passed yet.
func (t trial) firstFailure(pool *port.Pool, scenarios []*suite.Scenario) (failed *suite.Scenario, remaining []*suite.Scenario) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	firstID := ""
	// The scenarios that a driver keeps from running are failures.
	results, err := runner.Run(ctx, runner.Config{
		World: func(*suite.Scenario) steps.Config { return steps.Config{Pool: pool} },
		Suite: t.suite, Scenarios: scenarios, Capabilities: t.capabilities, Jobs: runner.DefaultJobs(),
		OnResult: func(result report.Scenario) {
			if result.Status == report.Failed && firstID == "" {
				firstID = result.ID
				stop()
			}
		},
	})
	if firstID == "" && err != nil && fault.Of(err).Kind == report.RunnerTrouble {
		exitOn(err) // it must count neither as a catch nor as a miss
	}
	for i, result := range results {
		switch {
		case result.Status == report.Passed || result.Status == report.Skipped:
		case failed == nil && (result.ID == firstID || firstID == ""):
			failed = scenarios[i]
		default:
			remaining = append(remaining, scenarios[i])
		}
	}
	return failed, remaining
}

// confirms rules out a failure by chance: the suspect must fail the scenario
// again, within three tries, and the right port must pass it.
func (t trial) confirms(sc *suite.Scenario, suspect, right *port.Pool) bool {
	fails := func(pool *port.Pool) bool {
		failed, _ := t.firstFailure(pool, []*suite.Scenario{sc})
		return failed != nil
	}
	for range 3 {
		if fails(suspect) {
			return !fails(right)
		}
	}
	return false
}
