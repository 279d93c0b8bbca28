// Package buffer keeps a command's unread output within a limit.
//
// If more comes than fits, the start and the end are kept, and the middle is
// dropped and counted. With a limit of 16 bytes:
//
//	written   abcdefghijklmnopqrstuvwxyz
//	kept      abcd          opqrstuvwxyz
//	          head          tail
//
// The head takes the first quarter of the limit, and never changes once it is
// full. The tail takes the rest. When that is full too it works as a ring, in
// which each new byte replaces the oldest one (buffer.go).
//
// Bytes go in as they come, and text comes out as valid UTF-8. So a reader never
// gets half a character, at the end or beside the dropped part (text.go).
package buffer

import "github.com/toolparity/toolparity/pkg/internal/limits"

// A Buffer holds no memory while it is empty. It is not safe for concurrent use.
type Buffer struct {
	limit    int
	finished bool // no more bytes will come

	head    []byte
	tail    []byte
	oldest  int // the index of the tail's oldest byte
	dropped int
}

// New returns a buffer that keeps at most limit bytes. A very low limit is
// raised, to leave room for a whole character at either end.
func New(limit int) *Buffer {
	return &Buffer{limit: max(limit, limits.LeastOutputBytes)}
}

// Limit returns how many bytes the buffer keeps at most.
func (b *Buffer) Limit() int { return b.limit }

func (b *Buffer) headLimit() int { return b.limit / 4 }
func (b *Buffer) tailLimit() int { return b.limit - b.headLimit() }

// IsFull reports whether another byte would make the buffer drop one.
func (b *Buffer) IsFull() bool { return len(b.head)+len(b.tail) == b.limit }

// Write adds a copy of p.
func (b *Buffer) Write(p []byte) {
	p = fill(&b.head, p, b.headLimit())
	p = fill(&b.tail, p, b.tailLimit())

	// Of more than the tail can hold, only the end would survive.
	if excess := len(p) - b.tailLimit(); excess > 0 {
		b.dropped += excess
		p = p[excess:]
	}
	for len(p) > 0 {
		n := copy(b.tail[b.oldest:], p)
		b.noteOverwritten(n)
		p = p[n:]
	}
}

// Overwrite is a Write without the copy, for a buffer that is full. It calls read
// once, on the memory of the oldest bytes. read returns how many it replaced.
func (b *Buffer) Overwrite(read func([]byte) int) {
	n := read(b.tail[b.oldest:])
	b.noteOverwritten(n)
}

func (b *Buffer) noteOverwritten(n int) {
	b.oldest = (b.oldest + n) % len(b.tail)
	b.dropped += n
}

// fill moves bytes from p to *part until that has limit bytes, and returns the
// rest of p. Unlike append, it never allocates more than the limit.
func fill(part *[]byte, p []byte, limit int) (rest []byte) {
	n := min(len(p), limit-len(*part))
	needed := len(*part) + n
	if needed > cap(*part) {
		doubled := max(needed, 2*cap(*part))
		larger := make([]byte, 0, min(doubled, limit))
		*part = append(larger, *part...)
	}
	*part = append(*part, p[:n]...)
	return p[n:]
}

// Finish says that no more output will come. From then on, an incomplete
// character at the end is returned as invalid bytes, instead of being held back.
func (b *Buffer) Finish() { b.finished = true }

// Peek returns what Take would, and keeps it.
func (b *Buffer) Peek() Text {
	text, _ := b.decode()
	return text
}

// Take returns the output and frees its memory. An incomplete character at the
// end stays in the buffer, to be completed by the next write.
func (b *Buffer) Take() Text {
	text, heldBack := b.decode()
	*b = Buffer{limit: b.limit, finished: b.finished}
	b.Write([]byte(heldBack))
	return text
}
