package diff

import (
	"slices"
	"time"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// searchTime bounds the search for the shortest diff, which takes quadratic
// time when many lines are reordered. Past it the diff is valid but longer.
const searchTime = 2 * time.Second

// A sharedLine is a line whose text occurs on both sides, so it may be common.
type sharedLine struct {
	id       int   // the same for lines with the same text
	isCommon *bool // where to mark it
}

// sharedLines returns the lines of a and of b whose text the other side has too,
// each with its place in inA or inB. No other line can be common. Leaving those
// out keeps the usual edit linear, however many lines it changes.
func sharedLines(a, b []string, inA, inB []bool) (ofA, ofB []sharedLine) {
	// The filter keeps most of the lines that b lacks out of the table.
	filter := newLineFilter(b)
	ids := map[string]int{}
	for i, line := range a {
		if !filter.mayHave(line) {
			continue
		}
		id, ok := ids[line]
		if !ok {
			id = len(ids)
			ids[line] = id
		}
		ofA = append(ofA, sharedLine{id: id, isCommon: &inA[i]})
	}

	isInB := make([]bool, len(ids))
	for i, line := range b {
		if id, ok := ids[line]; ok {
			isInB[id] = true
			ofB = append(ofB, sharedLine{id: id, isCommon: &inB[i]})
		}
	}

	// Drop the few that the filter let through wrongly.
	ofA = slices.DeleteFunc(ofA, func(l sharedLine) bool { return !isInB[l.id] })
	return ofA, ofB
}

// markShortest marks a longest common subsequence of a and b.
func markShortest(a, b []sharedLine) {
	a, b = markEqualEnds(a, b)
	if len(a) == 0 || len(b) == 0 {
		return
	}

	// The library compares characters, so each distinct line becomes one.
	letters := alphabet{}
	textA := letters.encode(a)
	textB := letters.encode(b)
	if letters.overflowed() {
		return // all these lines count as changed
	}

	for _, part := range diffRunes(textA, textB) {
		n := utf8.RuneCountInString(part.Text)
		switch part.Type {
		case diffmatchpatch.DiffDelete:
			a = a[n:]
		case diffmatchpatch.DiffInsert:
			b = b[n:]
		case diffmatchpatch.DiffEqual:
			for i := range n {
				markPair(a[i], b[i])
			}
			a = a[n:]
			b = b[n:]
		}
	}
}

// markEqualEnds marks the lines that are equal at the start and at the end, and
// returns those in between.
func markEqualEnds(a, b []sharedLine) (restOfA, restOfB []sharedLine) {
	for len(a) > 0 && len(b) > 0 && a[0].id == b[0].id {
		markPair(a[0], b[0])
		a = a[1:]
		b = b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1].id == b[len(b)-1].id {
		markPair(a[len(a)-1], b[len(b)-1])
		a = a[:len(a)-1]
		b = b[:len(b)-1]
	}
	return a, b
}

func markPair(a, b sharedLine) {
	*a.isCommon = true
	*b.isCommon = true
}

// diffRunes runs Myers's algorithm on two texts that are not empty.
func diffRunes(a, b []rune) []diffmatchpatch.Diff {
	differ := diffmatchpatch.New()

	// With a timeout of its own, the library takes shortcuts that make the diff
	// longer. DiffBisect takes a deadline without those.
	differ.DiffTimeout = 0
	if len(a) == 1 || len(b) == 1 { // too short for DiffBisect, and quick anyway
		const compareLinesFirst = false
		return differ.DiffMainRunes(a, b, compareLinesFirst)
	}
	return differ.DiffBisect(string(a), string(b), time.Now().Add(searchTime))
}

// firstLetter lies past the surrogates, which would not survive in a string.
const firstLetter = 0xE000

// An alphabet gives a character to the id of each line.
type alphabet map[int]rune

func (letters alphabet) encode(lines []sharedLine) []rune {
	text := make([]rune, len(lines))
	for i, line := range lines {
		letter, ok := letters[line.id]
		if !ok {
			letter = firstLetter + rune(len(letters))
			letters[line.id] = letter
		}
		text[i] = letter
	}
	return text
}

// overflowed reports whether there were more distinct lines than characters.
func (letters alphabet) overflowed() bool {
	return firstLetter+len(letters) > utf8.MaxRune
}
