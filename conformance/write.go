package conformance

import (
	"encoding/json"
	"io"

	"github.com/toolparity/toolparity/conformance/internal/render"
)

// WriteText writes the failures, the matrix and the totals, for a terminal.
func WriteText(w io.Writer, r Report) error {
	return render.Text(w, r)
}

// WriteJUnit writes JUnit XML, with a test suite for each port. Skips and known
// deviations are skipped test cases.
func WriteJUnit(w io.Writer, r Report) error {
	return render.JUnit(w, r)
}

// WriteMarkdown writes a summary for a CI job's page.
func WriteMarkdown(w io.Writer, r Report) error {
	return render.Markdown(w, r)
}

// WriteHTML writes the whole matrix as one self-contained page.
func WriteHTML(w io.Writer, r Report) error {
	return render.HTML(w, r)
}

// WriteJSON writes the report in the form that package report describes.
func WriteJSON(w io.Writer, r Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}
