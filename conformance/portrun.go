package conformance

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// runPort fills one column of the matrix. With an error, the list of known
// deviations is neither checked nor rewritten.
func (p *plan) runPort(ctx context.Context, target Port) (report.Port, error) {
	column := report.Port{Name: target.Name, TestedWith: p.versions}
	list := p.lists[target.Name]
	began := time.Now()
	all, err := p.drive(ctx, target, &column)
	column.Seconds = time.Since(began).Round(time.Millisecond).Seconds()
	if err == nil {
		err = p.judge(&column, list, all)
	} else if fault.Of(err).Kind == report.RunnerTrouble {
		err = fmt.Errorf("the runner is in trouble, which is no verdict on the port: %w", err)
	}
	for _, runs := range all {
		sc := list.Verdict(runs)
		sc.File = p.sources().FeaturePath(sc.File)
		if sc.Failure != nil {
			sc.Failure.Rerun = p.rerun(target, sc)
		}
		column.Scenarios = append(column.Scenarios, sc)
		column.Add(sc.Status)
	}
	return column, err
}

// drive runs the scenarios, and notes in column what the port says of itself.
func (p *plan) drive(ctx context.Context, target Port, column *report.Port) ([]known.Runs, error) {
	pool := &port.Pool{Command: target.Command, Spec: p.spec, Timeout: p.Timeout}
	defer pool.Close()
	all := make([]known.Runs, len(p.selected))
	hello, err := runner.Handshake(ctx, pool)
	column.Implementation, column.Version, column.Capabilities = hello.Name, hello.Version, hello.Capabilities
	if err != nil {
		for i, sc := range p.selected {
			all[i] = known.Runs{runner.Untried(sc, err)}
		}
		return all, err
	}
	column.Descriptions = runner.Descriptions(ctx, pool, hello)
	config := p.runnerConfig(target, pool, hello.Capabilities)
	for range p.Repeat {
		results, err := runner.Run(ctx, config)
		for i, result := range results {
			all[i] = append(all[i], result)
		}
		if err != nil {
			return all, err
		}
	}
	pool.Close()
	if err := pool.IdleFault(); err != nil {
		column.Problems = append(column.Problems, "between two scenarios, "+err.Error())
	}
	return all, nil
}

func (p *plan) runnerConfig(target Port, pool *port.Pool, capabilities []string) runner.Config {
	list := p.lists[target.Name]
	progress := Progress{Port: target.Name, Total: len(p.selected) * p.Repeat}
	config := runner.Config{
		World: func(*suite.Scenario) steps.Config { return steps.Config{Pool: pool} },
		Suite: p.suite, Scenarios: p.selected, Capabilities: capabilities, Jobs: p.Jobs, Known: list,
		OnResult: func(result report.Scenario) {
			progress.Done++
			progress.Totals.Add(list.Status(result))
			if p.Progress != nil {
				p.Progress(progress)
			}
		},
	}
	if p.WriteKnown {
		config.Known = recording{}
	}
	return config
}

// recording is what a run knows that writes the list. It waits out every hang,
// to see whether it still is one, and goes on however many there are.
type recording struct{}

func (recording) Excuses(string, *report.Failure) bool { return true }
func (recording) HangsAt(string, string) bool          { return false }

// judge adds the findings that belong to no single scenario.
func (p *plan) judge(column *report.Port, list *known.List, all []known.Runs) error {
	p.checkDeclared(column)
	worse, better := p.capabilityChanges(list, column.Capabilities)
	ranAny := slices.ContainsFunc(all, func(runs known.Runs) bool { return runs[0].Status != report.Skipped })
	if p.WriteKnown && ranAny {
		column.Notes = append(column.Notes, worse...)
		return p.rewrite(column, list, all)
	}
	column.Problems = append(column.Problems, worse...)
	if !ranAny && len(column.Problems) == 0 {
		return fmt.Errorf("nothing ran: all %d selected scenarios were skipped; it declares the capabilities %v", len(all), column.Capabilities)
	}
	column.Problems = append(column.Problems, list.Outdated(all)...)
	for _, id := range p.unknownIDs(list.Strays()) {
		column.Problems = append(column.Problems, fmt.Sprintf("%s is listed in %s but names no scenario; remove the entry", id, list.Path()))
	}
	if better != nil {
		column.Notes = append(column.Notes, fmt.Sprintf("it has got better in %s; --write-known records that, so that it stays so", strings.Join(better, ", ")))
	}
	if count := list.Unpinned(all); count > 0 {
		column.Notes = append(column.Notes, fmt.Sprintf("entries of %s that excuse any failure: %d; --write-known pins them", list.Path(), count))
	}
	return nil
}

func (p *plan) rewrite(column *report.Port, list *known.List, all []known.Runs) error {
	repinned, err := list.Rewrite(all, column.Capabilities)
	for _, id := range repinned {
		column.Notes = append(column.Notes, fmt.Sprintf("%s now fails in another way; check its reason in %s", id, list.Path()))
	}
	if strays := list.Strays(); strays != nil {
		column.Notes = append(column.Notes, fmt.Sprintf("%s keeps entries that name no scenario of this suite: %.200s", list.Path(), strings.Join(strays, ", ")))
	}
	return err
}

// unknownIDs leaves out the embedded suite's ids, so that one list serves that
// suite and a run with other features.
func (p *plan) unknownIDs(ids []string) []string {
	if len(ids) == 0 || p.FeaturesDir == "" {
		return ids
	}
	_, embedded, _ := suite.Sources{}.ReadSound() // a test keeps it sound
	return slices.DeleteFunc(ids, func(id string) bool {
		return slices.ContainsFunc(embedded.Scenarios, func(sc *suite.Scenario) bool { return sc.ID == id })
	})
}

func (c *Config) rerun(p Port, sc report.Scenario) string {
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
	if sc.Flaky && c.Repeat > 1 {
		command += fmt.Sprint(" --repeat ", c.Repeat)
	}
	return command + " --run " + system.Quote("^"+regexp.QuoteMeta(sc.ID)+"$")
}
