package search

import (
	"bytes"
	"regexp"
	"regexp/syntax"
	"slices"

	"github.com/toolparity/toolparity/pkg/internal/args"
)

// A Pattern is a regular expression, prepared for finding the lines that match.
type Pattern struct {
	re *regexp.Regexp

	// Every matching line holds one of the needles. There are none if the
	// expression has no literal that all its matches need.
	needles []needle

	// needsCR is set if the expression cannot match without a carriage return.
	needsCR bool
}

// NewPattern compiles a regular expression.
func NewPattern(expression string) (*Pattern, error) {
	re, err := args.Regexp(expression)
	if err != nil {
		return nil, err
	}
	// Package regexp does not show its syntax tree, so we parse again.
	tree, err := syntax.Parse(expression, syntax.Perl)
	if err != nil {
		return nil, err
	}
	tree = tree.Simplify()

	p := &Pattern{re: re, needsCR: needsCR(tree)}
	for _, l := range requiredLiterals(tree) {
		for _, n := range needlesFor(l) {
			if !slices.ContainsFunc(p.needles, n.equal) {
				p.needles = append(p.needles, n)
			}
		}
	}
	return p, nil
}

// needsCR reports whether every match of re holds a carriage return.
func needsCR(re *syntax.Regexp) bool {
	switch re.Op {
	case syntax.OpLiteral:
		return slices.Contains(re.Rune, '\r')
	case syntax.OpCapture, syntax.OpPlus, syntax.OpConcat:
		return slices.ContainsFunc(re.Sub, needsCR)
	case syntax.OpAlternate:
		for _, alternative := range re.Sub {
			if !needsCR(alternative) {
				return false
			}
		}
		return true
	default:
		return false
	}
}

// matchLine runs the expression on a line, which comes with its line break. The
// "\r" of a "\r\n" is part of the break, except to a pattern that needs one.
func (p *Pattern) matchLine(rawLine []byte) bool {
	if p.needsCR {
		return p.re.Match(bytes.TrimSuffix(rawLine, []byte("\n")))
	}
	return p.re.Match(trimLineBreak(rawLine))
}
