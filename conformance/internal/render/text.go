package render

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
)

var cellText = map[report.Status]string{
	report.Passed: "ok", report.Failed: "FAIL", report.Known: "known", report.Skipped: "skip", report.NotRun: "not run", report.Absent: "-",
}

// Text writes a report for a terminal.
func Text(w io.Writer, r report.Report) error {
	var out strings.Builder
	var sum report.Totals
	for _, p := range r.Ports {
		for _, sc := range p.Scenarios {
			sum.Add(sc.Status)
			if sc.Status != report.Known && sc.Failure != nil && !sc.Failure.Untried {
				details := strings.ReplaceAll(strings.TrimSpace(Failure(sc)), "\n", "\n  ")
				fmt.Fprintf(&out, "%s %s %s\n  %s\n\n", strings.ToUpper(cellText[sc.Status]), p.Name, sc.ID, details)
			}
		}
	}
	textMatrix(&out, r)
	for _, p := range r.Ports {
		textPort(&out, p)
	}
	for _, remark := range remarks(r) {
		fmt.Fprintln(&out, remark)
	}
	fmt.Fprintf(&out, "\n%d passed, %d failed, %d skipped", sum.Passed, sum.Failed, sum.Skipped)
	if sum.Known > 0 {
		fmt.Fprintf(&out, ", %d known", sum.Known)
	}
	if sum.NotRun > 0 {
		fmt.Fprintf(&out, ", %d not run", sum.NotRun)
	}
	_, err := io.WriteString(w, words.Visible(out.String())+"\n")
	return err
}

func textPort(out io.Writer, p report.Port) {
	fmt.Fprintf(out, "%s (%s): %s in %.1fs\n", p.Name, identity(p), brief(p.Totals), p.Seconds)
	if missing := lacks(p); missing != "" {
		fmt.Fprintf(out, "  skipped for lack of: %s\n", missing)
	}
	for _, note := range p.Notes {
		fmt.Fprintf(out, "  note: %s\n", note)
	}
	for _, problem := range problems(p) {
		firstLine, _, _ := strings.Cut(problem, "\n")
		fmt.Fprintf(out, "  FAIL %s\n", firstLine)
	}
}

// textMatrix lists the scenarios that some port fails, core first, and the
// totals by tier.
func textMatrix(out io.Writer, r report.Report) {
	header := ""
	for _, p := range r.Ports {
		header += "\t" + p.Name
	}
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	deviating := slices.DeleteFunc(rows(r), func(r row) bool { return !r.Deviates() })
	slices.SortStableFunc(deviating, func(a, b row) int { return TierRank(a[0].Tier) - TierRank(b[0].Tier) })
	if len(deviating) > 0 {
		fmt.Fprintf(table, "scenario\ttier%s\n", header)
		for _, row := range deviating {
			fmt.Fprintf(table, "%s\t%s", row[0].ID, row[0].Tier)
			for _, sc := range row {
				fmt.Fprintf(table, "\t%s", strings.TrimSpace(cellText[sc.Status]+" "+frequency(sc)))
			}
			fmt.Fprintln(table)
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintf(table, "tier%s\n", header)
	for _, tier := range totalsByTier(r) {
		fmt.Fprint(table, tier.Tier)
		for _, totals := range tier.ByPort {
			fmt.Fprintf(table, "\t%s", brief(totals))
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintln(table)
	_ = table.Flush() // into memory
}
