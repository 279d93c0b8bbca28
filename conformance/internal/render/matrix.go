package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// A row is one scenario, with a result for each port. Its exported methods are
// also called by page.html.
type row []report.Scenario

// rows relies on each port having the same scenarios, in the same order.
func rows(r report.Report) []row {
	var all []row
	for _, p := range r.Ports {
		for i, sc := range p.Scenarios {
			if i == len(all) {
				all = append(all, nil)
			}
			all[i] = append(all[i], sc)
		}
	}
	return all
}

func rowsWhere(all []row, test func(row) bool) []row {
	var found []row
	for _, r := range all {
		if test(r) {
			found = append(found, r)
		}
	}
	return found
}

// scenario returns the first result, for what all have in common: the id, name,
// place, tier and requirements.
func (r row) scenario() report.Scenario {
	return r[0]
}

// Deviates reports whether some port fails the scenario, known or not.
func (r row) Deviates() bool {
	return r.HasFailure() || slices.ContainsFunc(r, isKnown)
}

// HasFailure reports whether some port fails the scenario in a way that is not known.
func (r row) HasFailure() bool {
	return slices.ContainsFunc(r, ranAndFailed)
}

// Disagrees reports whether one port passes the scenario and another fails it.
// A port that skipped it has no say.
func (r row) Disagrees() bool {
	return r.Deviates() && slices.ContainsFunc(r, hasPassed)
}

func hasPassed(sc report.Scenario) bool {
	return sc.Status == report.Passed
}

func isKnown(sc report.Scenario) bool {
	return sc.Status == report.Known
}

// ranAndFailed is false for a known deviation, and for a scenario that never got
// its turn.
func ranAndFailed(sc report.Scenario) bool {
	return sc.Status == report.Failed && !sc.Failure.Untried
}

// CompareTiers orders tiers with the most binding one, core, first. What is no
// tier comes before that.
func CompareTiers(a, b string) int {
	tiers := spec.Tiers()
	return slices.Index(tiers, spec.Tier(a)) - slices.Index(tiers, spec.Tier(b))
}

type tierTotals struct {
	Tier   string
	ByPort []report.Totals
}

// totalsByTier leaves out a tier that has no scenario in the report.
func totalsByTier(r report.Report) []tierTotals {
	var all []tierTotals
	for _, tier := range spec.Tiers() {
		totals := tierTotals{Tier: string(tier), ByPort: make([]report.Totals, len(r.Ports))}
		hasScenarios := false
		for i, p := range r.Ports {
			for _, sc := range p.Scenarios {
				if sc.Tier == totals.Tier {
					totals.ByPort[i].Add(sc.Status)
					hasScenarios = true
				}
			}
		}
		if hasScenarios {
			all = append(all, totals)
		}
	}
	return all
}

// StatusText returns a status as people read it.
func StatusText(s report.Status) string {
	switch s {
	case report.NotRun:
		return "not run"
	case report.Absent:
		return "not selected"
	}
	return string(s)
}

type count struct {
	Status report.Status
	Number int
}

// counts returns totals without their zeros.
func counts(t report.Totals) []count {
	all := []count{
		{Status: report.Passed, Number: t.Passed},
		{Status: report.Failed, Number: t.Failed},
		{Status: report.Known, Number: t.Known},
		{Status: report.Skipped, Number: t.Skipped},
		{Status: report.NotRun, Number: t.NotRun},
	}
	return slices.DeleteFunc(all, func(c count) bool { return c.Number == 0 })
}

// totalsText is like "3 passed, 1 failed".
func totalsText(t report.Totals) string {
	var parts []string
	for _, c := range counts(t) {
		parts = append(parts, fmt.Sprintf("%d %s", c.Number, StatusText(c.Status)))
	}
	return strings.Join(parts, ", ")
}
