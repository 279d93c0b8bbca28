package render

import (
	"fmt"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
)

// Failure describes a failed scenario in a few lines of plain text.
func Failure(sc report.Scenario) string {
	f := sc.Failure
	var out strings.Builder
	writeField(&out, "scenario:", fmt.Sprintf("%s:%d: %s", sc.File, sc.Line, sc.Name))
	if f.Step != "" {
		oneLine := strings.ReplaceAll(f.Step, "\n", `\n`)
		writeField(&out, "step:", fmt.Sprintf("%s:%d: %.300s", sc.File, f.Line, oneLine))
	}
	writeField(&out, "kind:", string(f.Kind))
	writeField(&out, "problem:", f.Message)
	writeField(&out, "expected:", f.Expected)
	writeField(&out, "actual:", f.Actual)
	if sc.Runs > 0 {
		writeField(&out, "repeats:", "it failed in "+frequency(sc)+" runs")
	}
	if sc.Status == report.Failed {
		// This says how the failure differs from a known deviation.
		writeField(&out, "note:", sc.Reason)
	}
	writeField(&out, "calls:", transcript(f.Calls))
	writeField(&out, "stderr:", f.Stderr)
	writeField(&out, "rerun:", f.Rerun)
	return words.Visible(out.String())
}

// writeField writes the label, and the lines of text in a column beside it. It
// writes nothing for an empty text.
func writeField(out *strings.Builder, label, text string) {
	const labelWidth = 10
	text = strings.TrimRight(text, "\n")
	if text == "" {
		return
	}
	text = strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", labelWidth))
	fmt.Fprintf(out, "%-*s%s\n", labelWidth, label, text)
}

// transcript shows each request and its reply on a line of its own.
func transcript(calls []report.Exchange) string {
	var out strings.Builder
	for _, call := range calls {
		out.WriteString("→ " + call.Request + "\n")
		if call.Reply != "" {
			out.WriteString("← " + call.Reply + "\n")
		}
	}
	return out.String()
}

// frequency says how often a repeated scenario failed, as in "2 of 4". It is ""
// for any other scenario.
func frequency(sc report.Scenario) string {
	if sc.Failures == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d", sc.Failures, sc.Runs)
}
