package patch

import (
	"slices"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

// An editor walks through a file once, copying and changing lines.
type editor struct {
	lines []string // each with its line break
	mixed bool     // some end in LF and some in CRLF
	next  int      // the first line that is not yet copied or removed
	out   strings.Builder

	lineBreak string // that of the latest line of the file
	owed      string // the break after the last output line, due only if something follows
}

// Apply applies hunks to content, in order. Bytes outside the changed lines
// stay as they are, and new lines end as their neighbours do.
func Apply(content string, hunks []Hunk) (string, error) {
	body, hasBOM := strings.CutPrefix(content, text.BOM)
	crlf := strings.Count(body, "\r\n")
	e := &editor{lines: text.Lines(body), mixed: crlf > 0 && crlf < strings.Count(body, "\n"), lineBreak: "\n"}
	e.out.Grow(len(content))
	if hasBOM {
		e.out.WriteString(text.BOM)
	}
	if len(e.lines) > 0 {
		e.noteBreak(e.lines[0])
	}
	var appended []Line // these wait, so that later hunks can still be placed
	for _, h := range hunks {
		if h.Anchor == "" && onlyAdds(h.Lines) {
			appended = append(appended, withoutSpacing(h.Lines)...)
		} else if !e.apply(h) {
			return "", tools.ApplyPatchHunkMismatch().Err()
		}
	}
	e.change(len(e.lines), appended)
	if body == "" || strings.HasSuffix(body, "\n") {
		e.out.WriteString(e.owed)
	}
	return e.out.String(), nil
}

func withoutSpacing(lines []Line) []Line {
	for len(lines) > 0 && lines[len(lines)-1].Mark == 0 {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func onlyAdds(lines []Line) bool {
	return !slices.ContainsFunc(withoutSpacing(lines), func(l Line) bool { return l.Mark != '+' })
}

func (e *editor) apply(h Hunk) bool {
	anchor := -1
	if h.Anchor != "" {
		if anchor = e.findAnchor(h.Anchor); anchor < 0 {
			return false
		}
	}
	from := max(anchor+1, e.next)
	if onlyAdds(h.Lines) {
		if h.AtEnd {
			from = len(e.lines)
		}
		e.change(from, withoutSpacing(h.Lines))
		return true
	}
	for _, lines := range [][]Line{h.Lines, withoutSpacing(h.Lines)} {
		at := e.find(lines, from, h.AtEnd)
		if at < 0 && anchor >= e.next && lines[0].Mark == ' ' && e.find(lines, anchor, h.AtEnd) == anchor {
			at = anchor // the hunk repeats its anchor as context
		}
		if at >= 0 {
			e.change(at, lines)
			return true
		}
	}
	return false
}

// findAnchor prefers a whole line to a part of one, and a line ahead to one
// that an earlier hunk has passed, as when two hunks lie in one function.
func (e *editor) findAnchor(anchor string) int {
	whole := func(line string) bool { return strings.TrimSpace(line) == anchor }
	part := func(line string) bool { return strings.Contains(line, anchor) }
	for _, fits := range []func(string) bool{whole, part} {
		if i := slices.IndexFunc(e.lines[e.next:], fits); i >= 0 {
			return e.next + i
		}
		if slices.ContainsFunc(e.lines[:e.next], fits) {
			return e.next - 1
		}
	}
	return -1
}

// find returns where the hunk's old lines stand, or -1. A match that differs
// in line breaks counts only if there is no exact one.
func (e *editor) find(lines []Line, from int, atEnd bool) int {
	withCR := func(line string) string { return strings.TrimSuffix(line, "\n") }
	forms := []func(string) string{withCR, withoutBreak}
	if !e.mixed {
		forms = forms[1:]
	}
	for _, form := range forms {
		var old []string
		for _, line := range lines {
			if line.Mark != '+' {
				old = append(old, form(line.Text))
			}
		}
		if atEnd {
			from = max(from, len(e.lines)-len(old))
		}
		if from == 0 { // a model that has read the file has seen its byte order mark
			old[0] = strings.TrimPrefix(old[0], text.BOM)
		}
		if at := search(e.lines[from:], old, form); at >= 0 {
			return from + at
		}
	}
	return -1
}

func withoutBreak(line string) string {
	return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
}

// search is Knuth, Morris and Pratt's, which stays linear on repetitive files.
func search(lines, wanted []string, form func(string) string) int {
	fallback := make([]int, len(wanted))
	advance := func(matched int, line string) int {
		for matched > 0 && line != wanted[matched] {
			matched = fallback[matched-1]
		}
		if line == wanted[matched] {
			matched++
		}
		return matched
	}
	for i := 1; i < len(wanted); i++ {
		fallback[i] = advance(fallback[i-1], wanted[i])
	}
	matched := 0
	for i, line := range lines {
		if matched = advance(matched, form(line)); matched == len(wanted) {
			return i + 1 - matched
		}
	}
	return -1
}

// change copies the file up to line at, and applies the lines of a hunk there.
func (e *editor) change(at int, lines []Line) {
	for e.next < at {
		e.keep()
	}
	if at < len(e.lines) && !onlyAdds(lines) {
		e.noteBreak(e.lines[at])
	}
	for _, line := range lines {
		switch line.Mark {
		case '+':
			added, hasCR := strings.CutSuffix(line.Text, "\r")
			if e.out.Len() == len(text.BOM) && e.out.String() == text.BOM {
				added = strings.TrimPrefix(added, text.BOM)
			}
			e.write(added)
			if e.owed = e.lineBreak; hasCR {
				e.owed = "\r\n"
			}
		case '-':
			e.noteBreak(e.lines[e.next])
			e.next++
		default:
			e.keep()
		}
	}
}

func (e *editor) keep() {
	line := e.lines[e.next]
	e.next++
	e.write(line)
	if !e.noteBreak(line) {
		e.owed = e.lineBreak
	}
}

func (e *editor) write(s string) {
	e.out.WriteString(e.owed)
	e.out.WriteString(s)
	e.owed = ""
}

// noteBreak reports whether the line has a break, and remembers which.
func (e *editor) noteBreak(line string) bool {
	found := line[len(withoutBreak(line)):]
	if !strings.HasSuffix(found, "\n") {
		return false
	}
	e.lineBreak = found
	return true
}
