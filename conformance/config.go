package conformance

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

// A Port is an implementation under test.
type Port struct {
	// Name heads its column in reports, and names its file of known deviations.
	Name string

	// Command starts its driver, through sh -c. See [ShellQuote].
	Command string

	// Implied marks the port that [Config.Program] runs when it is given no
	// --port. The command for rerunning a failure then leaves that flag out.
	Implied bool
}

// Config describes a run. Only Ports is required.
type Config struct {
	Ports []Port

	// SpecDir and FeaturesDir replace the embedded spec and feature files.
	SpecDir     string
	FeaturesDir string

	// Tier, Tags and Run select the scenarios, which must fit all three.
	Tier string // "core", "strict", "extension" or "all", the default
	Tags string // an expression such as "@core and not @slow"
	Run  string // a regular expression for a scenario's id or name

	// Thorough adds the scenarios that wait more than 10 seconds, such as those
	// for the default timeouts. Without it, the report counts them as left out.
	Thorough bool

	// Require names capabilities that each port must declare. "all" stands for
	// every one of the spec but the allowances, which excuse a port from a rule.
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

	// Program is the start of the command that a failure offers for rerunning
	// it. The default is "toolparity".
	Program string

	// Progress, if set, is called as each scenario ends, one call at a time.
	Progress func(Progress)
}

// Progress says how far a run is with one port. It counts each repeat.
type Progress struct {
	Port   string
	Done   int
	Total  int
	Totals report.Totals
}

const (
	maxJobs   = 256
	maxRepeat = 1000
)

var validPortName = regexp.MustCompile(`^[\pL\pN][\pL\pN_.+-]{0,63}$`)

func (c Config) validate() error {
	if err := validatePorts(c.Ports); err != nil {
		return err
	}
	switch {
	case c.Jobs < 0 || c.Jobs > maxJobs:
		return fmt.Errorf("jobs must be from 1 to %d, not %d", maxJobs, c.Jobs)
	case c.Repeat < 0 || c.Repeat > maxRepeat:
		return fmt.Errorf("repeat must be from 1 to %d, not %d", maxRepeat, c.Repeat)
	case c.Timeout < 0:
		return fmt.Errorf("the timeout %s is negative", c.Timeout)
	case c.WriteKnown && c.KnownDir == "":
		return errors.New("writing known deviations needs their folder (--known)")
	}
	return nil
}

func validatePorts(ports []Port) error {
	if len(ports) == 0 {
		return errors.New("no port to run")
	}
	isTaken := map[string]bool{}
	for _, p := range ports {
		switch {
		case !validPortName.MatchString(p.Name):
			return fmt.Errorf("the port name %q must be at most 64 letters, digits and _.+-, "+
				"starting with a letter or digit", p.Name)
		case p.Command == "":
			return fmt.Errorf("the port %s has no command", p.Name)
		case isTaken[p.Name]:
			return fmt.Errorf("two ports are named %s", p.Name)
		}
		isTaken[p.Name] = true
	}
	return nil
}

func (c Config) withDefaults() Config {
	c.Repeat = cmp.Or(c.Repeat, 1)
	c.Jobs = cmp.Or(c.Jobs, runner.DefaultJobs())
	c.Timeout = cmp.Or(c.Timeout, port.DefaultTimeout)
	c.Program = cmp.Or(c.Program, "toolparity")
	return c
}

func (c Config) sources() suite.Sources {
	return suite.Sources{SpecDir: c.SpecDir, FeaturesDir: c.FeaturesDir}
}
