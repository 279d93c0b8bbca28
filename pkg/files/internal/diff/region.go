package diff

import (
	"slices"
	"strings"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

// A region is the part of one side that a diff can show: from a few lines above
// the first change to a few lines below the last.
type region struct {
	lines     []string // each with its line break
	isCommon  []bool   // for each line, whether the other side has it too
	firstLine int      // the number of lines[0] in the file, from 1
}

// isChanged reports whether the region has a line at index i that only this side has.
func (r *region) isChanged(i int) bool {
	return i < len(r.lines) && !r.isCommon[i]
}

// compare returns the regions of both sides, with their common lines marked.
func compare(before, after string) (a, b region) {
	head := equalHead(before, after)
	before = before[len(head):]
	after = after[len(head):]

	tail := equalTail(before, after)
	a.lines = text.Lines(before[:len(before)-len(tail)])
	b.lines = text.Lines(after[:len(after)-len(tail)])
	a.isCommon, b.isCommon = markCommon(a.lines, b.lines)

	above := lastLines(head, contextLines)
	below := firstLines(tail, contextLines)
	firstLine := strings.Count(head, "\n") - len(above) + 1
	a.addContext(above, below, firstLine)
	b.addContext(above, below, firstLine)
	return a, b
}

func (r *region) addContext(above, below []string, firstLine int) {
	r.lines = slices.Concat(above, r.lines, below)
	r.isCommon = slices.Concat(allTrue(len(above)), r.isCommon, allTrue(len(below)))
	r.firstLine = firstLine
}

func allTrue(n int) []bool {
	return slices.Repeat([]bool{true}, n)
}

// equalHead returns the whole lines with which both a and b start.
func equalHead(a, b string) string {
	most := min(len(a), len(b))
	n := 0
	for n < most && a[n] == b[n] {
		n++
	}
	lastNewline := strings.LastIndexByte(a[:n], '\n')
	return a[:lastNewline+1]
}

// equalTail returns whole lines with which both a and b end.
func equalTail(a, b string) string {
	most := min(len(a), len(b))
	n := 0
	for n < most && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	// The equal bytes may start in the middle of a line.
	_, wholeLines, _ := strings.Cut(a[len(a)-n:], "\n")
	return wholeLines
}

// firstLines returns up to n lines from the start of s.
func firstLines(s string, n int) []string {
	lines := make([]string, 0, n)
	for line := range strings.Lines(s) {
		lines = append(lines, line)
		if len(lines) == n {
			break
		}
	}
	return lines
}

// lastLines returns up to n lines from the end of s, which ends with a whole line.
func lastLines(s string, n int) []string {
	lines := make([]string, 0, n)
	for len(lines) < n && s != "" {
		start := strings.LastIndexByte(strings.TrimSuffix(s, "\n"), '\n') + 1
		lines = append(lines, s[start:])
		s = s[:start]
	}
	slices.Reverse(lines)
	return lines
}
