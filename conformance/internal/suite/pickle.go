package suite

import (
	"fmt"
	"slices"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/toolparity/toolparity/conformance/internal/steps"
)

// readScenario reads a pickle, which is Gherkin's word for a scenario with its
// background added and its row of examples filled in.
func (d *document) readScenario(pickle *messages.Pickle) *Scenario {
	sc := &Scenario{Name: pickle.Name, File: d.name, Line: lineOf(pickle.Location)}

	// A pickle's first id is that of its scenario. One made from an outline has
	// a second: that of its row.
	headingLine := d.lineByID[pickle.AstNodeIds[0]]
	isRow := len(pickle.AstNodeIds) > 1

	d.readTags(sc, pickle.Tags, headingLine)
	if isRow && sc.ID != "" {
		sc.ID += "/" + d.rowNameByID[pickle.AstNodeIds[1]]
	}

	sc.Steps = d.readSteps(pickle.Steps)
	nameSteps(sc.Steps)
	sc.Uses = steps.Uses(sc.parsedSteps())

	// A step that could not be read may have been the check.
	allWereRead := len(sc.Steps) == len(pickle.Steps)
	hasCheck := slices.ContainsFunc(sc.Steps, func(step Step) bool { return step.Asserts })
	if allWereRead && !hasCheck {
		d.fail(headingLine, "the scenario checks nothing")
	}
	return sc
}

// readSteps returns the steps that could be read, and reports the others.
func (d *document) readSteps(sources []*messages.PickleStep) []Step {
	var read []Step
	for _, source := range sources {
		line := d.lineByID[source.AstNodeIds[0]]
		parsed, err := steps.Parse(source.Text, docStringOf(source))
		if err != nil {
			d.fail(line, "%v", err)
			continue
		}
		step := Step{Step: parsed, Text: source.Text, Line: line}
		d.checkUnfilledWord(step)
		read = append(read, step)
	}
	return read
}

// docStringOf returns nil for a step that has none.
func docStringOf(step *messages.PickleStep) *string {
	if step.Argument == nil || step.Argument.DocString == nil {
		return nil
	}
	return &step.Argument.DocString.Content
}

// nameSteps sets [Step.At] in the steps of one scenario.
func nameSteps(all []Step) {
	timesSeen := map[string]int{}
	for i := range all {
		name := fmt.Sprintf("%.200s", all[i].Text)
		timesSeen[name]++
		if times := timesSeen[name]; times > 1 {
			name = fmt.Sprintf("%s #%d", name, times)
		}
		all[i].At = name
	}
}
