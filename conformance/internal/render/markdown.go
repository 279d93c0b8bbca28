package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/report"
)

// maxDetailBytes keeps a summary under the 1 MiB that GitHub shows.
const maxDetailBytes = 700 << 10

var cellMark = map[report.Status]string{report.Passed: "✅", report.Failed: "❌ failed", report.Known: "⚠️ known", report.Skipped: "skipped"}

// Escape makes s plain text within a line of Markdown, a table cell included.
func Escape(s string) string {
	var out strings.Builder
	for _, c := range Visible(s) {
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

// Markdown writes a report as a job summary.
func Markdown(w io.Writer, r report.Report) error {
	var out strings.Builder
	verdict := "no findings"
	if !r.OK() {
		verdict = "failed"
	}
	header, rule := "", ""
	for _, p := range r.Ports {
		header, rule = header+" "+Escape(p.Name)+" |", rule+"---|"
	}
	fmt.Fprintf(&out, "## toolparity: %s\n\n| |%s\n|---|%s\n| implementation |", verdict, header, rule)
	for _, p := range r.Ports {
		fmt.Fprintf(&out, " %s |", Escape(identity(p)))
	}
	for _, tier := range totalsByTier(r) {
		fmt.Fprintf(&out, "\n| %s |", tier.Tier)
		for _, totals := range tier.ByPort {
			fmt.Fprintf(&out, " %s |", brief(totals))
		}
	}
	out.WriteString("\n")
	if note := LeftOut(r); note != "" {
		fmt.Fprintf(&out, "\n%s\n", note)
	}
	for _, p := range r.Ports {
		for _, note := range notes(p) {
			fmt.Fprintf(&out, "\n❌ **%s**: %s\n", Escape(p.Name), Escape(note))
		}
	}
	if deviating := slices.DeleteFunc(rows(r), func(r row) bool { return !r.Deviates() }); len(deviating) > 0 {
		fmt.Fprintf(&out, "\n### Deviations\n\n| scenario | tier |%s\n|---|---|%s\n", header, rule)
		for _, row := range deviating {
			fmt.Fprintf(&out, "| %s | %s |", Escape(row[0].ID), row[0].Tier)
			for _, sc := range row {
				fmt.Fprintf(&out, " %s |", strings.TrimSuffix(cellMark[sc.Status]+": "+Escape(knownReason(sc)), ": "))
			}
			out.WriteString("\n")
		}
	}
	markdownFailures(&out, r)
	_, err := io.WriteString(w, out.String())
	return err
}

func knownReason(sc report.Scenario) string {
	if sc.Status != report.Known {
		return ""
	}
	return sc.Reason
}

func markdownFailures(out *strings.Builder, r report.Report) {
	for _, p := range r.Ports {
		for _, sc := range p.Scenarios {
			if sc.Status != report.Failed || !runner.Ran(sc) {
				continue
			}
			if out.Len() > maxDetailBytes {
				out.WriteString("\nThe other reports have the remaining failures.\n")
				return
			}
			// Inside <pre>, with its line breaks as entities, nothing is Markdown.
			details := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "|", "&#124;", "`", "&#96;", "\n", "&#10;").Replace(Failure(sc))
			fmt.Fprintf(out, "\n<details><summary>❌ %s: %s</summary><pre>%s</pre></details>\n", Escape(p.Name), Escape(sc.ID), details)
		}
	}
}
