package search

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

// A needle is bytes to look for. The search looks for the rarest of them alone,
// which runs at the speed of memory, and compares the rest only where that is.
type needle struct {
	bytes []byte

	// ignoreCase is for ASCII letters only. They are then in lower case in bytes.
	ignoreCase bool

	rareByte   byte
	rareOffset int // where rareByte is in bytes

	// provesMatch is set if a line that holds the needle matches the pattern.
	provesMatch bool
}

// needlesFor returns needles such that any text that l matches holds one of them.
func needlesFor(l literal) []needle {
	s := string(l.text)

	// The pattern sees no line breaks, nor the byte order mark of a file. So it
	// must judge a text with one of those itself.
	provesMatch := !l.inexact && !strings.ContainsAny(s, "\r\n"+text.BOM)

	switch {
	case !l.ignoreCase:
		n := newNeedle(s)
		n.provesMatch = provesMatch
		return []needle{n}
	case strings.ContainsFunc(s, isNonASCIIWithCase):
		return needlesIgnoringUnicodeCase(s)
	default:
		return needlesIgnoringASCIICase(s, provesMatch)
	}
}

// needlesIgnoringASCIICase is for a text whose letters with a case are all ASCII.
func needlesIgnoringASCIICase(s string, provesMatch bool) []needle {
	lower := strings.Map(toLowerASCII, s)
	n := newNeedle(lower)
	n.ignoreCase = true
	n.provesMatch = provesMatch
	needles := []needle{n}

	// The search for the rare byte is exact, so a letter takes one for each case.
	if 'a' <= n.rareByte && n.rareByte <= 'z' {
		upper := n
		upper.rareByte -= lowerMinusUpper
		needles = append(needles, upper)
	}

	// Two ASCII letters have a third form outside ASCII. A line with one of
	// those is left to the pattern.
	const kelvinSign, longS = "\u212a", "\u017f"
	if strings.Contains(lower, "k") {
		needles = append(needles, newNeedle(kelvinSign))
	}
	if strings.Contains(lower, "s") {
		needles = append(needles, newNeedle(longS))
	}
	return needles
}

// needlesIgnoringUnicodeCase is for a text with letters such as é, whose case a
// needle cannot ignore. It looks for only a part of the text.
func needlesIgnoringUnicodeCase(s string) []needle {
	// Best is a long stretch without such letters.
	const longEnough = 4
	longest := ""
	for stretch := range strings.FieldsFuncSeq(s, isNonASCIIWithCase) {
		if len(stretch) > len(longest) {
			longest = stretch
		}
	}
	if len(longest) >= longEnough {
		return needlesFor(literal{text: []rune(longest), ignoreCase: true, inexact: true})
	}

	// Otherwise, the first such letter in each of its cases.
	letter, _ := utf8.DecodeRuneInString(s[strings.IndexFunc(s, isNonASCIIWithCase):])
	needles := []needle{newNeedle(string(letter))}
	for other := unicode.SimpleFold(letter); other != letter; other = unicode.SimpleFold(other) {
		needles = append(needles, newNeedle(string(other)))
	}
	return needles
}

// newNeedle returns a needle for exactly the bytes of s, which is not empty.
func newNeedle(s string) needle {
	rarest := 0
	for i := range len(s) {
		if rarity(s[i]) > rarity(s[rarest]) {
			rarest = i
		}
	}
	return needle{bytes: []byte(s), rareByte: s[rarest], rareOffset: rarest}
}

// byFrequency orders bytes as they occur in source code and prose, the most
// frequent first. A wrong guess only costs time.
const byFrequency = " e\tt\nraisno0c,lud)(p.fm/x1=g_h:2\"bvA3y{}SETRI4C68wONkPL5DM[]7F9-*UVB<G;H>&!'W+XYz\\qK|#`j%QZ$J@?^~"

// rarity is higher for a byte that is likely to occur less often.
func rarity(c byte) int {
	if rank := strings.IndexByte(byFrequency, c); rank >= 0 {
		return rank
	}
	// In UTF-8, a whole alphabet shares the first byte of its letters. The bytes
	// after it are rarer.
	const lowestFirstByte = 0xC0
	if c >= lowestFirstByte {
		return len(byFrequency)
	}
	return len(byFrequency) + 1
}

func (n *needle) equal(other needle) bool {
	return bytes.Equal(n.bytes, other.bytes) &&
		n.ignoreCase == other.ignoreCase &&
		n.rareByte == other.rareByte &&
		n.provesMatch == other.provesMatch
}

// index returns where the needle first starts at or after from, or len(data) if
// it does not.
func (n *needle) index(data []byte, from int) int {
	lastStart := len(data) - len(n.bytes)
	for start := from; start <= lastStart; start++ {
		skipped := bytes.IndexByte(data[start+n.rareOffset:lastStart+n.rareOffset+1], n.rareByte)
		if skipped < 0 {
			break
		}
		start += skipped
		if n.isPrefixOf(data[start:]) {
			return start
		}
	}
	return len(data)
}

// isPrefixOf reports whether data starts with the needle. It is at least as long.
func (n *needle) isPrefixOf(data []byte) bool {
	for i, want := range n.bytes {
		got := data[i]
		if got == want {
			continue
		}
		if !n.ignoreCase || toLowerASCII(got) != want {
			return false
		}
	}
	return true
}

const lowerMinusUpper = 'a' - 'A'

func toLowerASCII[C byte | rune](c C) C {
	if 'A' <= c && c <= 'Z' {
		return c + lowerMinusUpper
	}
	return c
}

func isNonASCIIWithCase(r rune) bool {
	return r >= utf8.RuneSelf && hasCase(r)
}
