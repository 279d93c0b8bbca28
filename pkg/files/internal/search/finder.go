package search

import "bytes"

// notSearched marks a needle that was not yet looked for in the current chunk.
const notSearched = -1

// A lineFinder steps through the lines of a chunk that match a pattern. It is
// used like this:
//
//	f.start(chunk)
//	for f.next() {
//		// use f.lineStart
//	}
type lineFinder struct {
	// The current line is chunk[lineStart:lineEnd], with its line break.
	lineStart int
	lineEnd   int

	pattern *Pattern
	chunk   []byte

	// needleAt has, for each needle, where it was last found, or len(chunk) if
	// it comes no more. So no needle passes over the same bytes twice.
	needleAt []int
}

func newLineFinder(p *Pattern) lineFinder {
	return lineFinder{pattern: p, needleAt: make([]int, len(p.needles))}
}

// start goes to the start of a chunk of whole lines.
func (f *lineFinder) start(chunk []byte) {
	f.chunk = chunk
	f.lineStart = 0
	f.lineEnd = 0
	for i := range f.needleAt {
		f.needleAt[i] = notSearched
	}
}

// next moves on to the next matching line, and reports whether there is one.
func (f *lineFinder) next() bool {
	for f.lineEnd < len(f.chunk) {
		position, provesMatch := f.nextCandidate()
		if position == len(f.chunk) {
			return false
		}
		f.moveToLineAt(position)
		if provesMatch || f.pattern.matchLine(f.chunk[f.lineStart:f.lineEnd]) {
			return true
		}
	}
	return false
}

// nextCandidate returns a position in the next line that may match, or
// len(chunk) if none may. provesMatch is set if that line is sure to match.
func (f *lineFinder) nextCandidate() (position int, provesMatch bool) {
	needles := f.pattern.needles
	if len(needles) == 0 { // any line may
		return f.lineEnd, false
	}
	position = len(f.chunk)
	for i := range needles {
		if f.needleAt[i] < f.lineEnd {
			f.needleAt[i] = needles[i].index(f.chunk, f.lineEnd)
		}
		if f.needleAt[i] < position {
			position = f.needleAt[i]
			provesMatch = needles[i].provesMatch
		}
	}
	return position, provesMatch
}

// moveToLineAt makes the line around position the current one. The position
// lies after the line that was current so far.
func (f *lineFinder) moveToLineAt(position int) {
	skipped := f.chunk[f.lineEnd:position]
	f.lineStart = f.lineEnd + bytes.LastIndexByte(skipped, '\n') + 1

	f.lineEnd = len(f.chunk)
	if i := bytes.IndexByte(f.chunk[position:], '\n'); i >= 0 {
		f.lineEnd = position + i + 1
	}
}
