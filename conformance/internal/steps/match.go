package steps

import (
	"encoding/json"
	"regexp"
	"strings"
)

// wildcardPattern matches {{*}}, {{number}} and {{one|other}}.
var wildcardPattern = regexp.MustCompile(`\{\{(?:\*|number|[\w ]+(?:\|[\w ]+)+)\}\}`)

// matchText compares byte for byte, but for the wildcards in expected.
func matchText(expected, actual string) bool {
	if !wildcardPattern.MatchString(expected) {
		return expected == actual
	}
	matched, err := regexp.MatchString(patternOf(expected), actual)
	return err == nil && matched
}

// containsText reports whether part, with its wildcards, is somewhere in text.
func containsText(text, part string) bool {
	if !wildcardPattern.MatchString(part) {
		return strings.Contains(text, part)
	}
	return matchText(anyText+part+anyText, text)
}

// patternOf turns a text with wildcards into a regular expression for a whole text.
func patternOf(expected string) string {
	var pattern strings.Builder
	rest := expected
	for _, wildcard := range wildcardPattern.FindAllString(expected, -1) {
		before, after, _ := strings.Cut(rest, wildcard)
		pattern.WriteString(regexp.QuoteMeta(before))
		pattern.WriteString(patternOfWildcard(wildcard))
		rest = after
	}
	pattern.WriteString(regexp.QuoteMeta(rest))
	return `(?s)\A` + pattern.String() + `\z`
}

func patternOfWildcard(wildcard string) string {
	switch wildcard {
	case anyText:
		return `.*`
	case anyNumber:
		return `-?[0-9]+`
	default:
		return "(?:" + withoutBraces(wildcard) + ")"
	}
}

// A fieldRule says which fields of an object count in a comparison.
type fieldRule int

const (
	// allFields wants the same fields on both sides.
	allFields fieldRule = iota

	// namedFields lets the actual object have more fields than the expected one.
	// An expected null stands for a field that must be absent.
	namedFields
)

// matchJSON compares JSON values. The strings in expected may hold wildcards,
// and the rule holds at any depth.
func matchJSON(expected, actual any, rule fieldRule) bool {
	switch expected := expected.(type) {
	case string:
		text, isString := actual.(string)
		return isString && matchText(expected, text)
	case json.Number:
		number, isNumber := actual.(float64)
		return isNumber && matchNumber(expected, number)
	case []any:
		items, isList := actual.([]any)
		return isList && matchItems(expected, items, rule)
	case object:
		fields, isObject := actual.(object)
		return isObject && matchFields(expected, fields, rule)
	default:
		return expected == actual
	}
}

func matchNumber(expected json.Number, actual float64) bool {
	number, err := expected.Float64()
	return err == nil && number == actual
}

func matchItems(expected, actual []any, rule fieldRule) bool {
	if len(expected) != len(actual) {
		return false
	}
	for i := range expected {
		if !matchJSON(expected[i], actual[i], rule) {
			return false
		}
	}
	return true
}

func matchFields(expected, actual object, rule fieldRule) bool {
	if rule == allFields && len(expected) != len(actual) {
		return false
	}
	for name, expectedField := range expected {
		actualField, isPresent := actual[name]
		if rule == allFields && !isPresent {
			return false
		}
		if !matchJSON(expectedField, actualField, rule) {
			return false
		}
	}
	return true
}
