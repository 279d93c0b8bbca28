package breaking

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/internal/words"
)

// WriteText writes the report for a terminal.
func WriteText(w io.Writer, r Report) error {
	var out strings.Builder
	for _, c := range r.Changes {
		fmt.Fprintf(&out, "%s: %s\n  in:        %s\n", c.Kind, c.What, c.place())
		if c.Kind != Cosmetic {
			fmt.Fprintf(&out, "  affects:   %s\n  scenarios: %s\n", c.parties(), c.someScenarios())
		}
	}
	for _, note := range r.Notes {
		fmt.Fprintln(&out, note)
	}
	_, err := io.WriteString(w, words.Visible(out.String())+r.summary()+"\n")
	return err
}

// WriteMarkdown writes the report as a table, as for a pull request.
func WriteMarkdown(w io.Writer, r Report) error {
	out := "## Spec changes: " + r.summary() + "\n"
	if len(r.Changes) > 0 {
		out += "\n| kind | change | in | affects | scenarios |\n|---|---|---|---|---|\n"
	}
	for _, c := range r.Changes {
		for _, cell := range []string{string(c.Kind), c.What, c.place(), c.parties(), c.someScenarios()} {
			out += "| " + render.Escape(cell) + " "
		}
		out += "|\n"
	}
	for _, note := range r.Notes {
		out += "\n" + render.Escape(note) + "\n"
	}
	_, err := io.WriteString(w, out)
	return err
}

// WriteJSON writes the report, with every scenario.
func WriteJSON(w io.Writer, r Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

func (r Report) summary() string {
	counts := map[Kind]int{}
	for _, c := range r.Changes {
		counts[c.Kind]++
	}
	var parts []string
	for _, kind := range kindsMostSeriousFirst {
		if counts[kind] > 0 {
			parts = append(parts, fmt.Sprint(counts[kind], " ", kind))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "no changes")
}

func (c Change) place() string { return strings.TrimSpace(c.File + " " + c.Pointer) }

func (c Change) parties() string {
	names := make([]string, len(c.Affects))
	for i, party := range c.Affects {
		names[i] = string(party)
	}
	return cmp.Or(strings.Join(names, ", "), "nobody")
}

func (c Change) someScenarios() string {
	const shown = 8
	if len(c.Scenarios) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(c.Scenarios[:shown], ", "), len(c.Scenarios)-shown)
	}
	return cmp.Or(strings.Join(c.Scenarios, ", "), "none")
}
