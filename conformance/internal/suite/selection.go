package suite

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// Select returns the scenarios of a tier ("" or "all" for any) that fit a tag
// expression and whose id or name fits a regular expression. To select nothing
// is an error.
func (s *Suite) Select(tier, tags, run string) ([]*Scenario, error) {
	if tier == "all" {
		tier = ""
	}
	if tier != "" && !slices.Contains(spec.Tiers(), spec.Tier(tier)) {
		return nil, fmt.Errorf("unknown tier %q; use core, strict, extension or all", tier)
	}
	pattern, err := regexp.Compile(run)
	if err != nil {
		return nil, fmt.Errorf("the run pattern: %w", err)
	}
	fits, err := s.parseTags(tags)
	if err != nil {
		return nil, fmt.Errorf("the tag expression %.200q: %w", tags, err)
	}
	var selected []*Scenario
	for _, sc := range s.Scenarios {
		if (tier == "" || sc.Tier == spec.Tier(tier)) && fits(sc.Tags) && (pattern.MatchString(sc.ID) || pattern.MatchString(sc.Name)) {
			selected = append(selected, sc)
		}
	}
	if selected == nil {
		return nil, fmt.Errorf("nothing selected: no scenario of %d matches tier %q, tags %q and run pattern %q", len(s.Scenarios), tier, tags, run)
	}
	return selected, nil
}

type predicate func(tags []string) bool

// A tagParser reads both Cucumber's tag expressions (and, or, not, parentheses)
// and godog's, where a comma is an "or" that binds tighter than "&&".
type tagParser struct {
	tokens []string
	known  map[string]bool
}

var tagToken = regexp.MustCompile(`&&|\|\||[(),~!]|[^\s(),~!&|]+|\S`)

func (s *Suite) parseTags(expression string) (predicate, error) {
	const maxTokens = 1000
	p := &tagParser{tokens: tagToken.FindAllString(expression, maxTokens+1), known: map[string]bool{}}
	if len(p.tokens) == 0 {
		return func([]string) bool { return true }, nil
	} else if len(p.tokens) > maxTokens {
		return nil, fmt.Errorf("more than %d words", maxTokens)
	}
	for _, tier := range spec.Tiers() {
		p.known["@"+string(tier)] = true
	}
	for _, sc := range s.Scenarios {
		for _, tag := range sc.Tags {
			p.known[tag] = true
		}
	}
	fits, err := p.binary(0)
	if err == nil && len(p.tokens) > 0 {
		err = fmt.Errorf("unexpected %q; join tags with and, or, not", p.tokens[0])
	}
	return fits, err
}

var operators = []struct {
	words []string
	isAnd bool
}{{[]string{"or", "||"}, false}, {[]string{"and", "&&"}, true}, {[]string{","}, false}}

func (p *tagParser) accept(words ...string) bool {
	if len(p.tokens) == 0 || !slices.Contains(words, p.tokens[0]) {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *tagParser) binary(level int) (predicate, error) {
	if level == len(operators) {
		return p.operand()
	}
	left, err := p.binary(level + 1)
	if err != nil || !p.accept(operators[level].words...) {
		return left, err
	}
	right, err := p.binary(level)
	if operators[level].isAnd {
		return func(tags []string) bool { return left(tags) && right(tags) }, err
	}
	return func(tags []string) bool { return left(tags) || right(tags) }, err
}

func (p *tagParser) operand() (predicate, error) {
	switch {
	case p.accept("not", "~", "!"):
		inner, err := p.operand()
		return func(tags []string) bool { return !inner(tags) }, err
	case p.accept("("):
		inner, err := p.binary(0)
		if err == nil && !p.accept(")") {
			err = errors.New("a parenthesis is not closed")
		}
		return inner, err
	case len(p.tokens) == 0:
		return nil, errors.New("it ends where a tag should follow")
	}
	tag := p.tokens[0]
	if !strings.HasPrefix(tag, "@") {
		return nil, fmt.Errorf("expected a tag, which starts with @, and found %q", tag)
	} else if !p.known[tag] {
		return nil, fmt.Errorf("no scenario has the tag %s", tag)
	}
	p.tokens = p.tokens[1:]
	return func(tags []string) bool { return slices.Contains(tags, tag) }, nil
}
