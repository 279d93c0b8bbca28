package render

import (
	"fmt"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/words"
)

// markdownSpecials have a meaning in Markdown, or in GitHub's form of it.
const markdownSpecials = "\\`*_[]<>|&~$@#"

// Escape makes s plain text within a line of Markdown, a table cell included.
func Escape(s string) string {
	var out strings.Builder
	for _, c := range words.Visible(s) {
		switch {
		case c == '\n':
			out.WriteString(`\n`)
		case strings.ContainsRune(markdownSpecials, c):
			fmt.Fprintf(&out, "&#%d;", c)
		default:
			out.WriteRune(c)
		}
	}
	return out.String()
}

// preformatted escapes text for a <pre> element. Line breaks become entities
// too, because Markdown would start again after a blank line.
var preformatted = strings.NewReplacer(
	"&", "&amp;",
	"<", "&lt;",
	">", "&gt;",
	"|", "&#124;",
	"`", "&#96;",
	"\n", "&#10;",
)

// shorten cuts s after that many characters, and marks the cut.
func shorten(s string, characters int) string {
	start := fmt.Sprintf("%.*s", characters, s)
	if len(start) < len(s) {
		return start + "…"
	}
	return s
}

// shortLine makes s plain text that fits a line of a job summary.
func shortLine(s string) string {
	return Escape(shorten(s, maxLineCharacters))
}
