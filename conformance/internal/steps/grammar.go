// Package steps is the vocabulary of the feature files, and what each step does.
//
// [Parse] turns a line into a [Step]. A [World] runs the steps of one scenario,
// and gives whatever goes wrong a kind. Only the parser looks at a step's wording.
package steps

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toolparity/toolparity/spec"
)

// A Definition is one step of the vocabulary.
type Definition struct {
	// Form is the step's text, with {kind} for each parameter and {a|b} for a
	// choice of words. A last parameter of text or JSON may instead follow a
	// colon, as a doc string.
	Form    string
	Doc     string
	Asserts bool // whether a scenario needs no other check

	run     action   // for a form without a choice
	choices []action // for each word of its choice, in their order

	role      role
	tool      string   // the tool that it calls, if no parameter says
	arguments []string // the arguments that it passes, likewise

	// fitsSpec, if set, compares what the step spells out with the spec.
	fitsSpec func(*spec.Spec, options, values) error

	parameters []parameter
	pattern    *regexp.Regexp
}

type action func(*World, values) error

// A role is what a step means to code that reads a scenario without running it.
type role int

const (
	noRole       role = iota
	setsOptions       // its JSON holds options of the toolkit
	beginsCall        // the result comes at a later step
	collectsCall      // it makes the result of the begun call the current one
	expectsJSON       // its JSON is an expected output
	mergesReads       // its result is no output of the tool
	counts            // it fills in {{i}}
	deniesText        // it passes if some text is absent
	listsTools        // it checks which tools there are, and their order
)

type parameter struct {
	kind  kind
	words []string // of a choice
}

// A kind is the type of a parameter, as a form spells it.
type kind string

const (
	textKind      kind = "text"
	outputKind    kind = "output"
	errorKind     kind = "error"
	jsonKind      kind = "json"
	argumentsKind kind = "arguments"
	metadataKind  kind = "metadata"
	toolKind      kind = "tool"
	numberKind    kind = "number"
	choiceKind    kind = "choice"
)

func (k kind) isText() bool { return k == textKind || k == outputKind || k == errorKind }
func (k kind) isJSON() bool { return k == jsonKind || k == argumentsKind || k == metadataKind }

func parseParameter(spelt string) parameter {
	if words := strings.Split(spelt, "|"); len(words) > 1 {
		return parameter{choiceKind, words}
	}
	return parameter{kind: kind(spelt)}
}

func (p parameter) pattern() string {
	switch {
	case p.kind.isText():
		return `"(?:[^"\\]|\\.)*"`
	case p.kind.isJSON():
		return `[\[{].*`
	case p.kind == toolKind:
		return `[A-Za-z][\w-]*`
	case p.kind == numberKind:
		return `[0-9]{1,10}`
	}
	return strings.Join(p.words, "|")
}

var parameterInForm = regexp.MustCompile(`\{[^}]+\}`)

// Vocabulary returns every step, in the order of the manual.
var Vocabulary = sync.OnceValue(func() []*Definition {
	all := definitions()
	for _, d := range all {
		d.compile()
	}
	return all
})

func (d *Definition) compile() {
	var pattern strings.Builder
	rest := d.Form
	for _, token := range parameterInForm.FindAllString(d.Form, -1) {
		before, after, _ := strings.Cut(rest, token)
		p := parseParameter(strings.Trim(token, "{}"))
		mayBeDocString := after == "" && (p.kind.isText() || p.kind.isJSON())
		if mayBeDocString {
			pattern.WriteString(regexp.QuoteMeta(strings.TrimSuffix(before, " ")) + "(?: (" + p.pattern() + ")|:)")
		} else {
			pattern.WriteString(regexp.QuoteMeta(before) + "(" + p.pattern() + ")")
		}
		d.parameters = append(d.parameters, p)
		rest = after
	}
	d.pattern = regexp.MustCompile("(?s)^" + pattern.String() + regexp.QuoteMeta(rest) + "$")
}

// Pattern matches the step's text.
func (d *Definition) Pattern() *regexp.Regexp { return d.pattern }

// ListsTools reports whether the step checks which tools a toolkit has.
func (d *Definition) ListsTools() bool { return d.role == listsTools }

// DeniesText reports whether the step passes when some text is absent, and so
// also when that text is misspelt.
func (d *Definition) DeniesText() bool { return d.role == deniesText }

// A Step is a line of a scenario, understood.
type Step struct {
	*Definition
	values values
	action action
}

// Equal reports whether two steps do the same, however they are spelt.
func (s Step) Equal(other Step) bool {
	return s.Definition == other.Definition && reflect.DeepEqual(s.values, other.values)
}

// IsDefined reports whether text has the form of a step, without its keyword.
func IsDefined(text string) bool {
	return slices.ContainsFunc(Vocabulary(), func(d *Definition) bool { return d.pattern.MatchString(text) })
}

// Parse finds the definition of a step and reads its parameters.
func Parse(text string, docString *string) (Step, error) {
	for _, d := range Vocabulary() {
		match := d.pattern.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		if docString != nil && !strings.HasSuffix(text, ":") {
			return Step{}, errors.New("a doc string must follow a step that ends in a colon")
		}
		return d.read(match[1:], docString)
	}
	return Step{}, fmt.Errorf("undefined step %q; docs/steps.md lists the steps", text)
}

func (d *Definition) read(spelt []string, docString *string) (Step, error) {
	step := Step{Definition: d, action: d.run}
	for i, p := range d.parameters {
		value, err := parseValue(p.kind, spelt[i], docString)
		if err != nil {
			return Step{}, err
		}
		step.values = append(step.values, value)
		if p.kind == choiceKind {
			step.action = d.choices[slices.Index(p.words, spelt[i])]
		}
	}
	return step, checkPlaceholders(step)
}
