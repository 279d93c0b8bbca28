package steps

import (
	"fmt"
	"sync"
)

// A section is a group of steps, under one heading of docs/steps.md.
type section struct {
	title   string
	example string // some lines of a scenario; a test runs them
	notes   string // what holds for all of its steps, in Markdown
	steps   []*Definition
}

// sections returns the whole vocabulary. It panics if a definition does not fit
// its method, which any test of this package shows.
var sections = sync.OnceValue(func() []section {
	all := []section{
		toolkitSetupSection(),
		fileSetupSection(),
		serverSection(),
		driverSection(),
		callSection(),
		jobSection(),
		raceSection(),
		hostSection(),
		probeSection(),
		resultCheckSection(),
		hostCheckSection(),
		toolCheckSection(),
		probeCheckSection(),
		fileCheckSection(),
	}
	for _, s := range all {
		for _, d := range s.steps {
			if err := d.compile(); err != nil {
				panic(fmt.Sprintf("the step %q: %v", d.Form, err))
			}
		}
	}
	return all
})

// Vocabulary returns every step, in the order of the manual.
var Vocabulary = sync.OnceValue(func() []*Definition {
	var all []*Definition
	for _, s := range sections() {
		all = append(all, s.steps...)
	}
	return all
})
