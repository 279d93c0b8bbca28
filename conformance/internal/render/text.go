package render

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
)

// shortStatus is a status as a cell of the table shows it.
var shortStatus = map[report.Status]string{
	report.Passed:  "ok",
	report.Failed:  "FAIL",
	report.Known:   "known",
	report.Skipped: "skip",
	report.NotRun:  "not run",
	report.Absent:  "-",
}

// Text writes a report for a terminal. The details come first and the totals
// last, where they stay on the screen.
func Text(w io.Writer, r report.Report) error {
	var out strings.Builder
	textFailures(&out, r)
	textTables(&out, r)
	for _, p := range r.Ports {
		textPort(&out, p)
	}
	for _, remark := range remarks(r) {
		fmt.Fprintln(&out, remark)
	}
	textGrandTotal(&out, r)
	_, err := io.WriteString(w, words.Visible(out.String()))
	return err
}

func textFailures(out io.Writer, r report.Report) {
	for _, p := range r.Ports {
		for _, sc := range p.Scenarios {
			if !needsDetails(sc) {
				continue
			}
			label := strings.ToUpper(shortStatus[sc.Status])
			details := strings.TrimSpace(Failure(sc))
			indented := strings.ReplaceAll(details, "\n", "\n  ")
			fmt.Fprintf(out, "%s %s %s\n  %s\n\n", label, p.Name, sc.ID, indented)
		}
	}
}

func needsDetails(sc report.Scenario) bool {
	if sc.Failure == nil || sc.Status == report.Known {
		return false
	}
	// The port's own error says why a scenario never got its turn.
	return !sc.Failure.Untried
}

// textTables writes two tables with a column for each port.
func textTables(out io.Writer, r report.Report) {
	const padding = 3
	table := tabwriter.NewWriter(out, 0, 0, padding, ' ', 0)
	portHeadings := ""
	for _, p := range r.Ports {
		portHeadings += "\t" + p.Name
	}
	textDeviations(table, r, portHeadings)
	textTiers(table, r, portHeadings)
	_ = table.Flush() // it writes to memory
}

// textDeviations lists the scenarios that some port fails, core first.
func textDeviations(table io.Writer, r report.Report, portHeadings string) {
	deviating := rowsWhere(rows(r), row.Deviates)
	if len(deviating) == 0 {
		return
	}
	slices.SortStableFunc(deviating, func(a, b row) int {
		return CompareTiers(a.scenario().Tier, b.scenario().Tier)
	})
	fmt.Fprintf(table, "scenario\ttier%s\n", portHeadings)
	for _, row := range deviating {
		fmt.Fprintf(table, "%s\t%s", row.scenario().ID, row.scenario().Tier)
		for _, sc := range row {
			cell := strings.TrimSpace(shortStatus[sc.Status] + " " + frequency(sc))
			fmt.Fprintf(table, "\t%s", cell)
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintln(table)
}

func textTiers(table io.Writer, r report.Report, portHeadings string) {
	fmt.Fprintf(table, "tier%s\n", portHeadings)
	for _, tier := range totalsByTier(r) {
		fmt.Fprint(table, tier.Tier)
		for _, totals := range tier.ByPort {
			fmt.Fprintf(table, "\t%s", totalsText(totals))
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintln(table)
}

func textPort(out io.Writer, p report.Port) {
	fmt.Fprintf(out, "%s (%s): %s in %.1fs\n", p.Name, identity(p), totalsText(p.Totals), p.Seconds)
	if lacks := lacksText(p); lacks != "" {
		fmt.Fprintf(out, "  skipped for lack of: %s\n", lacks)
	}
	for _, note := range p.Notes {
		fmt.Fprintf(out, "  note: %s\n", note)
	}
	for _, problem := range problems(p) {
		firstLine, _, _ := strings.Cut(problem, "\n")
		fmt.Fprintf(out, "  FAIL %s\n", firstLine)
	}
}

// lacksText names what a port's skipped scenarios need, and how many need each.
func lacksText(p report.Port) string {
	countByName := map[string]int{}
	for _, sc := range p.Scenarios {
		for _, lack := range sc.Lacks {
			countByName[lack.Name]++
		}
	}
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(countByName)) {
		parts = append(parts, fmt.Sprintf("%s (%d)", name, countByName[name]))
	}
	return strings.Join(parts, ", ")
}

func textGrandTotal(out io.Writer, r report.Report) {
	var sum report.Totals
	for _, p := range r.Ports {
		for _, sc := range p.Scenarios {
			sum.Add(sc.Status)
		}
	}
	fmt.Fprintf(out, "\n%d passed, %d failed, %d skipped", sum.Passed, sum.Failed, sum.Skipped)
	if sum.Known > 0 {
		fmt.Fprintf(out, ", %d known", sum.Known)
	}
	if sum.NotRun > 0 {
		fmt.Fprintf(out, ", %d not run", sum.NotRun)
	}
	fmt.Fprintln(out)
}
