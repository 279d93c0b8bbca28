package conformance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/known"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

// judgePort adds the findings that belong to no single scenario: those about the
// port's capabilities, and about its list of known deviations.
func (r *portRun) judgePort() error {
	r.checkRequiredCapabilities()
	r.checkUnknownCapabilities()
	worse, improved := r.capabilityChanges()
	ranAny := slices.ContainsFunc(r.results, func(runs known.Runs) bool {
		return runs[0].Status != report.Skipped
	})

	if r.plan.config.WriteKnown && ranAny {
		// The new list accepts these changes, so they are no findings.
		r.column.Notes = append(r.column.Notes, worse...)
		return r.rewriteList()
	}

	r.column.Problems = append(r.column.Problems, worse...)
	// A run of nothing but skips must not look like a success.
	if !ranAny && len(r.column.Problems) == 0 {
		return fmt.Errorf("nothing ran: all %d selected scenarios were skipped; it declares the capabilities %v",
			len(r.results), r.column.Capabilities)
	}
	if len(improved) > 0 {
		r.addNote("it has got better in %s; --write-known records that, so that it stays so", strings.Join(improved, ", "))
	}
	r.checkList()
	return nil
}

// checkList finds the entries that are out of date, or that excuse too much.
func (r *portRun) checkList() {
	r.column.Problems = append(r.column.Problems, r.list.Outdated(r.results)...)
	for _, id := range r.idsOfNoScenario() {
		r.addProblem("%s is listed in %s but names no scenario; remove the entry", id, r.list.Path())
	}
	if count := r.list.Unpinned(r.results); count > 0 {
		r.addNote("entries of %s that excuse any failure: %d; --write-known pins them", r.list.Path(), count)
	}
}

// idsOfNoScenario returns the listed ids that are neither in this run's suite
// nor in the embedded one. So one list can serve both.
func (r *portRun) idsOfNoScenario() []string {
	ids := r.list.Strays()
	ranEmbedded := r.plan.config.FeaturesDir == ""
	if len(ids) == 0 || ranEmbedded {
		return ids
	}
	_, embedded, _ := suite.Sources{}.ReadSound() // a test checks that it loads
	isEmbedded := map[string]bool{}
	for _, sc := range embedded.Scenarios {
		isEmbedded[sc.ID] = true
	}
	return slices.DeleteFunc(ids, func(id string) bool { return isEmbedded[id] })
}

func (r *portRun) rewriteList() error {
	failingDifferently, err := r.list.Rewrite(r.results, r.column.Capabilities)
	for _, id := range failingDifferently {
		r.addNote("%s now fails in another way; check its reason in %s", id, r.list.Path())
	}
	if ids := r.list.Strays(); len(ids) > 0 {
		r.addNote("%s keeps entries that name no scenario of this suite: %.200s", r.list.Path(), strings.Join(ids, ", "))
	}
	return err
}
