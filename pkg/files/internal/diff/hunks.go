package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

const (
	contextLines   = 3
	noFinalNewline = "\n\\ No newline at end of file\n"
)

// A side is the part of a file around its changes.
type side struct {
	lines  []string
	common []bool
	first  int // the number of lines[0]
}

func (s side) changed(i int) bool { return i < len(s.lines) && !s.common[i] }

func (s side) span(from, to int) string {
	switch to - from {
	case 0:
		return fmt.Sprint(s.first+from-1, ",0")
	case 1:
		return fmt.Sprint(s.first + from)
	}
	return fmt.Sprint(s.first+from, ",", to-from)
}

// compare splits into lines only what lies between the files' equal ends.
func compare(before, after string) (a, b side) {
	start := 0
	for start < min(len(before), len(after)) && before[start] == after[start] {
		start++
	}
	start = strings.LastIndexByte(before[:start], '\n') + 1
	end := 0
	for start+end < min(len(before), len(after)) && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	head := before[:start]
	_, tail, _ := strings.Cut(before[len(before)-end:], "\n")
	a.lines, b.lines = text.Lines(before[start:len(before)-len(tail)]), text.Lines(after[start:len(after)-len(tail)])
	a.common, b.common = common(a.lines, b.lines)

	var above, below []string
	for len(above) < contextLines && head != "" {
		cut := strings.LastIndexByte(head[:len(head)-1], '\n') + 1
		above, head = slices.Insert(above, 0, head[cut:]), head[:cut]
	}
	for line := range strings.Lines(tail) {
		if below = append(below, line); len(below) == contextLines {
			break
		}
	}
	for _, s := range []*side{&a, &b} {
		s.first, s.lines = strings.Count(head, "\n")+1, slices.Concat(above, s.lines, below)
		s.common = slices.Concat(slices.Repeat([]bool{true}, len(above)), s.common, slices.Repeat([]bool{true}, len(below)))
	}
	return a, b
}

// hunks formats the changes. The libraries' formatters split the whole file,
// which made a one-line edit of a large one several times slower.
func hunks(before, after string) (d Diff) {
	a, b := compare(before, after)
	var out strings.Builder
	for i, j, equal := 0, 0, 0; i < len(a.lines) || j < len(b.lines); {
		if !a.changed(i) && !b.changed(j) {
			i, j, equal = i+1, j+1, min(equal+1, contextLines)
			continue
		}
		endA, endB := hunkEnd(a, b, i, j)
		i, j = i-equal, j-equal
		fmt.Fprintf(&out, "@@ -%s +%s @@\n", a.span(i, endA), b.span(j, endB))
		for equal = 0; i < endA || j < endB; {
			switch {
			case a.changed(i):
				writeLine(&out, '-', a.lines[i])
				i, d.Deletions = i+1, d.Deletions+1
			case b.changed(j):
				writeLine(&out, '+', b.lines[j])
				j, d.Additions = j+1, d.Additions+1
			default:
				writeLine(&out, ' ', a.lines[i])
				i, j = i+1, j+1
			}
		}
	}
	d.Text = out.String()
	return d
}

// hunkEnd returns where the hunk with a change at i and j ends: changes share
// one while their contexts touch.
func hunkEnd(a, b side, i, j int) (int, int) {
	equal := 0
	for equal <= 2*contextLines && (i < len(a.lines) || j < len(b.lines)) {
		switch {
		case a.changed(i):
			i, equal = i+1, 0
		case b.changed(j):
			j, equal = j+1, 0
		default:
			i, j, equal = i+1, j+1, equal+1
		}
	}
	excess := max(equal-contextLines, 0)
	return i - excess, j - excess
}

func writeLine(out *strings.Builder, mark byte, line string) {
	out.Grow(len(line) + 1) // which doubles the capacity, where appending adds a quarter
	out.WriteByte(mark)
	out.WriteString(line)
	if !strings.HasSuffix(line, "\n") {
		out.WriteString(noFinalNewline)
	}
}
