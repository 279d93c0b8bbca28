// Package fuzz looks for differences between two ports that no scenario shows.
//
// [Run] generates small programs: a few files, and a few tool calls to make on
// them. It runs each program on both ports, and compares what every call gave and
// left on the disk, except for what the contract lets ports choose. When it finds
// a difference, it simplifies the program for as long as the difference remains,
// and writes it as a scenario.
//
// Paths never leave a scratch folder, commands come from a fixed harmless set,
// and nothing is fetched.
package fuzz

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

const (
	defaultPrograms = 200
	maxPrograms     = 1_000_000
)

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

// A fuzzer is one run.
type fuzzer struct {
	Config
	ctx   context.Context
	spec  *spec.Spec
	suite *suite.Suite
	a, b  *side
}

// Run returns a difference of each kind that it finds, and none that the
// contract allows. The error means that the ports cannot be compared.
func Run(ctx context.Context, c Config) (found []Difference, err error) {
	if c.Programs < 0 || c.Programs > maxPrograms {
		return nil, fmt.Errorf("programs must be from 1 to %d, not %d", maxPrograms, c.Programs)
	}
	sp, scenarios, problems, err := suite.Sources{SpecDir: c.SpecDir}.Read()
	if err != nil {
		return nil, err
	}
	if problems != nil {
		return nil, problems
	}

	f := &fuzzer{Config: c, ctx: ctx, spec: sp, suite: scenarios}
	f.a = f.newSide(c.A)
	defer f.a.pool.Close()
	f.b = f.newSide(c.B)
	defer f.b.pool.Close()
	if err := f.admitBoth(); err != nil {
		return nil, err
	}
	if len(f.themes()) == 0 {
		return nil, errors.New("nothing to compare: the ports have no tool in common")
	}
	return f.tryPrograms(cmp.Or(c.Programs, defaultPrograms))
}

func (f *fuzzer) newSide(p conformance.Port) *side {
	pool := &port.Pool{Command: p.Command, Spec: f.spec, Timeout: port.DefaultTimeout}
	return &side{name: p.Name, pool: pool}
}

// tryPrograms also returns what it has found before an error.
func (f *fuzzer) tryPrograms(total int) ([]Difference, error) {
	var found []Difference
	foundKinds := map[string]bool{}
	for number := 1; number <= total; number++ {
		d, err := f.newDifferenceIn(f.program(number), foundKinds)
		if d != nil {
			foundKinds[d.kind] = true
			found = append(found, Difference{Program: number, Scenario: f.scenario(d, number)})
		}
		if f.ctx.Err() != nil {
			return found, f.ctx.Err()
		}
		if err != nil {
			return found, err
		}
		if f.Progress != nil {
			f.Progress(number, total)
		}
	}
	return found, nil
}

// program gives each number a random source of its own, so that a program does
// not depend on the ones before it.
func (f *fuzzer) program(number int) program {
	return f.generate(rand.New(rand.NewPCG(f.Seed, uint64(number))))
}

// newDifferenceIn returns the simplest form of the difference that p shows. It
// returns nil if p shows none, or one of a kind that has been found.
func (f *fuzzer) newDifferenceIn(p program, foundKinds map[string]bool) (*difference, error) {
	d, err := f.compare(p)
	if err != nil {
		return nil, err
	}
	if d == nil || foundKinds[d.kind] {
		return nil, nil
	}
	return f.shrink(d)
}
