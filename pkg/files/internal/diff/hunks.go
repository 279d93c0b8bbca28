package diff

import (
	"fmt"
	"strings"
)

const (
	contextLines   = 3
	noFinalNewline = "\n\\ No newline at end of file\n"
)

// A position is an index into each of the two regions.
type position struct {
	a, b int
}

// forward returns the position after n common lines.
func (p position) forward(n int) position {
	return position{a: p.a + n, b: p.b + n}
}

// back returns the position before n common lines.
func (p position) back(n int) position {
	return p.forward(-n)
}

// A printer writes the hunks that lead from region a to region b.
type printer struct {
	a, b      region
	out       strings.Builder
	additions int
	deletions int
}

// printHunks returns a diff without a header. The diff libraries can print hunks
// too, but they split the whole file into lines. That makes a one-line edit of a
// large file several times slower.
func printHunks(before, after string) Diff {
	var p printer
	p.a, p.b = compare(before, after)

	var at position
	commonLines := 0 // since the last hunk
	for !p.atEnd(at) {
		if !p.a.isChanged(at.a) && !p.b.isChanged(at.b) {
			at = at.forward(1)
			commonLines++
			continue
		}
		start := at.back(min(commonLines, contextLines))
		end := p.hunkEnd(at)
		p.printHunk(start, end)
		at = end
		commonLines = 0
	}
	return Diff{Text: p.out.String(), Additions: p.additions, Deletions: p.deletions}
}

func (p *printer) atEnd(at position) bool {
	return at.a >= len(p.a.lines) && at.b >= len(p.b.lines)
}

// hunkEnd returns where the hunk ends whose first change is at at. Changes share
// a hunk while their contexts touch.
func (p *printer) hunkEnd(at position) position {
	commonLines := 0 // since the last change
	for commonLines <= 2*contextLines && !p.atEnd(at) {
		switch {
		case p.a.isChanged(at.a):
			at.a++
			commonLines = 0
		case p.b.isChanged(at.b):
			at.b++
			commonLines = 0
		default:
			at = at.forward(1)
			commonLines++
		}
	}
	beyondContext := max(commonLines-contextLines, 0)
	return at.back(beyondContext)
}

func (p *printer) printHunk(start, end position) {
	fmt.Fprintf(&p.out, "@@ -%s +%s @@\n", lineRange(&p.a, start.a, end.a), lineRange(&p.b, start.b, end.b))
	for at := start; at.a < end.a || at.b < end.b; {
		switch {
		case p.a.isChanged(at.a):
			p.printLine('-', p.a.lines[at.a])
			p.deletions++
			at.a++
		case p.b.isChanged(at.b):
			p.printLine('+', p.b.lines[at.b])
			p.additions++
			at.b++
		default:
			p.printLine(' ', p.a.lines[at.a])
			at = at.forward(1)
		}
	}
}

// lineRange names r.lines[from:to] as a hunk's first line does: "number,count".
func lineRange(r *region, from, to int) string {
	number := r.firstLine + from
	switch count := to - from; count {
	case 0: // an empty range is named after the line before it
		return fmt.Sprintf("%d,0", number-1)
	case 1:
		return fmt.Sprint(number)
	default:
		return fmt.Sprintf("%d,%d", number, count)
	}
}

func (p *printer) printLine(mark byte, line string) {
	// Grow doubles a full buffer, where writing alone would add only a quarter.
	p.out.Grow(len(line) + 1)
	p.out.WriteByte(mark)
	p.out.WriteString(line)
	if !strings.HasSuffix(line, "\n") {
		p.out.WriteString(noFinalNewline)
	}
}
