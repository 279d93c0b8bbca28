// Package conformance runs the toolparity suite against ports, each through a
// driver process that speaks the protocol of docs/protocol.md.
//
// To run the suite under "go test", see package conformancetest.
//
// A program that imports this package doubles as the suite's probe: when it is
// started with the probe's own arguments, it acts as one before main runs.
package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// A Report is the outcome of a run.
type Report = report.Report

// A Port is an implementation under test.
type Port struct {
	Name    string // its column in reports, and its file of known deviations
	Command string // starts its driver, through sh -c

	// Implied marks the port that Program runs when it is given none, which a
	// rerun command therefore leaves out.
	Implied bool
}

// Config describes a run. Only Ports is required.
type Config struct {
	Ports []Port

	// SpecDir and FeaturesDir replace the embedded spec and feature files.
	SpecDir, FeaturesDir string

	// Tier is "core", "strict", "extension" or "all", the default. Tags is an
	// expression such as "@core and not @slow". Run is a regular expression for
	// a scenario's id or name. A scenario must fit all three.
	Tier, Tags, Run string

	// Thorough adds the scenarios that wait more than 10 seconds, such as those
	// for the default timeouts. Without it, the report counts them as left out.
	Thorough bool

	// KnownDir holds a file of known deviations, NAME.json, for any of the
	// ports. With WriteKnown, those files are first rewritten from this run.
	KnownDir   string
	WriteKnown bool

	// Jobs is how many scenarios, and so drivers, run at once: at most 256. The
	// default is twice the number of CPUs, from 4 to 16.
	Jobs int

	// Timeout bounds each wait for a reply or an event. It only decides how soon
	// a hang is a failure. The default is 10 seconds.
	Timeout time.Duration

	// Program starts the command that a failure offers for rerunning it. The
	// default is "toolparity".
	Program string

	// Progress, if set, is called as each scenario ends, one call at a time.
	Progress func(Progress)
}

// Progress says how far a run is with one port.
type Progress struct {
	Port        string
	Done, Total int
	Totals      report.Totals
}

const maxJobs = 256

var portName = regexp.MustCompile(`^[\pL\pN][\pL\pN_.+-]{0,63}$`)

// Run runs the selected scenarios against each port in turn.
//
// Failed scenarios are no error; see [report.Report.OK]. An error means that
// the run is not whole: the configuration or a file is at fault, nothing was
// selected, a driver could not be run, or ctx ended. The report then holds the
// ports that were attempted.
func Run(ctx context.Context, c Config) (Report, error) {
	r := Report{Format: report.Format}
	if err := c.normalize(); err != nil {
		return r, err
	}
	sp, s, err := c.sources().ReadSound()
	if err != nil {
		return r, err
	}
	selected, err := s.Select(c.Tier, c.Tags, c.Run)
	if err != nil {
		return r, err
	}
	if !c.Thorough {
		all := len(selected)
		selected = slices.DeleteFunc(selected, (*suite.Scenario).IsThorough)
		r.LeftOut = all - len(selected)
	}
	if len(selected) == 0 {
		return r, errors.New("nothing selected: every scenario that fits waits more than 10 s, and so needs --thorough")
	}
	lists := make([]*known.List, len(c.Ports))
	for i, p := range c.Ports {
		if lists[i], err = known.Read(c.KnownDir, p.Name, c.WriteKnown); err != nil {
			return r, err
		}
	}
	r.Requirements = shownRequirements(sp, selected)

	var errs []error
	for i, p := range c.Ports {
		column, err := c.runPort(ctx, p, sp, s, selected, lists[i])
		if ctx.Err() != nil {
			return r, ctx.Err()
		}
		if err != nil {
			column.Error = err.Error()
			errs = append(errs, fmt.Errorf("port %s: %w", p.Name, err))
		}
		r.Ports = append(r.Ports, column)
	}
	return r, errors.Join(errs...)
}

