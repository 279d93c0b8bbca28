// Command mutants scores the suite on small, mechanical changes to the source
// of pkg/. Run it with "make mutants"; docs/coverage.md explains the score.
//
// It lists every change that its operators can make (sources.go, operators.go),
// and shuffles them with a seed. It builds the Go port with each in turn, until it
// has enough that compile (lab.go). Scenarios alone judge a mutant. They run in a
// second copy of this program (judge.go), as an ordinary user in a pid namespace,
// where a mutant can signal nothing of value. tally.go counts the outcomes.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"regexp"
	"syscall"
)

// freshSeed draws a sample that no scenario was written for.
const freshSeed = 3

// A sample says which mutants to judge.
type sample struct {
	seed  uint64
	count int            // how many that compile are drawn
	only  *regexp.Regexp // which of those are judged, by name
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "mutants:", err)
		os.Exit(2)
	}
}

func run() error {
	if len(os.Args) > 1 && os.Args[1] == judgeArgument {
		return judge(os.Args[2:])
	}
	seed := flag.Uint64("seed", freshSeed, "the `number` that draws the sample")
	count := flag.Int("count", 100, "how many mutants to judge")
	pattern := flag.String("run", "", "judge only the mutants of the sample whose name fits this `regexp`")
	flag.Parse()
	only, err := regexp.Compile(*pattern)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return score(ctx, sample{seed: *seed, count: *count, only: only})
}

// score prints a line for each mutant of the sample, and then the totals.
func score(ctx context.Context, s sample) error {
	t, err := newTally()
	if err != nil {
		return err
	}
	all, err := listMutants(ctx)
	if err != nil {
		return err
	}
	shuffle(all, s.seed)
	lab, err := newLab(ctx)
	if err != nil {
		return err
	}
	defer lab.close()

	drawn := 0
	for _, m := range all {
		if drawn == s.count {
			break
		}
		err := lab.compile(m)
		if errors.Is(err, errDoesNotCompile) {
			continue
		}
		if err != nil {
			return err
		}
		drawn++
		if !s.only.MatchString(m.name) {
			continue
		}
		caughtBy, err := lab.try(m)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		line := t.add(m, caughtBy)
		fmt.Println(line)
	}
	fmt.Printf("\nSeed %d, out of %d possible changes. %s\n", s.seed, len(all), t.summary())
	return nil
}

func shuffle(all []mutant, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(all), func(i, j int) {
		all[i], all[j] = all[j], all[i]
	})
}
