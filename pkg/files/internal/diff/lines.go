package diff

import (
	"hash/maphash"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/sergi/go-diff/diffmatchpatch"
)

// searchTime bounds the search for the shortest diff, which takes quadratic
// time when many lines are reordered. Past it the diff is valid but longer.
const searchTime = 2 * time.Second

// common marks the lines of a and of b that belong to a longest common
// subsequence.
func common(a, b []string) (inA, inB []bool) {
	inA, inB = make([]bool, len(a)), make([]bool, len(b))
	if alignFew(a, b, inA, inB) {
		return inA, inB
	}
	// A line that the other side lacks cannot be common. Leaving those out keeps
	// the usual edit linear, however many lines it changes.
	ids, mayBeInB := map[string]int{}, sketch(b)
	var x, y []candidate
	for i, line := range a {
		if mayBeInB(line) {
			if ids[line] == 0 {
				ids[line] = len(ids) + 1
			}
			x = append(x, candidate{ids[line], &inA[i]})
		}
	}
	shared := make([]bool, len(ids)+1)
	for i, line := range b {
		if id := ids[line]; id > 0 {
			y, shared[id] = append(y, candidate{id, &inB[i]}), true
		}
	}
	x = slices.DeleteFunc(x, func(c candidate) bool { return !shared[c.id] })
	for len(x) > 0 && len(y) > 0 && x[0].id == y[0].id {
		*x[0].common, *y[0].common = true, true
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1].id == y[len(y)-1].id {
		*x[len(x)-1].common, *y[len(y)-1].common = true, true
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	if len(x) > 0 && len(y) > 0 {
		align(x, y)
	}
	return inA, inB
}

// alignFew does the work if few lines differ. That needs no table of lines, but
// this library's result is the shortest only up to some fifty.
func alignFew(a, b []string, inA, inB []bool) bool {
	const few = 40
	changes, changed := lcs.DiffLines(a, b), 0
	for _, c := range changes {
		changed += c.End - c.Start + c.ReplEnd - c.ReplStart
	}
	if changed > few {
		return false
	}
	i, j := 0, 0
	for _, c := range append(changes, lcs.Diff{Start: len(a)}) {
		for ; i < c.Start; i, j = i+1, j+1 {
			inA[i], inB[j] = true, true
		}
		i, j = c.End, c.ReplEnd
	}
	return true
}

// sketch returns a test that accepts all of lines and few others. Unlike a map
// of a large file's lines, it fits in the processor's cache.
func sketch(lines []string) func(string) bool {
	seed, words := maphash.MakeSeed(), make([]uint64, len(lines)/4+1)
	place := func(line string) (word *uint64, bits uint64) {
		h := maphash.String(seed, line)
		return &words[h>>18%uint64(len(words))], 1<<(h&63) | 1<<(h>>6&63) | 1<<(h>>12&63)
	}
	for _, line := range lines {
		word, bits := place(line)
		*word |= bits
	}
	return func(line string) bool {
		word, bits := place(line)
		return *word&bits == bits
	}
}

type candidate struct {
	id     int
	common *bool
}

// align runs Myers's algorithm, whose library form compares characters: each
// distinct line becomes one.
func align(x, y []candidate) {
	const first = 0xE000 // past the surrogates
	letters := map[int]rune{}
	spell := func(lines []candidate) []rune {
		word := make([]rune, len(lines))
		for i, line := range lines {
			if letters[line.id] == 0 {
				letters[line.id] = first + rune(len(letters))
			}
			word[i] = letters[line.id]
		}
		return word
	}
	wordX, wordY := spell(x), spell(y)
	if first+len(letters) > utf8.MaxRune {
		return
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // or it takes shortcuts that are not minimal
	var parts []diffmatchpatch.Diff
	if min(len(x), len(y)) == 1 { // too short to bisect
		parts = differ.DiffMainRunes(wordX, wordY, false)
	} else {
		parts = differ.DiffBisect(string(wordX), string(wordY), time.Now().Add(searchTime))
	}
	for _, part := range parts {
		n := utf8.RuneCountInString(part.Text)
		for i := 0; i < n && part.Type == diffmatchpatch.DiffEqual; i++ {
			*x[i].common, *y[i].common = true, true
		}
		if part.Type != diffmatchpatch.DiffInsert {
			x = x[n:]
		}
		if part.Type != diffmatchpatch.DiffDelete {
			y = y[n:]
		}
	}
}
