package search

import (
	"bytes"
	"context"
	"io"

	"github.com/toolparity/toolparity/gen/tools"
)

// A scanner searches files one after the other. Each worker has its own.
type scanner struct {
	query  Query
	reader chunkReader
	finder lineFinder
}

func newScanner(ctx context.Context, q Query) *scanner {
	return &scanner{query: q, reader: newChunkReader(ctx), finder: newLineFinder(q.Pattern)}
}

// scan returns the first wanted matches of a file with their context, and how
// many lines match in all. A binary file counts as one match at most.
func (s *scanner) scan(file io.ReaderAt, wanted int) (found excerpt, total int, err error) {
	matches, total, err := s.findMatches(file, wanted)
	if err != nil || len(matches) == 0 {
		return excerpt{}, total, err
	}
	if s.reader.isBinary {
		notice := line{number: matches[0], text: tools.GrepBinaryText()}
		return excerpt{matches: matches, lines: []line{notice}}, total, nil
	}
	// Few files get this far, so reading those twice costs less than keeping
	// track of the context in all.
	lines, err := s.readLinesAround(file, matches)
	return excerpt{matches: matches, lines: lines}, total, err
}

// findMatches returns the numbers of the first wanted lines that match, and how
// many match in all.
func (s *scanner) findMatches(file io.ReaderAt, wanted int) (matches []int, total int, err error) {
	s.reader.start(file)
	for s.reader.next() {
		chunk := s.reader.chunk

		// Lines are counted only as far as needed: number is that of the line
		// which starts at countedTo.
		number := s.reader.firstLine
		countedTo := 0

		s.finder.start(chunk)
		for s.finder.next() {
			total++
			if len(matches) < wanted {
				number += countNewlines(chunk[countedTo:s.finder.lineStart])
				countedTo = s.finder.lineStart
				matches = append(matches, number)
			}
			if s.reader.isBinary {
				return matches, total, nil
			}
		}
	}
	return matches, total, s.reader.err
}

// readLinesAround returns the matching lines and their context. It stops early
// once it has more than a result can hold.
func (s *scanner) readLinesAround(file io.ReaderAt, matches []int) ([]line, error) {
	var lines []line
	size := 0
	s.reader.start(file)
	for s.reader.next() {
		number := s.reader.firstLine
		for rawLine := range bytes.Lines(s.reader.chunk) {
			// Forget the matches whose context has ended.
			for len(matches) > 0 && number-matches[0] > s.query.After {
				matches = matches[1:]
			}
			if len(matches) == 0 || size > maxResultBytes {
				return lines, nil
			}
			contextHasBegun := matches[0]-number <= s.query.Before
			if contextHasBegun {
				l := line{number: number, text: printableText(rawLine)}
				lines = append(lines, l)
				size += l.size()
			}
			number++
		}
	}
	return lines, s.reader.err
}
