// Package render writes a report for people and for CI systems. In every
// format, text from ports and commands stays text.
package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// A row is one scenario, with a cell for each port.
type row []report.Scenario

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

// TierRank sorts the most binding tier first.
func TierRank(tier string) int { return slices.Index(spec.Tiers(), spec.Tier(tier)) }

// hasFailed is false for a scenario that never got its turn.
func hasFailed(sc report.Scenario) bool { return sc.Status == report.Failed && !sc.Failure.Untried }

func deviates(sc report.Scenario) bool { return sc.Status == report.Known || hasFailed(sc) }

// Deviates reports whether some port fails the scenario, known or not.
func (r row) Deviates() bool { return slices.ContainsFunc(r, deviates) }

// HasFailure reports whether some port fails the scenario in a way that is not known.
func (r row) HasFailure() bool { return slices.ContainsFunc(r, hasFailed) }

// Disagrees reports whether one port passes the scenario and another fails it.
// A port that skipped it has no say.
func (r row) Disagrees() bool {
	return r.Deviates() && slices.ContainsFunc(r, func(sc report.Scenario) bool { return sc.Status == report.Passed })
}

type tierTotals struct {
	Tier   string
	ByPort []report.Totals
}

func totalsByTier(r report.Report) (all []tierTotals) {
	for _, tier := range spec.Tiers() {
		t, used := tierTotals{string(tier), make([]report.Totals, len(r.Ports))}, false
		for i, p := range r.Ports {
			for _, sc := range p.Scenarios {
				if sc.Tier == t.Tier {
					t.ByPort[i].Add(sc.Status)
					used = true
				}
			}
		}
		if used {
			all = append(all, t)
		}
	}
	return all
}

// Word returns a status as people read it.
func Word(s report.Status) string {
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
	all := []count{{report.Passed, t.Passed}, {report.Failed, t.Failed}, {report.Known, t.Known}, {report.Skipped, t.Skipped}, {report.NotRun, t.NotRun}}
	return slices.DeleteFunc(all, func(c count) bool { return c.Number == 0 })
}

func brief(t report.Totals) string {
	var parts []string
	for _, c := range counts(t) {
		parts = append(parts, fmt.Sprint(c.Number, " ", Word(c.Status)))
	}
	return strings.Join(parts, ", ")
}
