// Package compare says what got better and worse between two reports.
package compare

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// A Comparison lists the changes: the worse ones first, and among those core first.
type Comparison struct {
	Format  int      `json:"format"`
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
	What  string `json:"what"`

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

var trends = []Trend{Worse, Better, Neither}

// Reports compares the ports of the same name. The error means that the runner
// was in trouble in one of the runs, which therefore has no verdict to compare.
func Reports(before, after report.Report) (Comparison, error) {
	c := Comparison{Format: 1, Changes: []Change{}}
	for _, p := range slices.Concat(before.Ports, after.Ports) {
		if p.NotRun > 0 {
			return c, fmt.Errorf("the runner was in trouble and left %d scenarios of %s without a verdict; run them again", p.NotRun, p.Name)
		}
	}
	embedded, err := spec.Load(spec.FS())
	if err != nil {
		return c, err
	}
	for _, old := range before.Ports {
		if _, kept := find(after, old.Name); !kept {
			c.Changes = append(c.Changes, Change{Trend: Worse, Port: old.Name, What: "the new report does not have this port"})
		}
	}
	for _, p := range after.Ports {
		old, existed := find(before, p.Name)
		if !existed {
			c.Changes = append(c.Changes, newPort(p))
			continue
		}
		c.Changes = slices.Concat(c.Changes, portChanges(embedded, old, p), scenarioChanges(old, p))
		if old.TestedWith.Suite != p.TestedWith.Suite {
			c.Notes = append(c.Notes, fmt.Sprintf("%s ran different suites, which may explain a change: it was tested with %s, and then with %s.",
				p.Name, render.Versions(old.TestedWith), render.Versions(p.TestedWith)))
		}
	}
	slices.SortStableFunc(c.Changes, func(a, b Change) int {
		return cmp.Or(slices.Index(trends, a.Trend)-slices.Index(trends, b.Trend), render.TierRank(a.Tier)-render.TierRank(b.Tier))
	})
	return c, nil
}

func find(r report.Report, name string) (report.Port, bool) {
	for _, p := range r.Ports {
		if p.Name == name {
			return p, true
		}
	}
	return report.Port{}, false
}

func newPort(p report.Port) Change {
	if p.Failed > 0 || p.Error != "" {
		return Change{Trend: Worse, Port: p.Name, What: fmt.Sprintf("the port is new, and fails %d scenarios", p.Failed)}
	}
	return Change{Trend: Neither, Port: p.Name, What: "the port is new"}
}

func portChanges(embedded *spec.Spec, before, after report.Port) (changes []Change) {
	add := func(trend Trend, what string) {
		changes = append(changes, Change{Trend: trend, Port: after.Name, What: what})
	}
	switch {
	case before.Error == "" && after.Error != "":
		add(Worse, "it could not run: "+after.Error)
		return changes
	case before.Error != "" && after.Error == "":
		add(Better, "it runs again")
		return changes
	}
	for _, c := range embedded.Capabilities {
		had, has := slices.Contains(before.Capabilities, c.Name), slices.Contains(after.Capabilities, c.Name)
		switch {
		case had == has:
		case c.Allowance && has:
			add(Worse, "it now claims the allowance "+c.Name)
		case c.Allowance:
			add(Better, "it no longer claims the allowance "+c.Name)
		case has:
			add(Better, "it now declares "+c.Name)
		default:
			add(Worse, "it no longer declares "+c.Name)
		}
	}
	return changes
}
