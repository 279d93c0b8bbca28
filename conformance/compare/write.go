package compare

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/toolparity/toolparity/conformance/internal/render"
	"github.com/toolparity/toolparity/conformance/internal/words"
)

// maxMarkdownRows keeps a comment on a pull request readable.
const maxMarkdownRows = 30

// WriteText writes every change, for a terminal.
func WriteText(w io.Writer, c Comparison) error {
	var out strings.Builder
	const padding = 2
	table := tabwriter.NewWriter(&out, 0, 0, padding, ' ', 0)
	for _, change := range c.Changes {
		fmt.Fprintln(table, strings.Join(change.cells(), "\t"))
	}
	_ = table.Flush() // it writes to memory
	for _, note := range c.Notes {
		fmt.Fprintln(&out, note)
	}
	_, err := io.WriteString(w, words.Visible(out.String())+c.summary()+"\n")
	return err
}

// WriteMarkdown writes the first changes as a table, as for a pull request.
func WriteMarkdown(w io.Writer, c Comparison) error {
	var out strings.Builder
	fmt.Fprintf(&out, "## toolparity: %s\n", c.summary())
	if len(c.Changes) > 0 {
		out.WriteString("\n| trend | port | tier | scenario | change |\n|---|---|---|---|---|\n")
	}
	shown := c.Changes[:min(len(c.Changes), maxMarkdownRows)]
	for _, change := range shown {
		for _, cell := range change.cells() {
			fmt.Fprintf(&out, "| %s ", render.Escape(cell))
		}
		out.WriteString("|\n")
	}
	if more := len(c.Changes) - len(shown); more > 0 {
		fmt.Fprintf(&out, "\nThe text and JSON forms have %d more.\n", more)
	}
	for _, note := range c.Notes {
		fmt.Fprintf(&out, "\n%s\n", render.Escape(note))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// WriteJSON writes the comparison as it is.
func WriteJSON(w io.Writer, c Comparison) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(c)
}

// cells returns the change as a row of a table.
func (c Change) cells() []string {
	oneLine := strings.Join(strings.Fields(c.What), " ")
	what := fmt.Sprintf("%.200s", oneLine)
	return []string{string(c.Trend), c.Port, c.Tier, c.Scenario, what}
}

// summary is like "1 worse, 2 better".
func (c Comparison) summary() string {
	counts := map[Trend]int{}
	for _, change := range c.Changes {
		counts[change.Trend]++
	}
	var parts []string
	for _, trend := range trendOrder {
		if counts[trend] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[trend], trend))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "no changes")
}
