// Package steps is the vocabulary of the feature files, and what each step does.
package steps

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A Definition is one step of the vocabulary.
type Definition struct {
	// Form is the step's text, with {kind} for each parameter and {a|b} for a
	// choice of words. A last parameter of text or JSON may instead follow a
	// colon, as a doc string.
	Form    string
	Doc     string
	Asserts bool // whether a scenario needs no other check

	tool      string   // the tool that it calls, if no parameter says
	arguments []string // the arguments that it passes, likewise
	run       func(*World, values) error

	kinds   []string
	pattern *regexp.Regexp
}

const (
	textPattern = `"(?:[^"\\]|\\.)*"`
	jsonPattern = `[\[{].*`
)

var kindPatterns = map[string]string{
	"text": textPattern, "output": textPattern, "error": textPattern,
	"json": jsonPattern, "arguments": jsonPattern, "metadata": jsonPattern,
	"tool": `[A-Za-z][\w-]*`, "number": `[0-9]{1,10}`,
}

var parameter = regexp.MustCompile(`\{[^}]+\}`)

// Vocabulary returns every step, in the order of the manual.
var Vocabulary = sync.OnceValue(func() []*Definition {
	all := definitions()
	for _, d := range all {
		var pattern strings.Builder
		rest := d.Form
		for _, token := range parameter.FindAllString(d.Form, -1) {
			before, after, _ := strings.Cut(rest, token)
			kind := token[1 : len(token)-1]
			part, known := kindPatterns[kind]
			switch {
			case !known:
				part = regexp.QuoteMeta(before) + "(" + kind + ")"
			case after == "" && (part == textPattern || part == jsonPattern):
				part = regexp.QuoteMeta(strings.TrimSuffix(before, " ")) + "(?: (" + part + ")|:)"
			default:
				part = regexp.QuoteMeta(before) + "(" + part + ")"
			}
			pattern.WriteString(part)
			d.kinds, rest = append(d.kinds, kind), after
		}
		d.pattern = regexp.MustCompile("(?s)^" + pattern.String() + regexp.QuoteMeta(rest) + "$")
	}
	return all
})

// Pattern matches the step's text.
func (d *Definition) Pattern() *regexp.Regexp { return d.pattern }

// A Step is a line of a scenario, understood.
type Step struct {
	*Definition
	values values
}

// values holds a string for text and words, an int for a number, and for JSON
// what encoding/json gives, with numbers kept as written.
type values []any

func (v values) text(i int) string { s, _ := v[i].(string); return s }
func (v values) number(i int) int  { n, _ := v[i].(int); return n }

func (v values) object(i int) map[string]any { m, _ := v[i].(map[string]any); return m }

// Parse finds the definition of a step and reads its parameters.
func Parse(text string, docString *string) (Step, error) {
	for _, d := range Vocabulary() {
		match := d.pattern.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		step := Step{Definition: d}
		for i, raw := range match[1:] {
			value, err := parseValue(d.kinds[i], raw, docString)
			if err != nil {
				return Step{}, err
			}
			step.values = append(step.values, value)
		}
		if docString != nil && !strings.HasSuffix(text, ":") {
			return Step{}, errors.New("a doc string must follow a step that ends in a colon")
		}
		return step, checkPlaceholders([]any(step.values))
	}
	return Step{}, fmt.Errorf("undefined step %q; docs/steps.md lists the steps", text)
}

func parseValue(kind, raw string, docString *string) (any, error) {
	pattern := kindPatterns[kind]
	switch {
	case raw == "" && docString == nil:
		return nil, errors.New("a step that ends in a colon needs a doc string")
	case raw == "" && pattern == textPattern:
		return *docString, nil
	case raw == "":
		return parseJSON(kind, *docString)
	case pattern == textPattern:
		return parseText(raw)
	case pattern == jsonPattern:
		return parseJSON(kind, strings.ReplaceAll(raw, "\n", `\n`)) // a table cell has unescaped it
	case kind == "number":
		return strconv.Atoi(raw)
	}
	return raw, nil
}

func parseJSON(kind, raw string) (value any, err error) {
	if err := json.Unmarshal([]byte(raw), new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("invalid JSON in the step: %w", err)
	}
	decoder := json.NewDecoder(strings.NewReader(raw))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	if _, isObject := value.(map[string]any); err == nil && kind != "json" && !isObject {
		err = fmt.Errorf("the %s must be a JSON object", kind)
	}
	return value, err
}

var textToken = regexp.MustCompile(`(?s)\\x[0-9a-fA-F]{2}|(?:[^\\]|\\[^x])+|.`)

// parseText reads a JSON string in which \xNN stands for any byte.
func parseText(quoted string) (string, error) {
	var text strings.Builder
	for _, token := range textToken.FindAllString(quoted[1:len(quoted)-1], -1) {
		var part string
		if strings.HasPrefix(token, `\x`) {
			part, _ = strconv.Unquote(`"` + token + `"`)
		} else if err := json.Unmarshal([]byte(`"`+strings.ReplaceAll(token, "\n", `\n`)+`"`), &part); err != nil {
			return "", fmt.Errorf("invalid JSON string %.80s: %w", quoted, err)
		}
		text.WriteString(part)
	}
	return text.String(), nil
}
