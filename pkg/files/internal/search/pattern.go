package search

import (
	"bytes"
	"iter"
	"regexp"
	"regexp/syntax"
	"slices"

	"github.com/toolparity/toolparity/pkg/internal/args"
)

// A Pattern finds the lines that match a regular expression. It runs the
// expression only on lines that hold a literal which every match needs.
type Pattern struct {
	re      *regexp.Regexp
	needles []needle // none if there is no such literal
	seeksCR bool
}

// NewPattern compiles a regular expression.
func NewPattern(expression string) (*Pattern, error) {
	re, err := args.Regexp(expression)
	if err != nil {
		return nil, err
	}
	parsed, err := syntax.Parse(expression, syntax.Perl)
	if err != nil {
		return nil, err
	}
	simple := parsed.Simplify()
	p := &Pattern{re: re, seeksCR: needsCR(simple)}
	for _, l := range required(simple) {
		for _, n := range needles(l) {
			same := func(o needle) bool {
				return bytes.Equal(o.bytes, n.bytes) && o.rare == n.rare && o.fold == n.fold && o.decisive == n.decisive
			}
			if !slices.ContainsFunc(p.needles, same) {
				p.needles = append(p.needles, n)
			}
		}
	}
	return p, nil
}

// needsCR reports whether every match holds a carriage return.
func needsCR(re *syntax.Regexp) bool {
	switch re.Op {
	case syntax.OpLiteral:
		return slices.Contains(re.Rune, '\r')
	case syntax.OpCapture, syntax.OpPlus, syntax.OpConcat:
		return slices.ContainsFunc(re.Sub, needsCR)
	case syntax.OpAlternate:
		doesWithout := func(sub *syntax.Regexp) bool { return !needsCR(sub) }
		return !slices.ContainsFunc(re.Sub, doesWithout)
	}
	return false
}

// matchLine takes a line with its break. A carriage return is part of the
// break, except to a pattern that cannot match without one.
func (p *Pattern) matchLine(line []byte) bool {
	line, whole := bytes.CutSuffix(line, []byte("\n"))
	if whole && !p.seeksCR {
		line = bytes.TrimSuffix(line, []byte("\r"))
	}
	return p.re.Match(line)
}

// matches yields where each matching line of data starts. next is scratch
// space with an element for each needle.
func (p *Pattern) matches(data []byte, next []int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range next {
			next[i] = -1
		}
		for from := 0; from < len(data); {
			at, decisive := from, false
			if len(p.needles) > 0 {
				if at, decisive = p.candidate(data, from, next); at == len(data) {
					return
				}
			}
			start := from + bytes.LastIndexByte(data[from:at], '\n') + 1
			from = len(data)
			if i := bytes.IndexByte(data[at:], '\n'); i >= 0 {
				from = at + i + 1
			}
			if (decisive || p.matchLine(data[start:from])) && !yield(start) {
				return
			}
		}
	}
}

func (p *Pattern) candidate(data []byte, from int, next []int) (at int, decisive bool) {
	at = len(data)
	for i := range p.needles {
		if next[i] < from {
			next[i] = p.needles[i].index(data, from)
		}
		if next[i] < at {
			at, decisive = next[i], p.needles[i].decisive
		}
	}
	return at, decisive
}
