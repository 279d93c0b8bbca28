package search

import "slices"

// lineOverhead is roughly what a line takes beside its text, both in memory and
// in the result.
const lineOverhead = 8

// A line is a line of a file, ready to be printed.
type line struct {
	number int // from 1; the pieces of a line beyond maxLineBytes share one
	text   string
}

func (l line) size() int {
	return len(l.text) + lineOverhead
}

// An excerpt is the part of one file that may be printed.
type excerpt struct {
	path    string
	matches []int  // the numbers of the matching lines, in order
	lines   []line // those lines and their context, in order
}

func (e *excerpt) size() int {
	size := 0
	for _, l := range e.lines {
		size += l.size()
	}
	return size
}

func (e *excerpt) isMatch(l line) bool {
	_, found := slices.BinarySearch(e.matches, l.number)
	return found
}

// keepFirst drops all but the first n matches, and the lines that are no longer
// their context. n is at least 1.
func (e *excerpt) keepFirst(n, linesAfter int) {
	if len(e.matches) <= n {
		return
	}
	e.matches = e.matches[:n]
	lastMatch := e.matches[n-1]
	e.lines = slices.DeleteFunc(e.lines, func(l line) bool {
		return l.number-lastMatch > linesAfter
	})
}
