package search

import (
	"bytes"
	"context"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/text"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

const (
	chunkBytes   = 128 << 10
	maxLineBytes = 64 << 20 // a longer line is searched in pieces of this size
)

var newline = []byte("\n")

// A scanner searches files one after the other, with one buffer.
type scanner struct {
	Query
	ctx    context.Context
	buffer []byte
	next   []int
	binary bool // whether the current file is
}

func newScanner(ctx context.Context, q Query) *scanner {
	return &scanner{Query: q, ctx: ctx, buffer: make([]byte, chunkBytes), next: make([]int, len(q.Pattern.needles))}
}

// chunks passes the file to f as runs of whole lines, with the number of the
// first, until f returns false. A byte order mark is left out.
func (s *scanner) chunks(file io.ReaderAt, f func(data []byte, firstLine int) bool) error {
	for offset, held, line := int64(0), 0, 1; ; {
		if err := s.ctx.Err(); err != nil {
			return err
		}
		n, err := file.ReadAt(s.buffer[held:], offset)
		last := errors.Is(err, io.EOF)
		if err != nil && !last {
			return err
		}
		offset, held = offset+int64(n), held+n
		if !last && held < len(s.buffer) {
			continue
		}
		end := held
		if !last {
			end = bytes.LastIndexByte(s.buffer, '\n') + 1
		}
		if end == 0 && !last && held < maxLineBytes {
			s.buffer = append(s.buffer, make([]byte, held)...)
			continue
		} else if end == 0 {
			end = held
		}
		data := s.buffer[:end]
		if offset == int64(held) {
			s.binary = bytes.IndexByte(s.buffer[:min(held, limits.BinaryProbeBytes)], 0) >= 0
			data = bytes.TrimPrefix(data, []byte(text.BOM))
		}
		if !f(data, line) || last {
			return nil
		}
		line += bytes.Count(data, newline)
		held = copy(s.buffer, s.buffer[end:held])
	}
}

// find returns the numbers of the first keep matching lines, and how many match.
func (s *scanner) find(file io.ReaderAt, keep int) (numbers []int, count int, err error) {
	err = s.chunks(file, func(data []byte, line int) bool {
		counted := 0
		for start := range s.Pattern.matches(data, s.next) {
			if count++; len(numbers) < keep {
				line, counted = line+bytes.Count(data[counted:start], newline), start
				numbers = append(numbers, line)
			}
			if s.binary {
				return false
			}
		}
		return true
	})
	return numbers, count, err
}

// excerpt reads the file again for the matching lines and their context. It
// stops early once it has more than can be returned.
func (s *scanner) excerpt(file io.ReaderAt, numbers []int) (lines []line, err error) {
	if s.binary {
		return []line{{numbers[0], tools.GrepBinaryText()}}, nil
	}
	size := 0
	err = s.chunks(file, func(data []byte, number int) bool {
		for content := range bytes.Lines(data) {
			for len(numbers) > 0 && number-numbers[0] > s.After {
				numbers = numbers[1:]
			}
			if len(numbers) == 0 || size > limits.FileBytes {
				return false
			}
			if numbers[0]-number <= s.Before {
				lines = append(lines, line{number, printable(content)})
				size += lines[len(lines)-1].size()
			}
			number++
		}
		return true
	})
	return lines, err
}

func printable(content []byte) string {
	if content, whole := bytes.CutSuffix(content, newline); whole {
		return shortened(bytes.TrimSuffix(content, []byte("\r")))
	}
	return shortened(content)
}

func shortened(content []byte) string {
	end := 0
	for n := 0; n < limits.PrintedCharacters && end < len(content); n++ {
		_, size := utf8.DecodeRune(content[end:])
		end += size
	}
	if end == len(content) {
		return string(content)
	}
	return tools.GrepCutText(string(content[:end]), utf8.RuneCount(content[end:]))
}
