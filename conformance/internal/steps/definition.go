package steps

import (
	"fmt"
	"regexp"

	"github.com/toolparity/toolparity/spec"
)

// A Definition is one step of the vocabulary.
type Definition struct {
	// Form is the step's text, with {kind} for each parameter and {a|b} for a
	// choice of words. A last parameter of text or JSON may instead follow a
	// colon, as a doc string.
	Form string

	// Doc is the step's entry in docs/steps.md.
	Doc string

	// Asserts marks a step that checks something. Each scenario needs one.
	Asserts bool

	// run is the method of World that does the step; see [bind] for its
	// parameters. A form with a choice has choices instead, with a method for each
	// of its words.
	run     any
	choices map[string]any

	// beforeOpening marks a step that is refused once the toolkit is open.
	beforeOpening bool

	// The next three are for code that reads a scenario without running it.
	role     role
	calls    impliedCall
	fitsSpec specComparison // nil unless the step spells out a part of the spec

	// compile sets the rest.
	parameters []parameter
	pattern    *regexp.Regexp
	actions    map[string]action // by the chosen words; by "" if there is no choice
}

// A role is what a step means to code that reads a scenario without running it.
type role int

const (
	noRole        role = iota
	setsOptions        // its JSON holds options of the toolkit
	beginsCall         // the result comes at a later step
	collectsCall       // it makes the result of the begun call the latest one
	expectsJSON        // its JSON is an expected output
	mergesReads        // its result is no output of the tool
	counts             // it fills in {{i}}
	deniesText         // it passes if some text is absent
	listsTools         // it checks which tools there are, and their order
	describesTool      // it checks the schema or hints of a tool, and does not call it
)

// An impliedCall is a call that a step makes without naming it, as "I run" calls bash.
type impliedCall struct {
	tool      string
	arguments []string // their names
}

// A specComparison returns an error if a step spells out something that the
// spec, under the given options, no longer has so.
type specComparison func(s *spec.Spec, given options, step Step) error

// Pattern matches the step's text.
func (d *Definition) Pattern() *regexp.Regexp { return d.pattern }

// ListsTools reports whether the step checks which tools a toolkit has.
func (d *Definition) ListsTools() bool { return d.role == listsTools }

// DeniesText reports whether the step passes when some text is absent, and so
// also when that text is misspelt.
func (d *Definition) DeniesText() bool { return d.role == deniesText }

// compile makes the definition ready for use. An error is a mistake in the
// vocabulary.
func (d *Definition) compile() error {
	d.parameters, d.pattern = compileForm(d.Form)

	methods, err := d.methodsByChoice()
	if err != nil {
		return err
	}
	d.actions = map[string]action{}
	for choice, method := range methods {
		bound, err := bind(method, d.valueKinds())
		if err != nil {
			return err
		}
		d.actions[choice] = bound
	}
	return nil
}

// methodsByChoice checks that each choice of the form has a method.
func (d *Definition) methodsByChoice() (map[string]any, error) {
	offered := d.offeredChoices()
	if len(offered) != len(d.choices) {
		return nil, fmt.Errorf("the form has %d choices, and %d have a method", len(offered), len(d.choices))
	}
	if offered == nil {
		return map[string]any{"": d.run}, nil
	}
	for _, choice := range offered {
		if d.choices[choice] == nil {
			return nil, fmt.Errorf("the choice %q has no method", choice)
		}
	}
	return d.choices, nil
}

// offeredChoices returns the words of the form's choice, or nil if it has none.
func (d *Definition) offeredChoices() []string {
	for _, p := range d.parameters {
		if p.kind == choiceKind {
			return p.choices
		}
	}
	return nil
}

// valueKinds returns the kinds of the values that the step's method gets.
func (d *Definition) valueKinds() []kind {
	var kinds []kind
	for _, p := range d.parameters {
		if p.kind != choiceKind {
			kinds = append(kinds, p.kind)
		}
	}
	return kinds
}
