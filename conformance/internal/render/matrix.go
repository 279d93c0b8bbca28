// Package render writes a report for people and for CI systems. In every
// format, text from ports and commands stays text.
package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/toolparity/toolparity/conformance/internal/runner"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// A row is one scenario, with a cell for each port.
type row []report.Scenario

func rows(r report.Report) []row {
	var all []row
	for _, p := range r.Ports {
		for i, sc := range p.Scenarios {
			if i == len(all) {
				all = append(all, nil)
			}
			all[i] = append(all[i], sc)
		}
	}
	return all
}

func deviates(sc report.Scenario) bool {
	return sc.Status == report.Known || sc.Status == report.Failed && runner.Ran(sc)
}

// Deviates reports whether some port fails the scenario, known or not.
func (r row) Deviates() bool { return slices.ContainsFunc(r, deviates) }

// Disagrees reports whether one port passes the scenario and another fails it.
// A port that skipped it has no say.
func (r row) Disagrees() bool {
	return r.Deviates() && slices.ContainsFunc(r, func(sc report.Scenario) bool { return sc.Status == report.Passed })
}

type tierTotals struct {
	Tier   string
	ByPort []report.Totals
}

func totalsByTier(r report.Report) (all []tierTotals) {
	for _, tier := range spec.Tiers() {
		t, used := tierTotals{string(tier), make([]report.Totals, len(r.Ports))}, false
		for i, p := range r.Ports {
			for _, sc := range p.Scenarios {
				if sc.Tier == t.Tier {
					t.ByPort[i].Add(sc.Status)
					used = true
				}
			}
		}
		if used {
			all = append(all, t)
		}
	}
	return all
}

// brief words totals without their zeros.
func brief(t report.Totals) string {
	var parts []string
	for i, n := range []int{t.Passed, t.Failed, t.Known, t.Skipped} {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", []report.Status{report.Passed, report.Failed, report.Known, report.Skipped}[i]))
		}
	}
	return strings.Join(parts, ", ")
}

// Visible spells out the characters that would steer a terminal, reorder text
// or break an XML parser. Newlines and tabs stay.
func Visible(s string) string {
	var out strings.Builder
	for _, c := range s {
		if c == '\n' || c == '\t' || unicode.IsGraphic(c) {
			out.WriteRune(c)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(c), "'"))
		}
	}
	return out.String()
}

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
	line("problem:", f.Message)
	line("expected:", f.Expected)
	line("actual:", f.Actual)
	var calls strings.Builder
	for _, call := range f.Calls {
		calls.WriteString("→ " + call.Request + "\n")
		if call.Reply != "" {
			calls.WriteString("← " + call.Reply + "\n")
		}
	}
	line("calls:", calls.String())
	line("stderr:", f.Stderr)
	line("rerun:", f.Rerun)
	return Visible(out.String())
}

func identity(p report.Port) string { return strings.TrimSpace(p.Implementation + " " + p.Version) }

// notes returns what is wrong with a port apart from its scenarios.
func notes(p report.Port) []string {
	if p.Error != "" {
		return append([]string{"could not run: " + p.Error}, p.Problems...)
	}
	return p.Problems
}

// LeftOut says how many scenarios a run that is not thorough did without, or "".
func LeftOut(r report.Report) string {
	if r.LeftOut == 0 {
		return ""
	}
	return fmt.Sprintf("Scenarios left out because they wait more than 10 s: %d. Add --thorough to run them.", r.LeftOut)
}
