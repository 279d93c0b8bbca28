package diff

import "github.com/aymanbagabas/go-udiff/lcs"

// fewChanges is the most changed lines for which we trust go-udiff to find a
// shortest diff. It searches only some fifty steps deep, and then guesses.
const fewChanges = 40

// markCommon marks as many lines of a and of b as it can that both have in the
// same order: a longest common subsequence.
//
// It takes two libraries, because neither can do the job alone:
//
//   - go-udiff compares the lines themselves, so it is quick however large the
//     file is. But with many changes its diff is far from the shortest, and its
//     limit cannot be raised. Its package myers has no limit, but no deadline
//     either, and needs memory for the lines times the changes.
//   - sergi/go-diff finds the shortest diff, and takes a deadline. But it compares
//     characters, so each line must first get a number from a table. For a few
//     changes far apart in a large file, that takes some twenty times as long.
func markCommon(a, b []string) (inA, inB []bool) {
	inA = make([]bool, len(a))
	inB = make([]bool, len(b))
	changes := lcs.DiffLines(a, b)
	if countChangedLines(changes) <= fewChanges {
		markUnchanged(changes, inA, inB)
	} else {
		markShortest(sharedLines(a, b, inA, inB))
	}
	return inA, inB
}

func countChangedLines(changes []lcs.Diff) int {
	count := 0
	for _, c := range changes {
		count += c.End - c.Start         // deleted
		count += c.ReplEnd - c.ReplStart // added
	}
	return count
}

// markUnchanged marks every line that is in none of the changes.
func markUnchanged(changes []lcs.Diff, inA, inB []bool) {
	var from position
	for _, c := range changes {
		markAll(inA[from.a:c.Start])
		markAll(inB[from.b:c.ReplStart])
		from = position{a: c.End, b: c.ReplEnd}
	}
	markAll(inA[from.a:])
	markAll(inB[from.b:])
}

func markAll(marks []bool) {
	for i := range marks {
		marks[i] = true
	}
}
