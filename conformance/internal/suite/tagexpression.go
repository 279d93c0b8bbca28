package suite

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// maxTagTokens bounds the depth of the parser's recursion.
const maxTagTokens = 1000

// tagToken matches an operator, a parenthesis, a word, or a stray character.
var tagToken = regexp.MustCompile(`&&|\|\||[(),~!]|[^\s(),~!&|]+|\S`)

// A tagTest reports whether a scenario's tags fit an expression.
type tagTest func(tags []string) bool

// A tagParser reads both Cucumber's tag expressions (and, or, not, parentheses)
// and godog's, where a comma is an "or" that binds tighter than "&&". It has one
// method for each rule:
//
//	or      = and {("or" | "||") and}
//	and     = comma {("and" | "&&") comma}
//	comma   = operand {"," operand}
//	operand = ("not" | "~" | "!") operand | "(" or ")" | TAG
type tagParser struct {
	tokens    []string // those that are still to be read
	knownTags map[string]bool
}

// parseTagExpression refuses a tag that is not among the known ones, because a
// misspelt one would change the selection in silence.
func parseTagExpression(expression string, knownTags map[string]bool) (tagTest, error) {
	tokens := tagToken.FindAllString(expression, maxTagTokens+1)
	if len(tokens) == 0 {
		return func([]string) bool { return true }, nil
	}
	if len(tokens) > maxTagTokens {
		return nil, fmt.Errorf("more than %d words", maxTagTokens)
	}
	p := &tagParser{tokens: tokens, knownTags: knownTags}
	test, err := p.or()
	if err != nil {
		return nil, err
	}
	if len(p.tokens) > 0 {
		return nil, fmt.Errorf("unexpected %q; join tags with and, or, not", p.tokens[0])
	}
	return test, nil
}

func (p *tagParser) or() (tagTest, error) {
	return p.chain(p.and, either, "or", "||")
}

func (p *tagParser) and() (tagTest, error) {
	return p.chain(p.comma, both, "and", "&&")
}

func (p *tagParser) comma() (tagTest, error) {
	return p.chain(p.operand, either, ",")
}

// chain reads one or more parts with an operator between them, and joins them.
func (p *tagParser) chain(part func() (tagTest, error), join func(a, b tagTest) tagTest, operators ...string) (tagTest, error) {
	test, err := part()
	if err != nil {
		return nil, err
	}
	for p.nextIs(operators...) {
		p.take()
		next, err := part()
		if err != nil {
			return nil, err
		}
		test = join(test, next)
	}
	return test, nil
}

func (p *tagParser) operand() (tagTest, error) {
	if len(p.tokens) == 0 {
		return nil, errors.New("it ends where a tag should follow")
	}
	token := p.take()
	switch token {
	case "not", "~", "!":
		return p.negation()
	case "(":
		return p.restOfParentheses()
	}
	if !strings.HasPrefix(token, "@") {
		return nil, fmt.Errorf("expected a tag, which starts with @, and found %q", token)
	}
	if !p.knownTags[token] {
		return nil, fmt.Errorf("no scenario has the tag %s", token)
	}
	return func(tags []string) bool { return slices.Contains(tags, token) }, nil
}

func (p *tagParser) negation() (tagTest, error) {
	inner, err := p.operand()
	if err != nil {
		return nil, err
	}
	return func(tags []string) bool { return !inner(tags) }, nil
}

func (p *tagParser) restOfParentheses() (tagTest, error) {
	inner, err := p.or()
	if err != nil {
		return nil, err
	}
	if !p.nextIs(")") {
		return nil, errors.New("a parenthesis is not closed")
	}
	p.take()
	return inner, nil
}

func (p *tagParser) nextIs(choices ...string) bool {
	return len(p.tokens) > 0 && slices.Contains(choices, p.tokens[0])
}

func (p *tagParser) take() string {
	token := p.tokens[0]
	p.tokens = p.tokens[1:]
	return token
}

func either(a, b tagTest) tagTest {
	return func(tags []string) bool { return a(tags) || b(tags) }
}

func both(a, b tagTest) tagTest {
	return func(tags []string) bool { return a(tags) && b(tags) }
}
