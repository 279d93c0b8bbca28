package buffer

import (
	"strings"
	"unicode/utf8"
)

// Text is output in valid UTF-8: Head, then Dropped bytes that were lost, then
// Tail. If none were lost, Head is all of it.
type Text struct {
	Head    string
	Dropped int
	Tail    string
}

// decode returns the buffer's text, and the bytes at its end that are held back
// because they are only the start of a character.
func (b *Buffer) decode() (text Text, heldBack string) {
	all := b.bytesInOrder()
	if !b.finished {
		all, heldBack = splitIncompleteEnd(all)
	}
	if b.dropped == 0 {
		return Text{Head: replaceInvalid(all)}, heldBack
	}

	// A character that has lost some of its bytes is dropped whole.
	head, _ := splitIncompleteEnd(all[:len(b.head)])
	tail := trimIncompleteStart(all[len(b.head):])
	trimmed := len(all) - len(head) - len(tail)
	return Text{
		Head:    replaceInvalid(head),
		Dropped: b.dropped + trimmed,
		Tail:    replaceInvalid(tail),
	}, heldBack
}

func (b *Buffer) bytesInOrder() string {
	var all strings.Builder
	all.Grow(len(b.head) + len(b.tail))
	all.Write(b.head)
	all.Write(b.tail[b.oldest:])
	all.Write(b.tail[:b.oldest])
	return all.String()
}

// longestFragment is the most bytes that a part of a character can have.
const longestFragment = utf8.UTFMax - 1

// splitIncompleteEnd cuts off a last character that more bytes could complete.
func splitIncompleteEnd(s string) (complete, incomplete string) {
	for size := 1; size <= min(longestFragment, len(s)); size++ {
		start := len(s) - size
		if !utf8.RuneStart(s[start]) {
			continue
		}
		if utf8.FullRuneInString(s[start:]) {
			break
		}
		return s[:start], s[start:]
	}
	return s, ""
}

// trimIncompleteStart removes the remains of a character that began before s.
// The least limit of a buffer ensures that s is longer than those.
func trimIncompleteStart(s string) string {
	for range longestFragment {
		if utf8.RuneStart(s[0]) {
			break
		}
		s = s[1:]
	}
	return s
}

// replaceInvalid puts U+FFFD in place of each invalid byte. One for a whole run,
// as [strings.ToValidUTF8] gives, would depend on where the reads fall.
func replaceInvalid(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	return strings.Map(func(r rune) rune { return r }, s) // Map does the replacing
}
