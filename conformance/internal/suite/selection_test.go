package suite_test

import (
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

// tagged has four scenarios, whose ids spell their tags.
const tagged = heading +
	"@id:a @a\nScenario: s\n" + steps +
	"@id:b @b\nScenario: s\n" + steps +
	"@id:ac @a @c\nScenario: s\n" + steps +
	"@id:bc @b @c\nScenario: s\n" + steps

func TestTagExpressions(t *testing.T) {
	s, _ := load(tagged)
	idsByExpression := map[string]string{
		"":                  "a b ac bc",
		"@a or @b and @c":   "a ac bc",
		"@b && @c || @a":    "a ac bc",
		"(@a or @b) and @c": "ac bc",
		"@a,@b && @c":       "ac bc",
		"not @a and @c":     "bc",
		"~@a && !@c":        "b",
		"not (@a and @c)":   "a b bc",
	}
	for expression, want := range idsByExpression {
		selected, err := s.Select(suite.Selection{Tags: expression})
		must(t, err)
		expectList(t, expression, idsOf(selected), strings.Fields(want)...)
	}
}

func TestBadTagExpressionsAreRefused(t *testing.T) {
	s, _ := load(tagged)
	messageByExpression := map[string]string{
		"not @d":                    "no scenario has the tag @d",
		"a":                         "expected a tag",
		"@a @b":                     `unexpected "@b"`,
		"@a and":                    "it ends where a tag should follow",
		"(@a":                       "a parenthesis is not closed",
		"@a and @b":                 "nothing selected",
		strings.Repeat("(", 10_000): "more than 1000 words",
	}
	for expression, want := range messageByExpression {
		_, err := s.Select(suite.Selection{Tags: expression})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %q", expression, err, want)
		}
	}
}
