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

// A group is a requirement and the scenarios that show it.
type group struct {
	report.Requirement
	Rows []row
}

// Disagrees reports whether ports disagree on any of its scenarios.
func (g group) Disagrees() bool { return slices.ContainsFunc(g.Rows, row.Disagrees) }

// HasFailure reports whether any of its scenarios is a finding.
func (g group) HasFailure() bool { return slices.ContainsFunc(g.Rows, row.HasFailure) }

// groups puts each scenario under its first requirement, core first. A
// requirement that is never the first gets all that name it, so that none goes
// missing.
func groups(r report.Report) (all []group) {
	allRows, placed := rows(r), map[string]bool{}
	having := func(test func(report.Scenario) bool) []row {
		return slices.DeleteFunc(slices.Clone(allRows), func(r row) bool { return !test(r[0]) })
	}
	for _, req := range r.Requirements {
		g := group{req, having(func(sc report.Scenario) bool { return slices.Index(sc.Requirements, req.ID) == 0 })}
		if len(g.Rows) == 0 {
			g.Rows = having(func(sc report.Scenario) bool { return slices.Contains(sc.Requirements, req.ID) })
		}
		for _, row := range g.Rows {
			placed[row[0].ID] = true
		}
		all = append(all, g)
	}
	slices.SortStableFunc(all, func(a, b group) int { return TierRank(a.Tier) - TierRank(b.Tier) })
	if rest := having(func(sc report.Scenario) bool { return !placed[sc.ID] }); len(rest) > 0 {
		all = append(all, group{report.Requirement{Text: "Scenarios without a requirement of the spec"}, rest})
	}
	return all
}

// HTML writes a report as a page that needs no script and no other file.
func HTML(w io.Writer, r report.Report) error {
	page, err := template.New("page").Funcs(template.FuncMap{
		"visible": words.Visible, "identity": identity, "problems": problems,
		"word": Word, "counts": counts, "frequency": frequency, "transcript": transcript, "join": strings.Join,
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, map[string]any{
		"Report":       r,
		"Remarks":      remarks(r),
		"Tiers":        totalsByTier(r),
		"Groups":       groups(r),
		"Descriptions": differentDescriptions(r),
		"Disagreed":    len(slices.DeleteFunc(rows(r), func(r row) bool { return !r.Disagrees() })),
		"Failed":       len(slices.DeleteFunc(rows(r), func(r row) bool { return !r.HasFailure() })),
		"Columns":      len(r.Ports) + 1,
	})
}