func (c *Config) normalize() error {
	for i, p := range c.Ports {
		switch {
		case !portName.MatchString(p.Name):
			return fmt.Errorf("the port name %q must be at most 64 letters, digits and _.+-, starting with a letter or digit", p.Name)
		case p.Command == "":
			return fmt.Errorf("the port %s has no command", p.Name)
		case slices.ContainsFunc(c.Ports[:i], func(other Port) bool { return other.Name == p.Name }):
			return fmt.Errorf("two ports are named %s", p.Name)
		}
	}
	switch {
	case len(c.Ports) == 0:
		return errors.New("no port to run")
	case c.Jobs < 0 || c.Jobs > maxJobs:
		return fmt.Errorf("jobs must be from 1 to %d, not %d", maxJobs, c.Jobs)
	case c.Timeout < 0:
		return fmt.Errorf("the timeout %s is negative", c.Timeout)
	case c.WriteKnown && c.KnownDir == "":
		return errors.New("writing known deviations needs their folder (--known)")
	}
	c.Jobs = cmp.Or(c.Jobs, runner.DefaultJobs())
	c.Timeout = cmp.Or(c.Timeout, port.DefaultTimeout)
	return nil
}

func (c *Config) sources() suite.Sources {
	return suite.Sources{SpecDir: c.SpecDir, FeaturesDir: c.FeaturesDir}
}

func shownRequirements(sp *spec.Spec, selected []*suite.Scenario) []report.Requirement {
	shown := []report.Requirement{}
	for _, req := range sp.Requirements {
		if slices.ContainsFunc(selected, func(sc *suite.Scenario) bool { return slices.Contains(sc.Requirements, req.ID) }) {
			shown = append(shown, report.Requirement{ID: req.ID, Tier: string(req.Tier), Text: req.Text})
		}
	}
	return shown
}

func (c *Config) runPort(ctx context.Context, p Port, sp *spec.Spec, s *suite.Suite, selected []*suite.Scenario, list *known.List) (report.Port, error) {
	began := time.Now()
	pool := &port.Pool{Command: p.Command, Spec: sp, Timeout: c.Timeout}
	defer pool.Close()
	hello, err := runner.Handshake(ctx, pool)
	column := report.Port{Name: p.Name, Implementation: hello.Name, Version: hello.Version, Capabilities: hello.Capabilities}
	if err == nil {
		progress := Progress{Port: p.Name, Total: len(selected)}
		column.Scenarios, err = runner.Run(ctx, runner.Config{
			World: func(*suite.Scenario) steps.Config { return steps.Config{Pool: pool} },
			Suite: s, Scenarios: selected, Capabilities: hello.Capabilities, Jobs: c.Jobs,
			OnResult: func(result report.Scenario) bool {
				progress.Done++
				progress.Totals.Add(list.Judge(result))
				if c.Progress != nil {
					c.Progress(progress)
				}
				return true
			},
		})
	} else {
		for _, sc := range selected {
			column.Scenarios = append(column.Scenarios, runner.NotRun(sc))
		}
	}
	column.Seconds = time.Since(began).Round(time.Millisecond).Seconds()

	if err == nil && !slices.ContainsFunc(column.Scenarios, func(sc report.Scenario) bool { return sc.Status != report.Skipped }) {
		err = fmt.Errorf("nothing ran: all %d selected scenarios were skipped, as it declares only the capabilities %v", len(selected), hello.Capabilities)
	}
	if err == nil { // no list excuses a driver that cannot be run
		column.Problems, err = list.Apply(column.Scenarios, s)
	}
	for i := range column.Scenarios {
		sc := &column.Scenarios[i]
		sc.File = c.sources().FeaturePath(sc.File)
		if sc.Failure != nil {
			sc.Failure.Rerun = c.rerun(p, sc.ID)
		}
		column.Add(sc.Status)
	}
	return column, err
}

func (c *Config) rerun(p Port, id string) string {
	command := cmp.Or(c.Program, "toolparity") + " run"
	if !p.Implied {
		command += " --port " + system.Quote(p.Name+"="+p.Command)
	}
	for _, flag := range [][2]string{{"--spec", c.SpecDir}, {"--features", c.FeaturesDir}} {
		if flag[1] != "" {
			command += " " + flag[0] + " " + system.Quote(flag[1])
		}
	}
	if c.Thorough {
		command += " --thorough"
	}
	return command + " --run " + system.Quote("^"+regexp.QuoteMeta(id)+"$")
}
