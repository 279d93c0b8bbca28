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
	line := func(label, text string) {
		if text = strings.TrimRight(text, "\n"); text != "" {
			fmt.Fprintf(&out, "%-10s%s\n", label, strings.ReplaceAll(text, "\n", "\n          "))
		}
	}
	line("scenario:", fmt.Sprintf("%s:%d: %s", sc.File, sc.Line, sc.Name))
	if f.Step != "" {
		line("step:", fmt.Sprintf("%s:%d: %.300s", sc.File, f.Line, strings.ReplaceAll(f.Step, "\n", `\n`)))
	}
	line("kind:", string(f.Kind))
	line("problem:", f.Message)
	line("expected:", f.Expected)
	line("actual:", f.Actual)
	if sc.Runs > 0 {
		line("repeats:", "it failed in "+frequency(sc)+" runs")
	}
	if sc.Status == report.Failed {
		line("note:", sc.Reason)
	}
	line("calls:", transcript(f.Calls))
	line("stderr:", f.Stderr)
	line("rerun:", f.Rerun)
	return words.Visible(out.String())
}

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

// frequency says how often a repeated scenario failed, or is "".
func frequency(sc report.Scenario) string {
	if sc.Failures == 0 {
		return ""
	}
	return fmt.Sprintf("%d of %d", sc.Failures, sc.Runs)
}
