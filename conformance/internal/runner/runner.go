package runner

import (
	"context"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/cucumber/godog"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

// maxAttempts is how often a scenario, or the handshake, is tried at most.
const maxAttempts = 4

// A run is the state of one call of [Run].
type run struct {
	config Config
	ctx    context.Context
	pauses *pauseWatch

	entries      []*entry // in the order of the scenarios
	entryByPlace map[place]*entry

	mu           sync.Mutex
	hangsInARow  int
	troubleCount int
	firstTrouble error
	stopCause    error // once it is set, no further scenario starts
}

// An entry is a scenario and how far the run is with it.
type entry struct {
	scenario *suite.Scenario
	attempts int
	result   *report.Scenario // nil until there is one
}

// A place matches a scenario that godog has parsed with one that we have.
type place struct {
	file string
	line int
}

// Run returns a result for each scenario, in their order. An error means that
// some have no verdict, or never got their turn. [fault.Of] tells whose fault
// that is.
func Run(ctx context.Context, c Config) ([]report.Scenario, error) {
	r := &run{
		config:       c,
		ctx:          ctx,
		pauses:       watchPauses(),
		entryByPlace: map[place]*entry{},
	}
	defer r.pauses.close()

	for _, sc := range c.Scenarios {
		r.add(sc)
	}
	for range maxAttempts {
		pending := r.pending()
		if len(pending) == 0 || r.isStopped() {
			break
		}
		r.attemptEach(pending)
	}
	return r.results()
}

// add enters a scenario, and skips it at once if it lacks something.
func (r *run) add(sc *suite.Scenario) {
	e := &entry{scenario: sc}
	r.entries = append(r.entries, e)
	r.entryByPlace[place{file: sc.File, line: sc.Line}] = e
	if lacks := sc.Lacks(r.config.Capabilities); len(lacks) > 0 {
		r.record(e, skipped(sc, lacks), nil)
	}
}

// pending returns the scenarios that have no result yet.
func (r *run) pending() []*suite.Scenario {
	var pending []*suite.Scenario
	for _, e := range r.entries {
		if e.result == nil {
			pending = append(pending, e.scenario)
		}
	}
	return pending
}

// attemptEach has godog run each of the scenarios once.
func (r *run) attemptEach(scenarios []*suite.Scenario) {
	godogSuite := godog.TestSuite{
		ScenarioInitializer: r.newAttempt,
		Options: &godog.Options{
			FeatureContents: r.filesOf(scenarios),
			Tags:            tagFilter(scenarios),
			Concurrency:     r.config.Jobs,
			Strict:          true,
			Format:          "progress",
			NoColors:        true,
			Output:          io.Discard,
		},
	}
	godogSuite.Run() // its exit code is no verdict: each attempt records its own
}

func (r *run) filesOf(scenarios []*suite.Scenario) []godog.Feature {
	var files []godog.Feature
	added := map[string]bool{}
	for _, sc := range scenarios {
		if added[sc.File] {
			continue
		}
		added[sc.File] = true
		files = append(files, godog.Feature{Name: sc.File, Contents: r.config.Suite.Sources[sc.File]})
	}
	return files
}

// tagFilter selects the scenarios by their ids. The rows of an outline share one
// id tag, so godog may also start rows that are not among them.
func tagFilter(scenarios []*suite.Scenario) string {
	var tags []string
	for _, sc := range scenarios {
		tags = append(tags, "@id:"+sc.Outline())
	}
	return strings.Join(slices.Compact(tags), ",")
}

// results never leaves a scenario out. One without a result is untried, and
// then there is an error too.
func (r *run) results() ([]report.Scenario, error) {
	err := r.err()
	var results []report.Scenario
	for _, e := range r.entries {
		if e.result != nil {
			results = append(results, *e.result)
			continue
		}
		if err == nil {
			err = fault.Trouble("godog did not run %s", e.scenario.ID)
		}
		results = append(results, Untried(e.scenario, err))
	}
	return results, err
}
