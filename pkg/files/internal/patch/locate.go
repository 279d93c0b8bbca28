package patch

import (
	"slices"
	"strings"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

// notFound stands in for the index of a line.
const notFound = -1

// A source is the file that hunks are applied to.
type source struct {
	lines       []string // each with its line break
	mixedBreaks bool     // some end in LF, and some in CRLF

	// next is the first line that is not yet copied or removed. No hunk can start
	// before it.
	next int
}

func newSource(content string) source {
	crlfs := strings.Count(content, "\r\n")
	return source{
		lines:       text.Lines(content),
		mixedBreaks: crlfs > 0 && crlfs < strings.Count(content, "\n"),
	}
}

// locate returns the index of the line at which h applies, or notFound. It also
// returns the lines to apply there, which may leave out a gap at the hunk's end.
func (s *source) locate(h Hunk) (at int, lines []Line) {
	anchor := notFound
	from := s.next
	if h.Anchor != "" {
		anchor = s.findAnchor(h.Anchor)
		if anchor == notFound {
			return notFound, nil
		}
		from = anchor + 1
	}

	if onlyAdds(h.Lines) {
		if h.AtEnd {
			return len(s.lines), withoutGap(h.Lines)
		}
		return from, withoutGap(h.Lines)
	}

	// Empty lines at the end count as context if the file has them too.
	for _, lines := range [][]Line{h.Lines, withoutGap(h.Lines)} {
		h.Lines = lines
		if at := s.find(h, from); at != notFound {
			return at, lines
		}
		if s.startsOnAnchor(h, anchor) {
			return anchor, lines
		}
	}
	return notFound, nil
}

// findAnchor returns the index of the line after which a hunk with this anchor is
// looked for, or notFound. It prefers a whole line to a part of one.
func (s *source) findAnchor(anchor string) int {
	isAnchor := func(line string) bool { return strings.TrimSpace(line) == anchor }
	hasAnchor := func(line string) bool { return strings.Contains(line, anchor) }
	for _, fits := range []func(string) bool{isAnchor, hasAnchor} {
		if i := slices.IndexFunc(s.lines[s.next:], fits); i >= 0 {
			return s.next + i
		}
		// An earlier hunk may have passed it, as when two hunks lie in one
		// function. Then the search goes on from where that hunk ended.
		if slices.ContainsFunc(s.lines[:s.next], fits) {
			return s.next - 1
		}
	}
	return notFound
}

// startsOnAnchor reports whether h repeats its anchor as its first line of context.
func (s *source) startsOnAnchor(h Hunk, anchor int) bool {
	// It has no anchor, or that line is copied already.
	if anchor == notFound || anchor < s.next {
		return false
	}
	// The anchor's own line is never changed.
	if h.Lines[0].Mark != Context {
		return false
	}
	return s.find(h, anchor) == anchor
}

// find returns the first index, not before from, at which the hunk's old lines
// stand, or notFound.
func (s *source) find(h Hunk, from int) int {
	// A match that differs in line breaks counts only if there is no exact one.
	if s.mixedBreaks {
		if at := s.findTrimmed(h, from, trimLF); at != notFound {
			return at
		}
	}
	return s.findTrimmed(h, from, trimLineBreak)
}

// findTrimmed is find for one way to compare lines: as trim leaves them.
func (s *source) findTrimmed(h Hunk, from int, trim func(string) string) int {
	var oldLines []string
	for _, line := range h.Lines {
		if line.Mark != Added {
			oldLines = append(oldLines, trim(line.Text))
		}
	}
	if h.AtEnd {
		from = max(from, len(s.lines)-len(oldLines))
	}
	if from == 0 {
		// A model that has read the file has seen its byte order mark.
		oldLines[0] = strings.TrimPrefix(oldLines[0], text.BOM)
	}
	at := indexOfLines(s.lines[from:], oldLines, trim)
	if at == notFound {
		return notFound
	}
	return from + at
}

func trimLF(line string) string {
	return strings.TrimSuffix(line, "\n")
}

func trimLineBreak(line string) string {
	return strings.TrimSuffix(trimLF(line), "\r")
}

// indexOfLines returns where wanted first stands in the trimmed lines, or notFound.
// This is the algorithm of Knuth, Morris and Pratt. Unlike a plain search, it
// stays linear on a file whose lines repeat.
func indexOfLines(lines, wanted []string, trim func(string) string) int {
	// If the line after wanted[i] fails to match, the last fallback[i] lines
	// seen are still a match for the start of wanted.
	fallback := make([]int, len(wanted))

	// advance returns how many lines of wanted are matched after one more line.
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
		matched = advance(matched, trim(line))
		if matched == len(wanted) {
			return i + 1 - len(wanted)
		}
	}
	return notFound
}
