package search

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

const (
	chunkBytes   = 128 << 10
	maxLineBytes = 64 << 20 // a longer line is searched in pieces of this size
)

// A chunkReader reads a file in chunks of whole lines, so that its memory
// depends on the longest line and not on the file. It is used like this:
//
//	r.start(file)
//	for r.next() {
//		// use r.chunk and r.firstLine
//	}
//	return r.err
type chunkReader struct {
	chunk     []byte // valid until next is called again; without a byte order mark
	firstLine int    // the number of the chunk's first line
	isBinary  bool   // whether the file has a NUL near its start
	err       error  // why next returned false; nil at the end of the file

	ctx    context.Context
	file   io.ReaderAt
	offset int64 // where in the file the next read starts
	atEOF  bool

	// buffer[:chunkEnd] holds the chunk, and buffer[chunkEnd:filled] the start
	// of the line after it.
	buffer   []byte
	chunkEnd int
	filled   int
}

func newChunkReader(ctx context.Context) chunkReader {
	return chunkReader{ctx: ctx, buffer: make([]byte, chunkBytes)}
}

// start goes to the start of a file. One buffer serves all files.
func (r *chunkReader) start(file io.ReaderAt) {
	*r = chunkReader{ctx: r.ctx, buffer: r.buffer, file: file, firstLine: 1}
}

// next moves on to the next chunk, and reports whether there is one.
func (r *chunkReader) next() bool {
	if r.atEOF {
		return false
	}
	isFirst := r.offset == 0
	r.dropChunk()
	r.chunkEnd, r.err = r.readLines()
	if r.err != nil {
		return false
	}
	r.chunk = r.buffer[:r.chunkEnd]
	if isFirst {
		head := r.buffer[:min(r.filled, limits.BinaryProbeBytes)]
		r.isBinary = bytes.IndexByte(head, 0) >= 0
		r.chunk = bytes.TrimPrefix(r.chunk, []byte(text.BOM))
	}
	return true
}

// dropChunk moves what follows the current chunk to the front of the buffer.
func (r *chunkReader) dropChunk() {
	r.firstLine += countNewlines(r.chunk)
	r.filled = copy(r.buffer, r.buffer[r.chunkEnd:r.filled])
}

// readLines reads until the buffer holds a whole line at least, and returns
// where the last whole line ends.
func (r *chunkReader) readLines() (end int, err error) {
	for {
		if err := r.fillBuffer(); err != nil {
			return 0, err
		}
		if r.atEOF {
			return r.filled, nil
		}
		if lastNewline := bytes.LastIndexByte(r.buffer, '\n'); lastNewline >= 0 {
			return lastNewline + 1, nil
		}
		// One line fills the whole buffer.
		if len(r.buffer) >= maxLineBytes {
			return r.filled, nil
		}
		r.buffer = append(r.buffer, make([]byte, len(r.buffer))...)
	}
}

// fillBuffer reads until the buffer is full or the file ends.
func (r *chunkReader) fillBuffer() error {
	for r.filled < len(r.buffer) {
		if err := r.ctx.Err(); err != nil {
			return err
		}
		n, err := r.file.ReadAt(r.buffer[r.filled:], r.offset)
		r.offset += int64(n)
		r.filled += n
		if errors.Is(err, io.EOF) {
			r.atEOF = true
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func countNewlines(data []byte) int {
	return bytes.Count(data, []byte("\n"))
}
