package search

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

// A needle is bytes to look for, by way of the rarest of them: scanning for
// one byte runs at the speed of memory.
type needle struct {
	bytes    []byte // in lower case if fold is set
	fold     bool   // for ASCII letters only
	rare     byte
	offset   int  // of rare
	decisive bool // a line that holds it matches the pattern
}

// byFrequency orders bytes as they occur in source code and prose, the most
// frequent first. A wrong guess only costs time.
const byFrequency = " e\tt\nraisno0c,lud)(p.fm/x1=g_h:2\"bvA3y{}SETRI4C68wONkPL5DM[]7F9-*UVB<G;H>&!'W+XYz\\qK|#`j%QZ$J@?^~"

func rarity(c byte) int {
	if i := strings.IndexByte(byFrequency, c); i >= 0 {
		return i
	}
	if c >= 0xC0 { // a leading byte is shared by a whole alphabet
		return len(byFrequency)
	}
	return len(byFrequency) + 1
}

// needles returns what must be found in text for l to match there.
func needles(l literal) []needle {
	s := string(l.text)
	decisive := !l.rough && !strings.ContainsAny(s, "\r\n"+text.BOM)
	if !l.fold {
		return newNeedles(s, false, decisive)
	}
	isWide := func(r rune) bool { return r >= utf8.RuneSelf && hasCase(r) }
	if i := strings.IndexFunc(s, isWide); i >= 0 {
		parts := append(strings.FieldsFunc(s, isWide), "")
		const longEnough = 4
		if longest := slices.MaxFunc(parts, func(a, b string) int { return len(a) - len(b) }); len(longest) >= longEnough {
			return needles(literal{[]rune(longest), true, true})
		}
		r, _ := utf8.DecodeRuneInString(s[i:])
		return append(newNeedles(string(r), false, false), otherCases(r, 0)...)
	}
	// k and s also match the Kelvin sign and the long s.
	found := newNeedles(strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return unicode.ToLower(r)
		}
		return r
	}, s), true, decisive)
	for _, r := range "ks" {
		if strings.ContainsRune(string(found[0].bytes), r) {
			found = append(found, otherCases(r, utf8.RuneSelf)...)
		}
	}
	return found
}

func otherCases(r, from rune) (found []needle) {
	for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
		if other >= from {
			found = append(found, newNeedles(string(other), false, false)...)
		}
	}
	return found
}

func newNeedles(s string, fold, decisive bool) []needle {
	n := needle{bytes: []byte(s), fold: fold, decisive: decisive}
	for i, c := range n.bytes {
		if i == 0 || rarity(c) > rarity(n.rare) {
			n.rare, n.offset = c, i
		}
	}
	if upper := n; fold && n.rare >= 'a' && n.rare <= 'z' {
		upper.rare -= 'a' - 'A'
		return []needle{n, upper}
	}
	return []needle{n}
}

// index returns where the needle first starts at or after from, or len(data).
func (n *needle) index(data []byte, from int) int {
	for last := len(data) - len(n.bytes); from <= last; from++ {
		i := bytes.IndexByte(data[from+n.offset:last+n.offset+1], n.rare)
		if i < 0 {
			break
		}
		if from += i; n.startsAt(data[from:]) {
			return from
		}
	}
	return len(data)
}

func (n *needle) startsAt(data []byte) bool {
	for i, want := range n.bytes {
		if c := data[i]; c != want && (!n.fold || c < 'A' || c > 'Z' || c+('a'-'A') != want) {
			return false
		}
	}
	return true
}
