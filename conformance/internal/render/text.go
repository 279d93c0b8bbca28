package render

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/report"
)

var cellText = map[report.Status]string{report.Passed: "ok", report.Failed: "FAIL", report.Known: "known", report.Skipped: "skip"}

// Text writes a report for a terminal.
func Text(w io.Writer, r report.Report) error {
	var out strings.Builder
	var sum report.Totals
	for _, p := range r.Ports {
		for _, sc := range p.Scenarios {
			sum.Add(sc.Status)
			if sc.Status == report.Failed && runner.Ran(sc) {
				fmt.Fprintf(&out, "FAIL %s %s\n  %s\n\n", p.Name, sc.ID, strings.ReplaceAll(strings.TrimSpace(Failure(sc)), "\n", "\n  "))
			}
		}
	}
	textMatrix(&out, r)
	for _, p := range r.Ports {
		fmt.Fprintf(&out, "%s (%s): %s in %.1fs\n", p.Name, identity(p), brief(p.Totals), p.Seconds)
		if skips := skipReasons(p); skips != "" {
			fmt.Fprintf(&out, "  skipped for lack of: %s\n", skips)
		}
		for _, problem := range p.Problems {
			fmt.Fprintf(&out, "  FAIL %s\n", problem)
		}
	}
	if note := LeftOut(r); note != "" {
		fmt.Fprintln(&out, note)
	}
	fmt.Fprintf(&out, "\n%d passed, %d failed, %d skipped", sum.Passed, sum.Failed, sum.Skipped)
	if sum.Known > 0 {
		fmt.Fprintf(&out, ", %d known", sum.Known)
	}
	_, err := io.WriteString(w, Visible(out.String())+"\n")
	return err
}

// textMatrix lists the scenarios that some port fails, and the totals by tier.
func textMatrix(out io.Writer, r report.Report) {
	header := ""
	for _, p := range r.Ports {
		header += "\t" + p.Name
	}
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	if deviating := slices.DeleteFunc(rows(r), func(r row) bool { return !r.Deviates() }); len(deviating) > 0 {
		fmt.Fprintf(table, "scenario\ttier%s\n", header)
		for _, row := range deviating {
			fmt.Fprintf(table, "%s\t%s", row[0].ID, row[0].Tier)
			for _, sc := range row {
				fmt.Fprintf(table, "\t%s", cellText[sc.Status])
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

func skipReasons(p report.Port) string {
	missing := map[string]bool{}
	for _, sc := range p.Scenarios {
		if sc.Status == report.Skipped {
			for capability := range strings.SplitSeq(strings.TrimPrefix(sc.Reason, "needs "), ", ") {
				missing[capability] = true
			}
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(missing)), ", ")
}
