package search

import (
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"
)

const (
	// maxLiterals bounds a set of literals, since each costs a pass over the text.
	maxLiterals = 64

	// maxClassSize bounds a class such as [abc] that counts as a set of literals.
	maxClassSize = 6
)

// A literal is fixed text in a pattern.
type literal struct {
	text []rune

	// ignoreCase is set if the pattern ignores case in any part of the text.
	ignoreCase bool

	// inexact is set if finding the text does not prove that the pattern matches.
	// Finding "a" does not prove `^a` or `a\d`, for example.
	inexact bool
}

// requiredLiterals returns literals such that every match of re holds one of
// them, or nil if it finds none. For `(get|set)\w+` they are "get" and "set".
func requiredLiterals(re *syntax.Regexp) []literal {
	if set, ok := expand(re); ok {
		if score(set) <= 0 {
			return nil
		}
		return set
	}
	var set []literal
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus:
		set = requiredLiterals(re.Sub[0])
	case syntax.OpAlternate:
		set = requiredByAlternatives(re.Sub)
	case syntax.OpConcat:
		set = requiredBySequence(re.Sub)
	}
	// These are only a part of what re asks for.
	for i := range set {
		set[i].inexact = true
	}
	return set
}

// requiredByAlternatives is requiredLiterals for `a|b|c`. Every alternative must
// have some, since any of them may be the one that matches.
func requiredByAlternatives(alternatives []*syntax.Regexp) []literal {
	var all []literal
	for _, alternative := range alternatives {
		set := requiredLiterals(alternative)
		if len(set) == 0 || len(all)+len(set) > maxLiterals {
			return nil
		}
		all = append(all, set...)
	}
	return all
}

// requiredBySequence is requiredLiterals for parts that follow each other. A
// match holds all parts, so the literals of any one will do, and we take the best.
func requiredBySequence(parts []*syntax.Regexp) []literal {
	var best []literal

	// Neighbours that can be expanded are joined, since longer literals are rarer.
	joined := onlyEmptyText()
	for _, part := range parts {
		set, ok := expand(part)
		if !ok {
			best = better(best, requiredLiterals(part))
			joined = onlyEmptyText()
			continue
		}
		if len(joined)*len(set) > maxLiterals {
			joined = set
		} else {
			joined = joinEach(joined, set)
		}
		best = better(best, joined)
	}
	return best
}

// better returns the set with the higher score, and a if they are level.
func better(a, b []literal) []literal {
	if score(b) > score(a) {
		return b
	}
	return a
}

// score is higher for a set that is likely to be found less often, and in fewer
// passes. A set that scores zero or less is of no use.
func score(set []literal) int {
	if len(set) == 0 {
		return 0
	}
	const longEnough = 12 // a longer text is no rarer in practice
	shortest := longEnough
	for _, l := range set {
		shortest = min(shortest, len(l.text))
	}
	if shortest == 0 { // the empty text is in every line
		return 0
	}
	// One more character is worth two more passes.
	passesSaved := maxLiterals - len(set)
	return 2*shortest + passesSaved
}

// expand returns all that re can match, if that is a few fixed texts. For
// `colou?r` they are "colour" and "color". For `a+` it returns false.
func expand(re *syntax.Regexp) ([]literal, bool) {
	switch re.Op {
	case syntax.OpEmptyMatch:
		return onlyEmptyText(), true
	case syntax.OpBeginLine, syntax.OpEndLine,
		syntax.OpBeginText, syntax.OpEndText,
		syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		// These match the empty text, but only in some places.
		return []literal{{inexact: true}}, true
	case syntax.OpLiteral:
		return expandText(re)
	case syntax.OpCharClass:
		return expandClass(re.Rune)
	case syntax.OpCapture:
		return expand(re.Sub[0])
	case syntax.OpQuest:
		return expandOptional(re.Sub[0])
	case syntax.OpAlternate:
		return expandAlternatives(re.Sub)
	case syntax.OpConcat:
		return expandSequence(re.Sub)
	default:
		return nil, false
	}
}

func expandText(re *syntax.Regexp) ([]literal, bool) {
	if slices.Contains(re.Rune, anyInvalidByte) {
		return nil, false
	}
	return []literal{{text: re.Rune, ignoreCase: re.Flags&syntax.FoldCase != 0}}, true
}

// anyInvalidByte is what package regexp takes every invalid byte for. So this
// character of a pattern stands for no fixed bytes.
const anyInvalidByte = utf8.RuneError

// expandClass takes the first and the last character of each range in a class.
func expandClass(ranges []rune) ([]literal, bool) {
	var set []literal
	for bounds := range slices.Chunk(ranges, 2) {
		for r := bounds[0]; r <= bounds[1]; r++ {
			if len(set) == maxClassSize {
				return nil, false
			}
			if r == anyInvalidByte || !utf8.ValidRune(r) {
				return nil, false
			}
			set = append(set, literal{text: []rune{r}})
		}
	}
	return set, len(set) > 0
}

func expandOptional(re *syntax.Regexp) ([]literal, bool) {
	set, ok := expand(re)
	if !ok {
		return nil, false
	}
	return append(set, literal{}), true
}

func expandAlternatives(alternatives []*syntax.Regexp) ([]literal, bool) {
	var all []literal
	for _, alternative := range alternatives {
		set, ok := expand(alternative)
		if !ok || len(all)+len(set) > maxLiterals {
			return nil, false
		}
		all = append(all, set...)
	}
	return all, true
}

func expandSequence(parts []*syntax.Regexp) ([]literal, bool) {
	joined, ok := expand(parts[0])
	if !ok {
		return nil, false
	}
	for _, part := range parts[1:] {
		set, ok := expand(part)
		if !ok || len(joined)*len(set) > maxLiterals {
			return nil, false
		}
		joined = joinEach(joined, set)
	}
	return joined, true
}

func onlyEmptyText() []literal {
	return []literal{{}}
}

// joinEach returns every head followed by every tail.
func joinEach(heads, tails []literal) []literal {
	joined := make([]literal, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, join(head, tail))
		}
	}
	return joined
}

func join(head, tail literal) literal {
	joined := literal{
		text:       slices.Concat(head.text, tail.text),
		ignoreCase: head.ignoreCase || tail.ignoreCase,
		inexact:    head.inexact || tail.inexact,
	}
	// A literal ignores case everywhere or nowhere. So that of `(?i:a)b` also
	// finds "aB", which the pattern does not match.
	if joined.ignoreCase && (head.caseMatters() || tail.caseMatters()) {
		joined.inexact = true
	}
	return joined
}

// caseMatters reports whether l has a letter that must be in the case it has.
func (l literal) caseMatters() bool {
	return !l.ignoreCase && slices.ContainsFunc(l.text, hasCase)
}

func hasCase(r rune) bool {
	return unicode.SimpleFold(r) != r
}
