// Package compare says what got better and worse between two reports.
//
// [Reports] pairs the ports by name. For each pair, it compares whether the port
// could run and what it declares (ports.go), and then the result of each
// scenario (scenarios.go). Each difference becomes a [Change] with a [Trend].
// [WriteText], [WriteMarkdown] and [WriteJSON] show the changes.
package compare

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// currentFormat is the version of a comparison's JSON form.
const currentFormat = 1

// A Comparison lists the changes: the worse ones first, and among those core first.
type Comparison struct {
	Format  int      `json:"format"` // the version of this JSON form
	Changes []Change `json:"changes"`
	Notes   []string `json:"notes,omitempty"`
}

// GotWorse reports whether any change is for the worse.
func (c Comparison) GotWorse() bool {
	return slices.ContainsFunc(c.Changes, func(change Change) bool { return change.Trend == Worse })
}

// A Change is one difference in a port, or in one of its scenarios.
type Change struct {
	Trend Trend  `json:"trend"`
	Port  string `json:"port"`
	What  string `json:"what"` // in words

	// These are empty for a change to the port as a whole.
	Scenario string        `json:"scenario,omitempty"`
	Tier     string        `json:"tier,omitempty"`
	Old      report.Status `json:"old,omitempty"`
	New      report.Status `json:"new,omitempty"`
}

// A Trend is the direction of a change.
type Trend string

// The trends.
const (
	Worse   Trend = "worse"
	Better  Trend = "better"
	Neither Trend = "neither"
)

// trendOrder is the order in which changes are shown.
var trendOrder = []Trend{Worse, Better, Neither}

// Reports compares the ports of the same name. The error means that the runner
// was in trouble in one of the runs, which therefore has no verdict to compare.
func Reports(before, after report.Report) (Comparison, error) {
	c := Comparison{Format: currentFormat, Changes: []Change{}}
	for _, p := range slices.Concat(before.Ports, after.Ports) {
		if p.NotRun > 0 {
			return c, fmt.Errorf("the runner was in trouble and left %d scenarios of %s without a verdict; run them again",
				p.NotRun, p.Name)
		}
	}
	// A report does not say which capabilities are allowances, but the spec does.
	embedded, err := spec.Load(spec.FS())
	if err != nil {
		return c, err
	}

	for _, old := range before.Ports {
		if _, isKept := findPort(after, old.Name); !isKept {
			c.Changes = append(c.Changes, portChange(old, Worse, "the new report does not have this port"))
		}
	}
	for _, now := range after.Ports {
		old, existed := findPort(before, now.Name)
		if !existed {
			c.Changes = append(c.Changes, newPortChange(now))
			continue
		}
		c.Changes = append(c.Changes, portChanges(embedded, old, now)...)
		c.Changes = append(c.Changes, scenarioChanges(old, now)...)
		if old.TestedWith.Suite != now.TestedWith.Suite {
			c.Notes = append(c.Notes, differentSuitesNote(old, now))
		}
	}
	slices.SortStableFunc(c.Changes, byTrendThenTier)
	return c, nil
}

func findPort(r report.Report, name string) (report.Port, bool) {
	for _, p := range r.Ports {
		if p.Name == name {
			return p, true
		}
	}
	return report.Port{}, false
}

func differentSuitesNote(old, now report.Port) string {
	return fmt.Sprintf("%s ran different suites, which may explain a change: it was tested with %s, and then with %s.",
		now.Name, render.VersionsText(old.TestedWith), render.VersionsText(now.TestedWith))
}

func byTrendThenTier(a, b Change) int {
	byTrend := slices.Index(trendOrder, a.Trend) - slices.Index(trendOrder, b.Trend)
	return cmp.Or(byTrend, render.CompareTiers(a.Tier, b.Tier))
}
