// Package buffer keeps a command's unread output within a bound.
package buffer

import (
	"strings"
	"unicode/utf8"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// A Buffer keeps the first quarter and the latest three quarters of its limit.
// It holds no memory while empty, and is not safe for concurrent use.
type Buffer struct {
	limit   int
	head    []byte
	tail    []byte // a ring, once it is full
	oldest  int    // where the ring starts
	dropped int
}

// New returns a buffer that keeps at most limit bytes. A very low limit is
// raised, to leave room for a whole character at either end.
func New(limit int) *Buffer { return &Buffer{limit: max(limit, limits.LeastOutputBytes)} }

// Limit returns how many bytes the buffer keeps at most.
func (b *Buffer) Limit() int { return b.limit }

// Write never fails.
func (b *Buffer) Write(p []byte) (int, error) {
	written := len(p)
	headLimit := b.limit / 4
	tailLimit := b.limit - headLimit
	b.head, p = fill(b.head, p, headLimit)
	b.tail, p = fill(b.tail, p, tailLimit)
	b.dropped += len(p)
	p = p[max(len(p)-tailLimit, 0):]
	for len(p) > 0 {
		n := copy(b.tail[b.oldest:], p)
		b.oldest, p = (b.oldest+n)%tailLimit, p[n:]
	}
	return written, nil
}

// Overwrite has read put new bytes straight over the oldest, and reports false
// instead if the buffer is not full yet.
func (b *Buffer) Overwrite(read func([]byte) int) bool {
	if len(b.head)+len(b.tail) < b.limit {
		return false
	}
	n := read(b.tail[b.oldest:])
	b.oldest, b.dropped = (b.oldest+n)%len(b.tail), b.dropped+n
	return true
}

// fill appends to dst up to limit, without ever allocating past it.
func fill(dst, p []byte, limit int) (filled, rest []byte) {
	n := min(len(p), limit-len(dst))
	if need := len(dst) + n; need > cap(dst) {
		dst = append(make([]byte, 0, min(max(need, 2*cap(dst)), limit)), dst...)
	}
	return append(dst, p[:n]...), p[n:]
}

// Text is output in valid UTF-8. If Dropped bytes were lost, Tail follows them;
// otherwise Head is all.
type Text struct {
	Head, Tail string
	Dropped    int
}

// Peek returns what Take would, and keeps it.
func (b *Buffer) Peek(final bool) Text {
	text, _ := b.text(final)
	return text
}

// Take returns the output and frees it. Unless final is set, a character that
// is still incomplete stays behind for the next time.
func (b *Buffer) Take(final bool) Text {
	text, held := b.text(final)
	*b = Buffer{limit: b.limit}
	_, _ = b.Write([]byte(held))
	return text
}

func (b *Buffer) text(final bool) (text Text, held string) {
	var joined strings.Builder
	joined.Grow(len(b.head) + len(b.tail))
	joined.Write(b.head)
	joined.Write(b.tail[b.oldest:])
	joined.Write(b.tail[:b.oldest])
	all := joined.String()
	if !final {
		cut := len(all) - incompleteEnd(all)
		all, held = all[:cut], all[cut:]
	}
	if b.dropped == 0 {
		return Text{Head: valid(all)}, held
	}
	// The characters that the gap cuts through are dropped whole.
	head, tail := all[:len(b.head)], all[len(b.head):]
	head = head[:len(head)-incompleteEnd(head)]
	for i := 1; i < utf8.UTFMax && !utf8.RuneStart(tail[0]); i++ {
		tail = tail[1:]
	}
	return Text{valid(head), valid(tail), b.dropped + len(all) - len(head) - len(tail)}, held
}

// incompleteEnd returns how many bytes at the end of s start a character that
// more bytes could complete.
func incompleteEnd(s string) int {
	for n := 1; n < utf8.UTFMax && n <= len(s); n++ {
		if end := s[len(s)-n:]; utf8.RuneStart(end[0]) {
			if utf8.FullRuneInString(end) {
				return 0
			}
			return n
		}
	}
	return 0
}

// valid replaces each invalid byte, so that the result does not depend on
// where reads fall.
func valid(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	return strings.Map(func(r rune) rune { return r }, s)
}
