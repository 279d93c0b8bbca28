package rpc

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

const (
	bufferBytes   = 64 << 10
	byteOrderMark = "\ufeff"
)

var errLineTooLong = errors.New("a line is too long")

// A LineReader splits a stream into messages.
type LineReader struct {
	in       *bufio.Reader
	maxBytes int
}

// NewLineReader returns a reader that refuses a line of more than maxBytes.
func NewLineReader(in io.Reader, maxBytes int) *LineReader {
	return &LineReader{in: bufio.NewReaderSize(in, bufferBytes), maxBytes: maxBytes}
}

// Next returns the next line that is not blank, without a byte order mark and
// without the spaces around it. At the end, the error is [io.EOF].
func (r *LineReader) Next() ([]byte, error) {
	for {
		line, err := r.readLine()
		if err != nil {
			return nil, err
		}
		line = bytes.TrimPrefix(line, []byte(byteOrderMark))
		line = bytes.TrimSpace(line)
		if len(line) > 0 {
			return line, nil
		}
	}
}

func (r *LineReader) readLine() ([]byte, error) {
	var line []byte
	for {
		part, err := r.in.ReadSlice('\n')
		line = append(line, part...)
		if len(line) > r.maxBytes {
			return nil, fmt.Errorf("%w: no newline in %d MiB, starting with %.80q", errLineTooLong, r.maxBytes>>20, line)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		// A last line without a newline counts. The next call gets the error.
		if len(line) > 0 {
			return line, nil
		}
		return nil, err
	}
}
