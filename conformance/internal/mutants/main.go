// Command mutants scores the suite on small, mechanical changes to the source
// of pkg/. Run it with "make mutants"; docs/coverage.md explains the score.
//
// It lists every change that its operators can make, shuffles them with a seed,
// and builds the Go port with each in turn until it has enough that compile.
// Scenarios alone judge a mutant. They run in a child, as an ordinary user in a
// pid namespace, where a mutant can signal nothing of value.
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

func main() {
	if len(os.Args) > 1 && os.Args[1] == judgeArgument {
		exitOn(judge(os.Args[2:]))
		return
	}
	seed := flag.Uint64("seed", freshSeed, "the `number` that draws the sample")
	count := flag.Int("count", 100, "how many mutants to judge")
	only := flag.String("run", "", "judge only the mutants of the sample whose name fits this `regexp`")
	flag.Parse()
	selects, err := regexp.Compile(*only)
	exitOn(err)
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	exitOn(score(ctx, *seed, *count, selects))
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "mutants:", err)
		os.Exit(2)
	}
}

func score(ctx context.Context, seed uint64, count int, selects *regexp.Regexp) error {
	labels, err := readLabels()
	if err != nil {
		return err
	}
	all, err := listMutants(ctx)
	if err != nil {
		return err
	}
	lab, err := newLab(ctx)
	if err != nil {
		return err
	}
	defer lab.close()

	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	var t tally
	for _, m := range all {
		if count == 0 {
			break
		}
		switch err := lab.compile(m); {
		case errors.Is(err, errDoesNotCompile):
			continue
		case err != nil:
			return err
		}
		count--
		if !selects.MatchString(m.name) {
			continue
		}
		caughtBy, err := lab.try(m)
		if err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
		fmt.Println(t.add(m, caughtBy, labels))
	}
	fmt.Printf("\nSeed %d, out of %d possible changes. %s\n", seed, len(all), t)
	return nil
}
