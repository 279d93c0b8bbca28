package diff

import "hash/maphash"

// A lineFilter knows roughly which lines it was made from: it says yes to all of
// those, and to few others. This is a Bloom filter. Unlike a map of a large
// file's lines, it fits in the processor's cache.
type lineFilter struct {
	seed  maphash.Seed
	words []uint64
}

func newLineFilter(lines []string) lineFilter {
	const linesPerWord = 4
	f := lineFilter{seed: maphash.MakeSeed(), words: make([]uint64, len(lines)/linesPerWord+1)}
	for _, line := range lines {
		word, bits := f.bitsOf(line)
		f.words[word] |= bits
	}
	return f
}

func (f lineFilter) mayHave(line string) bool {
	word, bits := f.bitsOf(line)
	return f.words[word]&bits == bits
}

// bitsOf returns the bits that stand for a line. They all lie in one word, so a
// line costs one access to memory.
func (f lineFilter) bitsOf(line string) (word, bits uint64) {
	const bitsPerLine, bitsPerWord = 3, 64
	hash := maphash.String(f.seed, line)
	for range bitsPerLine {
		bits |= 1 << (hash % bitsPerWord)
		hash /= bitsPerWord
	}
	return hash % uint64(len(f.words)), bits
}
