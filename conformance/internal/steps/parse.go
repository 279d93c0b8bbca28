package steps

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// A Step is a line of a scenario after parsing: its definition and its values.
type Step struct {
	*Definition
	choice string  // the words that it chose, or "" if its form has no choice
	values []value // of the other parameters, in their order
}

// Equal reports whether two steps do the same, however they are spelt.
func (s Step) Equal(other Step) bool {
	return s.Definition == other.Definition &&
		s.choice == other.choice &&
		reflect.DeepEqual(s.values, other.values)
}

// valueOf returns the step's first value of a kind, or the zero value.
func (s Step) valueOf(k kind) value {
	for _, v := range s.values {
		if v.kind == k {
			return v
		}
	}
	return value{}
}

// IsDefined reports whether text has the form of a step, without its keyword.
func IsDefined(text string) bool {
	d, _ := findDefinition(text)
	return d != nil
}

// Parse reads a step, without its keyword. docString is nil if none follows it.
func Parse(text string, docString *string) (Step, error) {
	d, spellings := findDefinition(text)
	if d == nil {
		return Step{}, fmt.Errorf("undefined step %q; docs/steps.md lists the steps", text)
	}
	if docString != nil && !strings.HasSuffix(text, ":") {
		return Step{}, errors.New("a doc string must follow a step that ends in a colon")
	}

	step := Step{Definition: d}
	for i, p := range d.parameters {
		if p.kind == choiceKind {
			step.choice = spellings[i]
			continue
		}
		data, err := parseData(p.kind, spellings[i], docString)
		if err != nil {
			return Step{}, err
		}
		step.values = append(step.values, value{kind: p.kind, data: data})
	}
	return step, checkPlaceholders(step)
}

// findDefinition returns the definition that text fits, or nil, and how text
// spells each of its parameters.
func findDefinition(text string) (d *Definition, spellings []string) {
	for _, d := range Vocabulary() {
		if groups := d.pattern.FindStringSubmatch(text); groups != nil {
			return d, groups[1:]
		}
	}
	return nil, nil
}
