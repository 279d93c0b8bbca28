package diff

import (
	"time"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// searchTime bounds the search for the shortest diff, which takes quadratic
// time when many lines are reordered. Past it the diff is valid but longer.
const searchTime = 2 * time.Second

// common marks the lines of a and of b that belong to a longest common
// subsequence.
func common(a, b []string) (inA, inB []bool) {
	inA, inB = make([]bool, len(a)), make([]bool, len(b))
	// A line that the other side lacks cannot be common. Leaving those out keeps
	// the usual edit linear, however many lines it changes.
	ids := make(map[string]int, len(a))
	idsOfA := make([]int, len(a))
	for i, line := range a {
		id, seen := ids[line]
		if !seen {
			id = len(ids)
			ids[line] = id
		}
		idsOfA[i] = id
	}
	var x, y []candidate
	shared := make([]bool, len(ids))
	for i, line := range b {
		if id, seen := ids[line]; seen {
			y, shared[id] = append(y, candidate{id, &inB[i]}), true
		}
	}
	for i, id := range idsOfA {
		if shared[id] {
			x = append(x, candidate{id, &inA[i]})
		}
	}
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
