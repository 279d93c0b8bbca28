package render

import (
	_ "embed"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
)

//go:embed page.html
var pageSource string

// pageFunctions are what page.html may call.
var pageFunctions = template.FuncMap{
	"counts":     counts,
	"frequency":  frequency,
	"identity":   identity,
	"isKnown":    isKnown,
	"join":       strings.Join,
	"problems":   problems,
	"statusText": StatusText,
	"transcript": transcript,
	"visible":    words.Visible,
}

// A page is what page.html shows.
type page struct {
	Report       report.Report
	Remarks      []string
	Tiers        []tierTotals
	Groups       []group
	Descriptions []description

	DisagreeingRows int
	FailingRows     int
	Columns         int
}

// HTML writes a report as a page that needs no script and no other file.
func HTML(w io.Writer, r report.Report) error {
	pageTemplate, err := template.New("page").Funcs(pageFunctions).Parse(pageSource)
	if err != nil {
		return err
	}
	allRows := rows(r)
	return pageTemplate.Execute(w, page{
		Report:          r,
		Remarks:         remarks(r),
		Tiers:           totalsByTier(r),
		Groups:          groups(r.Requirements, allRows),
		Descriptions:    differentDescriptions(r),
		DisagreeingRows: len(rowsWhere(allRows, row.Disagrees)),
		FailingRows:     len(rowsWhere(allRows, row.HasFailure)),
		Columns:         len(r.Ports) + 1, // the first names the scenario
	})
}

// A group is a requirement and the scenarios that show it.
type group struct {
	report.Requirement
	Rows []row
}

// Disagrees reports whether ports disagree on any of its scenarios.
func (g group) Disagrees() bool {
	return slices.ContainsFunc(g.Rows, row.Disagrees)
}

// HasFailure reports whether any of its scenarios is a finding.
func (g group) HasFailure() bool {
	return slices.ContainsFunc(g.Rows, row.HasFailure)
}

// groups has a group for each requirement, core first. A last one takes the
// scenarios that are in no other.
func groups(requirements []report.Requirement, allRows []row) []group {
	var all []group
	isPlaced := map[string]bool{}
	for _, requirement := range requirements {
		g := group{Requirement: requirement, Rows: rowsUnder(requirement.ID, allRows)}
		for _, r := range g.Rows {
			isPlaced[r.scenario().ID] = true
		}
		all = append(all, g)
	}
	slices.SortStableFunc(all, func(a, b group) int { return CompareTiers(a.Tier, b.Tier) })

	rest := rowsWhere(allRows, func(r row) bool { return !isPlaced[r.scenario().ID] })
	if len(rest) > 0 {
		heading := report.Requirement{Text: "Scenarios without a requirement of the spec"}
		all = append(all, group{Requirement: heading, Rows: rest})
	}
	return all
}

// rowsUnder returns the scenarios that name a requirement first. If none does,
// it returns all that name it, so that no requirement looks untested.
func rowsUnder(requirementID string, allRows []row) []row {
	naming := rowsWhere(allRows, func(r row) bool {
		return slices.Contains(r.scenario().Requirements, requirementID)
	})
	namingFirst := rowsWhere(naming, func(r row) bool {
		return r.scenario().Requirements[0] == requirementID
	})
	if len(namingFirst) > 0 {
		return namingFirst
	}
	return naming
}
