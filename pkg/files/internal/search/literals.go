package search

import (
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"
)

// maxLiterals bounds a set of literals, since each costs a pass over the text.
const maxLiterals = 64

// A literal is fixed text in a pattern.
type literal struct {
	text  []rune
	fold  bool // some of it ignores case
	rough bool // it stands for more than the pattern accepts
}

// spell returns all that re can match, if that is a few fixed texts.
func spell(re *syntax.Regexp) ([]literal, bool) {
	switch re.Op {
	case syntax.OpEmptyMatch:
		return []literal{{}}, true
	case syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText, syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		return []literal{{rough: true}}, true
	case syntax.OpLiteral:
		return []literal{{text: re.Rune, fold: re.Flags&syntax.FoldCase != 0}}, !slices.Contains(re.Rune, utf8.RuneError)
	case syntax.OpCharClass:
		return spellClass(re.Rune)
	case syntax.OpCapture:
		return spell(re.Sub[0])
	case syntax.OpQuest:
		set, ok := spell(re.Sub[0])
		return append(set, literal{}), ok
	case syntax.OpAlternate, syntax.OpConcat:
		set, ok := spell(re.Sub[0])
		for _, sub := range re.Sub[1:] {
			more, spelt := spell(sub)
			if !ok || !spelt || len(set)*len(more) > maxLiterals*maxLiterals {
				return nil, false
			}
			if re.Op == syntax.OpConcat {
				set = product(set, more)
			} else {
				set = append(set, more...)
			}
			ok = len(set) <= maxLiterals
		}
		return set, ok
	}
	return nil, false
}

func spellClass(ranges []rune) (set []literal, ok bool) {
	const maxClass = 6
	for bounds := range slices.Chunk(ranges, 2) {
		for r := bounds[0]; r <= bounds[1]; r++ {
			// To regexp, every invalid byte is a RuneError.
			if set = append(set, literal{text: []rune{r}}); len(set) > maxClass || r == utf8.RuneError || !utf8.ValidRune(r) {
				return nil, false
			}
		}
	}
	return set, len(set) > 0
}

func product(heads, tails []literal) (set []literal) {
	cased := func(l literal) bool { return slices.ContainsFunc(l.text, hasCase) }
	for _, head := range heads {
		for _, tail := range tails {
			mixed := head.fold && !tail.fold && cased(tail) || tail.fold && !head.fold && cased(head)
			set = append(set, literal{slices.Concat(head.text, tail.text), head.fold || tail.fold, head.rough || tail.rough || mixed})
		}
	}
	return set
}

func hasCase(r rune) bool { return unicode.SimpleFold(r) != r }

// required returns literals of which every match of re holds one, or nil.
func required(re *syntax.Regexp) []literal {
	if set, ok := spell(re); ok {
		return better(nil, set)
	}
	var best []literal
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus:
		best = required(re.Sub[0])
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			set := required(sub)
			if best = append(best, set...); set == nil || len(best) > maxLiterals {
				return nil
			}
		}
	case syntax.OpConcat:
		run := []literal{{}} // the parts in a row that can be spelt
		for _, sub := range re.Sub {
			set, ok := spell(sub)
			switch {
			case !ok:
				best, run = better(best, required(sub)), []literal{{}}
			case len(run)*len(set) > maxLiterals:
				run = set
			default:
				run = product(run, set)
			}
			best = better(best, run)
		}
	}
	best = slices.Clone(best)
	for i := range best {
		best[i].rough = true
	}
	return best
}

// better picks the set that is likely to be found less often, in fewer passes.
func better(a, b []literal) []literal {
	score := func(set []literal) int {
		shortest := 12 // longer is no rarer in practice
		for _, l := range set {
			shortest = min(shortest, len(l.text))
		}
		if len(set) == 0 || shortest == 0 {
			return 0
		}
		return maxLiterals + 2*shortest - len(set)
	}
	if score(b) > score(a) {
		return b
	}
	return a
}
