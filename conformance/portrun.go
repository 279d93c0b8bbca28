package conformance

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

// A portRun carries out a plan for one port, and fills that port's column of
// the report.
type portRun struct {
	plan   *plan
	target Port
	list   *known.List

	results  []known.Runs // for each selected scenario, one result for each repeat
	progress Progress
	column   report.Port
}

// runPort returns a whole column even with an error. But the list of known
// deviations is checked or rewritten only if all scenarios got their turn.
func runPort(ctx context.Context, p *plan, target Port) (report.Port, error) {
	r := &portRun{
		plan:     p,
		target:   target,
		list:     p.lists[target.Name],
		results:  make([]known.Runs, len(p.selected)),
		progress: Progress{Port: target.Name, Total: len(p.selected) * p.config.Repeat},
		column:   report.Port{Name: target.Name, TestedWith: p.versions},
	}
	began := time.Now()
	err := r.runScenarios(ctx)
	r.column.Seconds = time.Since(began).Round(time.Millisecond).Seconds()

	switch {
	case err == nil:
		err = r.judgePort()
	case fault.Of(err).Kind == report.RunnerTrouble:
		err = fmt.Errorf("the runner is in trouble, which is no verdict on the port: %w", err)
	}
	// This comes last, because judgePort may have rewritten the list.
	r.addVerdicts()
	return r.column, err
}

// runScenarios fills r.results, and notes in the column what the port says of itself.
func (r *portRun) runScenarios(ctx context.Context) error {
	pool := &port.Pool{Command: r.target.Command, Spec: r.plan.spec, Timeout: r.plan.config.Timeout}
	defer pool.Close()

	hello, err := runner.Handshake(ctx, pool)
	r.column.Implementation = hello.Name
	r.column.Version = hello.Version
	r.column.Capabilities = hello.Capabilities
	if err != nil {
		for i, sc := range r.plan.selected {
			r.results[i] = known.Runs{runner.Untried(sc, err)}
		}
		return err
	}
	r.column.Descriptions = runner.Descriptions(ctx, pool, hello)

	config := r.runnerConfig(pool)
	for range r.plan.config.Repeat {
		results, err := runner.Run(ctx, config)
		for i, result := range results {
			r.results[i] = append(r.results[i], result)
		}
		if err != nil {
			return err
		}
	}

	// Closing first also shows what a driver did after its last scenario.
	pool.Close()
	if err := pool.IdleFault(); err != nil {
		r.addProblem("between two scenarios, %v", err)
	}
	return nil
}

func (r *portRun) runnerConfig(pool *port.Pool) runner.Config {
	config := runner.Config{
		World:        func(*suite.Scenario) steps.Config { return steps.Config{Pool: pool} },
		Suite:        r.plan.suite,
		Scenarios:    r.plan.selected,
		Capabilities: r.column.Capabilities,
		Jobs:         r.plan.config.Jobs,
		Known:        r.list,
		OnResult:     r.reportProgress,
	}
	if r.plan.config.WriteKnown {
		config.Known = whileRewriting{}
	}
	return config
}

// whileRewriting stands in for the list in a run that rewrites it.
type whileRewriting struct{}

// Excuses lets the run go on, however many scenarios hang.
func (whileRewriting) Excuses(string, *report.Failure) bool { return true }

// HangsAt has every hang waited out, to see whether it still is one.
func (whileRewriting) HangsAt(string, string) bool { return false }

func (r *portRun) reportProgress(result report.Scenario) {
	r.progress.Done++
	r.progress.Totals.Add(r.list.Status(result))
	if r.plan.config.Progress != nil {
		r.plan.config.Progress(r.progress)
	}
}

// addVerdicts gives the column one cell for each scenario.
func (r *portRun) addVerdicts() {
	for _, runs := range r.results {
		sc := r.list.Verdict(runs)
		sc.File = r.plan.config.sources().FeaturePath(sc.File)
		if sc.Failure != nil {
			sc.Failure.Rerun = r.rerunCommand(sc)
		}
		r.column.Scenarios = append(r.column.Scenarios, sc)
		r.column.Add(sc.Status)
	}
}

// rerunCommand returns a shell line that runs one scenario as this run did.
func (r *portRun) rerunCommand(sc report.Scenario) string {
	c := r.plan.config
	command := []string{c.Program, "run"}
	if !r.target.Implied {
		command = append(command, "--port", ShellQuote(r.target.Name+"="+r.target.Command))
	}
	if c.SpecDir != "" {
		command = append(command, "--spec", ShellQuote(c.SpecDir))
	}
	if c.FeaturesDir != "" {
		command = append(command, "--features", ShellQuote(c.FeaturesDir))
	}
	if c.Thorough {
		command = append(command, "--thorough")
	}
	if sc.Flaky && c.Repeat > 1 {
		command = append(command, "--repeat", strconv.Itoa(c.Repeat))
	}
	command = append(command, "--run", ShellQuote("^"+regexp.QuoteMeta(sc.ID)+"$"))
	return strings.Join(command, " ")
}

// addProblem adds a finding, which makes the run fail.
func (r *portRun) addProblem(format string, args ...any) {
	r.column.Problems = append(r.column.Problems, fmt.Sprintf(format, args...))
}

// addNote adds something that is worth a look, but is no finding.
func (r *portRun) addNote(format string, args ...any) {
	r.column.Notes = append(r.column.Notes, fmt.Sprintf(format, args...))
}
