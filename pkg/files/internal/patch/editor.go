package patch

import (
	"strings"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

// An editor writes the new content of a file, while it moves through the old.
type editor struct {
	source source
	out    strings.Builder

	// lineBreak is that of the nearest old line, "\n" or "\r\n". New lines get it.
	lineBreak string

	// pendingBreak is the break that the last line of out still lacks. It waits
	// because a file without a final newline is to stay without one.
	pendingBreak    string
	hasFinalNewline bool
}

func newEditor(content string) *editor {
	body, hasBOM := strings.CutPrefix(content, text.BOM)
	e := &editor{
		source:          newSource(body),
		lineBreak:       "\n",
		hasFinalNewline: body == "" || strings.HasSuffix(body, "\n"),
	}
	e.out.Grow(len(content))
	if hasBOM {
		e.out.WriteString(text.BOM)
	}
	if len(e.source.lines) > 0 {
		e.adoptBreakOf(e.source.lines[0])
	}
	return e
}

// applyAt copies the file up to the line with index at, and applies the lines of
// a hunk there.
func (e *editor) applyAt(at int, lines []Line) {
	for e.source.next < at {
		e.copyLine()
	}
	// Lines that are added before the hunk's first old line end as that one does.
	if !onlyAdds(lines) {
		e.adoptBreakOf(e.source.lines[at])
	}
	for _, line := range lines {
		switch line.Mark {
		case Added:
			e.addLine(line.Text)
		case Removed:
			e.takeLine()
		case Context, Unmarked:
			e.copyLine()
		}
	}
}

// takeLine moves past the next old line, and returns it.
func (e *editor) takeLine() string {
	line := e.source.lines[e.source.next]
	e.source.next++
	e.adoptBreakOf(line)
	return line
}

func (e *editor) copyLine() {
	line := e.takeLine()
	e.write(line)
	if !strings.HasSuffix(line, "\n") { // the file's last line, but more may be added
		e.pendingBreak = e.lineBreak
	}
}

func (e *editor) addLine(line string) {
	line, endsInCR := strings.CutSuffix(line, "\r")
	if e.out.String() == text.BOM {
		// This is the first line, and the file has its byte order mark already.
		line = strings.TrimPrefix(line, text.BOM)
	}
	e.write(line)
	e.pendingBreak = e.lineBreak
	if endsInCR {
		e.pendingBreak = "\r\n"
	}
}

func (e *editor) write(line string) {
	e.out.WriteString(e.pendingBreak)
	e.pendingBreak = ""
	e.out.WriteString(line)
}

// adoptBreakOf makes new lines end as an old line does, if that has a break.
func (e *editor) adoptBreakOf(line string) {
	switch {
	case strings.HasSuffix(line, "\r\n"):
		e.lineBreak = "\r\n"
	case strings.HasSuffix(line, "\n"):
		e.lineBreak = "\n"
	}
}

// finish returns the new content.
func (e *editor) finish() string {
	if e.hasFinalNewline {
		e.out.WriteString(e.pendingBreak)
	}
	return e.out.String()
}
