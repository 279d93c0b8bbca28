// Package fuzz looks for differences between two ports that no scenario shows.
//
// It generates small programs of tool calls, runs each on both ports, and
// shrinks any difference to a scenario. Paths never leave a scratch folder,
// commands come from a fixed harmless set, and nothing is fetched.
package fuzz

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

const maxPrograms = 1_000_000

// Config describes a run.
type Config struct {
	// A and B are the ports. The scenarios that come out expect what A does.
	A, B conformance.Port

	SpecDir  string // replaces the embedded spec
	Seed     uint64 // the same seed gives the same programs
	Programs int    // 200 by default, and at most a million

	// CoreOnly leaves out the inputs whose outcome only the strict tier defines.
	CoreOnly bool

	// Progress, if set, is called after each program.
	Progress func(done, total int)
}

// A Difference is one way in which the ports disagree.
type Difference struct {
	Program  int    // the first that showed it, counting from 1
	Scenario string // in Gherkin, with B's behaviour in a comment
}

type fuzzer struct {
	Config
	ctx          context.Context
	spec         *spec.Spec
	suite        *suite.Suite
	pools        [2]*port.Pool
	capabilities []string // that both declare
	allowance    bool     // whether either cannot tell a signal from an exit code
}

// Run returns a difference of each kind that it finds, and none that the
// contract allows. The error means that the ports cannot be compared.
func Run(ctx context.Context, c Config) (found []Difference, err error) {
	if c.Programs < 0 || c.Programs > maxPrograms {
		return nil, fmt.Errorf("programs must be from 1 to %d, not %d", maxPrograms, c.Programs)
	}
	f := &fuzzer{Config: c, ctx: ctx}
	var problems spec.Problems
	if f.spec, f.suite, problems, err = (suite.Sources{SpecDir: c.SpecDir}).Read(); err != nil {
		return nil, err
	} else if problems != nil {
		return nil, problems
	}
	for i, p := range []conformance.Port{c.A, c.B} {
		f.pools[i] = &port.Pool{Command: p.Command, Spec: f.spec, Timeout: port.DefaultTimeout}
		defer f.pools[i].Close()
		if err := f.admit(i); err != nil {
			return nil, fmt.Errorf("port %s: %w", p.Name, err)
		}
	}
	if len(f.themes()) == 0 {
		return nil, errors.New("nothing to compare: the ports have no tool in common")
	}
	seen, programs := map[string]bool{}, cmp.Or(c.Programs, 200)
	for n := 1; n <= programs; n++ {
		d, err := f.compare(f.generate(rand.New(rand.NewPCG(c.Seed, uint64(n)))))
		if err == nil && d != nil && !seen[d.kind] {
			seen[d.kind] = true
			if d, err = f.shrink(d); err == nil {
				found = append(found, Difference{n, f.scenario(d, n)})
			}
		}
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return found, err
		}
		if c.Progress != nil {
			c.Progress(n, programs)
		}
	}
	return found, nil
}

// admit notes a port's capabilities, once it has shown that it works in the
// folder it is given. Any other would write wherever it was started.
func (f *fuzzer) admit(side int) error {
	hello, err := runner.Handshake(f.ctx, f.pools[side])
	if err != nil {
		return err
	}
	has := func(capability string) bool { return slices.Contains(hello.Capabilities, capability) }
	if f.allowance = f.allowance || has("ambiguousSignalExit"); side == 0 {
		f.capabilities = slices.Clone(hello.Capabilities)
	}
	f.capabilities = slices.DeleteFunc(f.capabilities, func(c string) bool { return !has(c) })
	if !has("baseDir") {
		return errors.New("it lacks the capability baseDir, which keeps generated calls in a scratch folder")
	}
	const marker = "toolparity-marker"
	for _, look := range []call{{"bash", map[string]any{"command": "cat " + marker}}, {"read", map[string]any{"path": marker}}} {
		if !has(look.tool) {
			continue
		}
		outcomes, err := f.execute(side, program{map[string]string{marker: ""}, []call{look}})
		if err != nil {
			return err
		} else if o := outcomes[0]; o.isError || o.broken != "" {
			return fmt.Errorf("%s does not find a file in baseDir: %s%s", look.tool, o.broken, o.raw)
		}
	}
	return nil
}

func (f *fuzzer) bothHave(capability string) bool {
	return capability == "" || slices.Contains(f.capabilities, capability)
}
