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

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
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

	// Require names capabilities that each port must declare. "all" stands for
	// every one of the spec but the allowances.
	Require []string

	// Repeat is how often each scenario runs: at most 1000. One that fails in any
	// run has failed, and the report says how often. The default is once.
	Repeat int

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

// Progress says how far a run is with one port. It counts each repeat.
type Progress struct {
	Port        string
	Done, Total int
	Totals      report.Totals
}

const (
	maxJobs   = 256
	maxRepeat = 1000
)

var portName = regexp.MustCompile(`^[\pL\pN][\pL\pN_.+-]{0,63}$`)

// Run runs the selected scenarios against each port in turn.
//
// Failed scenarios are no error; see [report.Report.OK]. An error means that
// the run is not whole: the configuration or a file is at fault, nothing was
// selected, a driver could not be run, the runner was in trouble, or ctx ended.
// The report then holds the ports that were attempted.
func Run(ctx context.Context, c Config) (Report, error) {
	r := Report{Format: report.CurrentFormat}
	p, err := newPlan(c)
	if err != nil {
		return r, words.VisibleError(err)
	}
	r.Versions, r.LeftOut, r.Requirements = p.versions, p.leftOut, p.shownRequirements()
	for _, doubt := range p.suite.Doubts {
		r.Notes = append(r.Notes, doubt.String())
	}
	var errs []error
	for _, port := range p.Ports {
		column, err := p.runPort(ctx, port)
		if ctx.Err() != nil {
			return r, ctx.Err()
		}
		if err != nil {
			column.Error = err.Error()
			errs = append(errs, fmt.Errorf("port %s: %w", port.Name, err))
		}
		r.Ports = append(r.Ports, column)
	}
	return r, words.VisibleError(errors.Join(errs...))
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
	case c.Repeat < 0 || c.Repeat > maxRepeat:
		return fmt.Errorf("repeat must be from 1 to %d, not %d", maxRepeat, c.Repeat)
	case c.Timeout < 0:
		return fmt.Errorf("the timeout %s is negative", c.Timeout)
	case c.WriteKnown && c.KnownDir == "":
		return errors.New("writing known deviations needs their folder (--known)")
	}
	c.Repeat = cmp.Or(c.Repeat, 1)
	c.Jobs = cmp.Or(c.Jobs, runner.DefaultJobs())
	c.Timeout = cmp.Or(c.Timeout, port.DefaultTimeout)
	return nil
}

func (c *Config) sources() suite.Sources {
	return suite.Sources{SpecDir: c.SpecDir, FeaturesDir: c.FeaturesDir}
}
