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

// judgeArgument, as the first argument, makes this program the judge.
const judgeArgument = "__judge"

// maxConfirmations is how many chances a port gets to fail a scenario again.
const maxConfirmations = 3

// A trial runs scenarios against a suspect port, with the right one to compare.
type trial struct {
	suite        *suite.Suite
	capabilities []string
	suspect      *port.Pool
	right        *port.Pool
}

// judge prints the id of a scenario that catches a port, or nothing. Its
// arguments are that port's binary, the right port's, and the tools to try.
func judge(args []string) error {
	if len(args) < 2 || !isInSandbox() {
		return errors.New("a mutant runs only as an ordinary user, in a pid namespace of its own")
	}
	suspectBinary := args[0]
	rightBinary := args[1]
	tools := args[2:]

	sp, s, err := suite.Sources{}.ReadSound()
	if err != nil {
		return err
	}
	// The suspect's pool is not closed: its drivers end with the namespace.
	t := trial{suite: s, suspect: newPool(sp, suspectBinary), right: newPool(sp, rightBinary)}
	defer t.right.Close()
	hello, err := runner.Handshake(context.Background(), t.right)
	if err != nil {
		return err
	}
	t.capabilities = hello.Capabilities

	scenarios := s.Where(func(sc *suite.Scenario) bool { return isWorthRunning(sc, tools) })
	var caughtBy *suite.Scenario
	if suspectBinary == rightBinary {
		// The right port itself is on trial, so every failure counts.
		caughtBy, _, err = t.firstFailure(t.suspect, scenarios)
	} else {
		caughtBy, err = t.firstConfirmedFailure(scenarios)
	}
	if caughtBy != nil {
		fmt.Println(caughtBy.ID)
	}
	return err
}

// isInSandbox looks for the signs of [sandbox], whose shell is process 1.
func isInSandbox() bool {
	return os.Geteuid() != 0 && os.Getppid() == 1
}

func newPool(sp *spec.Spec, binary string) *port.Pool {
	return &port.Pool{
		Command: "exec " + system.Quote(binary) + " driver",
		Spec:    sp,
		Timeout: port.DefaultTimeout,
	}
}

// isWorthRunning takes the tools that a mutant can affect, or none for all.
func isWorthRunning(sc *suite.Scenario, tools []string) bool {
	// Such a scenario only waits, for too long to do so for each mutant.
	if sc.IsThorough() && !slices.Contains(sc.Tags, "@slow") {
		return false
	}
	if len(tools) == 0 {
		return true
	}
	return slices.ContainsFunc(tools, func(tool string) bool { return sc.Uses[tool] != nil })
}

// firstConfirmedFailure returns nil if no scenario catches the suspect.
func (t trial) firstConfirmedFailure(scenarios []*suite.Scenario) (*suite.Scenario, error) {
	for {
		failed, remaining, err := t.firstFailure(t.suspect, scenarios)
		if err != nil || failed == nil {
			return nil, err
		}
		isConfirmed, err := t.confirm(failed)
		if err != nil {
			return nil, err
		}
		if isConfirmed {
			return failed, nil
		}
		scenarios = remaining
	}
}

// confirm rules out a failure by chance: the suspect must fail the scenario
// again, and the right port must pass it.
func (t trial) confirm(sc *suite.Scenario) (bool, error) {
	for range maxConfirmations {
		suspectFails, err := t.fails(t.suspect, sc)
		if err != nil {
			return false, err
		}
		if suspectFails {
			rightFails, err := t.fails(t.right, sc)
			return !rightFails, err
		}
	}
	return false, nil
}

func (t trial) fails(pool *port.Pool, sc *suite.Scenario) (bool, error) {
	failed, _, err := t.firstFailure(pool, []*suite.Scenario{sc})
	return failed != nil, err
}

// firstFailure runs scenarios until one fails. It also returns the others that
// have not passed yet. An error is the runner's own trouble, which must count
// neither as a catch nor as a miss.
func (t trial) firstFailure(pool *port.Pool, scenarios []*suite.Scenario) (failed *suite.Scenario, remaining []*suite.Scenario, err error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	failedID := ""
	results, err := runner.Run(ctx, runner.Config{
		World:        func(*suite.Scenario) steps.Config { return steps.Config{Pool: pool} },
		Suite:        t.suite,
		Scenarios:    scenarios,
		Capabilities: t.capabilities,
		Jobs:         runner.DefaultJobs(),
		OnResult: func(result report.Scenario) {
			if result.Status == report.Failed && failedID == "" {
				failedID = result.ID
				stop()
			}
		},
	})
	if failedID == "" && err != nil && fault.Of(err).Kind == report.RunnerTrouble {
		return nil, nil, err
	}

	for i, result := range results {
		if result.Status == report.Passed || result.Status == report.Skipped {
			continue
		}
		// If none ran and failed, the driver kept this one from running, which
		// is a failure too.
		if failedID == "" {
			failedID = result.ID
		}
		if result.ID == failedID {
			failed = scenarios[i]
		} else {
			remaining = append(remaining, scenarios[i])
		}
	}
	return failed, remaining, nil
}
