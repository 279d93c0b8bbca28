package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
)

// These keep a job summary on one screen. The other reports have the rest.
const (
	maxProblemLines   = 5
	maxRemarkLines    = 5
	maxDeviationLines = 12
	maxFailureLines   = 6
	maxLineCharacters = 220
	maxFailureDetails = 1500 // characters, shown when a failure is opened
)

// Escape makes s plain text within a line of Markdown, a table cell included.
func Escape(s string) string {
	var out strings.Builder
	for _, c := range words.Visible(s) {
		if c == '\n' {
			out.WriteString(`\n`)
		} else if strings.ContainsRune("\\`*_[]<>|&~$@#", c) {
			fmt.Fprintf(&out, "&#%d;", c)
		} else {
			out.WriteRune(c)
		}
	}
	return out.String()
}

// Inside <pre>, with its line breaks as entities, nothing is Markdown.
var preformatted = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "|", "&#124;", "`", "&#96;", "\n", "&#10;")

func shorten(s string, characters int) string {
	if start := fmt.Sprintf("%.*s", characters, s); len(start) < len(s) {
		return start + "…"
	}
	return s
}

func shortLine(s string) string { return Escape(shorten(s, maxLineCharacters)) }

// Markdown writes a report as a job summary: the totals, then the findings, and
// then as many known deviations as there is room for. Core comes first in each.
func Markdown(w io.Writer, r report.Report) error {
	var out strings.Builder
	verdict := "no findings"
	if !r.OK() {
		verdict = "failed"
	}
	fmt.Fprintf(&out, "## toolparity: %s\n\n", verdict)
	markdownTotals(&out, r)
	var problemLines, remarkLines []string
	for _, remark := range remarks(r) {
		remarkLines = append(remarkLines, "- "+Escape(shorten(remark, 2*maxLineCharacters)))
	}
	for _, p := range r.Ports {
		for _, problem := range problems(p) {
			problemLines = append(problemLines, fmt.Sprintf("- ❌ **%s**: %s", Escape(p.Name), shortLine(problem)))
		}
		for _, note := range p.Notes {
			remarkLines = append(remarkLines, fmt.Sprintf("- **%s**: %s", Escape(p.Name), shortLine(note)))
		}
	}
	failures := failureLines(r)
	room := maxDeviationLines - min(len(failures), maxFailureLines)
	writeSection(&out, "Problems", problemLines, maxProblemLines)
	writeSection(&out, "Failures", failures, maxFailureLines)
	writeSection(&out, "Known deviations", knownLines(r), room)
	writeSection(&out, "Notes", remarkLines, maxRemarkLines)
	_, err := io.WriteString(w, out.String())
	return err
}

func writeSection(out io.Writer, title string, lines []string, room int) {
	if len(lines) == 0 {
		return
	}
	fmt.Fprintf(out, "\n### %s\n\n%s\n", title, strings.Join(lines[:min(len(lines), room)], "\n"))
	if len(lines) > room {
		fmt.Fprintf(out, "\nThe HTML and JSON reports have %d more.\n", len(lines)-room)
	}
}

func markdownTotals(out io.Writer, r report.Report) {
	tiers := totalsByTier(r)
	fmt.Fprint(out, "| port | implementation |")
	for _, tier := range tiers {
		fmt.Fprintf(out, " %s |", tier.Tier)
	}
	fmt.Fprintf(out, "\n|---|---|%s\n", strings.Repeat("---|", len(tiers)))
	for i, p := range r.Ports {
		mark := "❌"
		if (report.Report{Ports: []report.Port{p}}).OK() {
			mark = "✅"
		}
		fmt.Fprintf(out, "| %s %s | %s |", mark, Escape(p.Name), shortLine(identity(p)))
		for _, tier := range tiers {
			fmt.Fprintf(out, " %s |", brief(tier.ByPort[i]))
		}
		fmt.Fprintln(out)
	}
}

// A cell is one port's result for one scenario.
type cell struct {
	report.Scenario
	port string
}

// cellsWhere returns the cells that pass a test, core first.
func cellsWhere(r report.Report, test func(report.Scenario) bool) (cells []cell) {
	for _, p := range r.Ports {
		for _, sc := range p.Scenarios {
			if test(sc) {
				cells = append(cells, cell{sc, p.Name})
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b cell) int { return TierRank(a.Tier) - TierRank(b.Tier) })
	return cells
}

func failureLines(r report.Report) (lines []string) {
	for _, c := range cellsWhere(r, hasFailed) {
		title := fmt.Sprintf("%s: %s: %s: %s", c.Tier, c.port, c.ID, c.Failure.Message)
		if often := frequency(c.Scenario); often != "" {
			title = fmt.Sprintf("%s: %s: %s, in %s runs: %s", c.Tier, c.port, c.ID, often, c.Failure.Message)
		}
		details := preformatted.Replace(shorten(Failure(c.Scenario), maxFailureDetails))
		lines = append(lines, fmt.Sprintf("<details><summary>❌ %s</summary><pre>%s</pre></details>", shortLine(title), details))
	}
	return lines
}

// knownLines has a line for each reason that a port gives in a tier.
func knownLines(r report.Report) (lines []string) {
	type group struct{ tier, port, reason string }
	var groups []group
	ids := map[group][]string{}
	for _, c := range cellsWhere(r, func(sc report.Scenario) bool { return sc.Status == report.Known }) {
		g := group{c.Tier, c.port, c.Reason}
		if ids[g] == nil {
			groups = append(groups, g)
		}
		ids[g] = append(ids[g], c.ID)
	}
	for _, g := range groups {
		scenarios := ids[g][0]
		if others := len(ids[g]) - 1; others > 0 {
			scenarios += fmt.Sprintf(" and %d more", others)
		}
		lines = append(lines, fmt.Sprintf("- %s: **%s**: %s (%s)", Escape(g.tier), Escape(g.port), shortLine(g.reason), shortLine(scenarios)))
	}
	return lines
}
