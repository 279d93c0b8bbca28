package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/report"
)

// These keep a job summary on one screen. The other reports have the rest.
const (
	maxProblemLines   = 5
	maxNoteLines      = 5
	maxFailureLines   = 6
	maxDeviationLines = 12 // failures and known deviations together

	maxLineCharacters    = 220
	maxRemarkCharacters  = 2 * maxLineCharacters
	maxDetailsCharacters = 1500 // shown when a failure is opened
)

// Markdown writes a report as a job summary: the totals, then the findings, and
// then as many known deviations as there is room for. Core comes first in each.
func Markdown(w io.Writer, r report.Report) error {
	verdict := "failed"
	if r.OK() {
		verdict = "no findings"
	}
	failures := failureLines(r)
	maxKnownLines := maxDeviationLines - min(len(failures), maxFailureLines)

	var out strings.Builder
	fmt.Fprintf(&out, "## toolparity: %s\n\n", verdict)
	markdownTotals(&out, r)
	markdownSection(&out, "Problems", problemLines(r), maxProblemLines)
	markdownSection(&out, "Failures", failures, maxFailureLines)
	markdownSection(&out, "Known deviations", knownLines(r), maxKnownLines)
	markdownSection(&out, "Notes", noteLines(r), maxNoteLines)
	_, err := io.WriteString(w, out.String())
	return err
}

func markdownSection(out io.Writer, title string, lines []string, maxLines int) {
	if len(lines) == 0 {
		return
	}
	shown := lines[:min(len(lines), maxLines)]
	fmt.Fprintf(out, "\n### %s\n\n%s\n", title, strings.Join(shown, "\n"))
	if more := len(lines) - len(shown); more > 0 {
		fmt.Fprintf(out, "\nThe HTML and JSON reports have %d more.\n", more)
	}
}

// markdownTotals writes a table with a row for each port and a column for each tier.
func markdownTotals(out io.Writer, r report.Report) {
	tiers := totalsByTier(r)
	fmt.Fprint(out, "| port | implementation |")
	for _, tier := range tiers {
		fmt.Fprintf(out, " %s |", tier.Tier)
	}
	fmt.Fprintf(out, "\n|---|---|%s\n", strings.Repeat("---|", len(tiers)))
	for i, p := range r.Ports {
		fmt.Fprintf(out, "| %s %s | %s |", verdictMark(p), Escape(p.Name), shortLine(identity(p)))
		for _, tier := range tiers {
			fmt.Fprintf(out, " %s |", totalsText(tier.ByPort[i]))
		}
		fmt.Fprintln(out)
	}
}

func verdictMark(p report.Port) string {
	alone := report.Report{Ports: []report.Port{p}}
	if alone.OK() {
		return "✅"
	}
	return "❌"
}

func problemLines(r report.Report) []string {
	var lines []string
	for _, p := range r.Ports {
		for _, problem := range problems(p) {
			lines = append(lines, fmt.Sprintf("- ❌ **%s**: %s", Escape(p.Name), shortLine(problem)))
		}
	}
	return lines
}

func noteLines(r report.Report) []string {
	var lines []string
	for _, remark := range remarks(r) {
		lines = append(lines, "- "+Escape(shorten(remark, maxRemarkCharacters)))
	}
	for _, p := range r.Ports {
		for _, note := range p.Notes {
			lines = append(lines, fmt.Sprintf("- **%s**: %s", Escape(p.Name), shortLine(note)))
		}
	}
	return lines
}

// failureLines has a line for each failure, which opens to show the details.
func failureLines(r report.Report) []string {
	var lines []string
	for _, c := range cellsWhere(r, ranAndFailed) {
		subject := fmt.Sprintf("%s: %s: %s", c.Tier, c.port, c.ID)
		if often := frequency(c.Scenario); often != "" {
			subject += ", in " + often + " runs"
		}
		title := shortLine(subject + ": " + c.Failure.Message)
		details := preformatted.Replace(shorten(Failure(c.Scenario), maxDetailsCharacters))
		lines = append(lines, fmt.Sprintf("<details><summary>❌ %s</summary><pre>%s</pre></details>", title, details))
	}
	return lines
}

// knownLines has a line for each reason that a port gives in a tier.
func knownLines(r report.Report) []string {
	type key struct {
		tier   string
		port   string
		reason string
	}
	var keys []key // in the order in which they first come
	idsByKey := map[key][]string{}
	for _, c := range cellsWhere(r, isKnown) {
		k := key{tier: c.Tier, port: c.port, reason: c.Reason}
		if len(idsByKey[k]) == 0 {
			keys = append(keys, k)
		}
		idsByKey[k] = append(idsByKey[k], c.ID)
	}

	var lines []string
	for _, k := range keys {
		ids := idsByKey[k]
		scenarios := ids[0]
		if len(ids) > 1 {
			scenarios += fmt.Sprintf(" and %d more", len(ids)-1)
		}
		lines = append(lines, fmt.Sprintf("- %s: **%s**: %s (%s)",
			Escape(k.tier), Escape(k.port), shortLine(k.reason), shortLine(scenarios)))
	}
	return lines
}

// A cell is one port's result for one scenario.
type cell struct {
	report.Scenario
	port string
}

// cellsWhere returns the cells that pass a test, core first.
func cellsWhere(r report.Report, test func(report.Scenario) bool) []cell {
	var cells []cell
	for _, p := range r.Ports {
		for _, sc := range p.Scenarios {
			if test(sc) {
				cells = append(cells, cell{Scenario: sc, port: p.Name})
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b cell) int { return CompareTiers(a.Tier, b.Tier) })
	return cells
}
