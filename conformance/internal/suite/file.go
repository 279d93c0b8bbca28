package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/toolparity/toolparity/conformance/internal/steps"
)

// maxLineBytes is where the parser would take a line for the end of the file.
const maxLineBytes = 64 << 10

var syntaxError = regexp.MustCompile(`(?m)^\((\d+):\d+\): (.*)$`)

func (s *Suite) readFile(fsys fs.FS, name string) {
	data, err := readText(fsys, name)
	if err != nil {
		line := 0
		if encoding, ok := errors.AsType[*encodingError](err); ok {
			line = encoding.Line
		}
		s.fail(name, line, "%v", err)
		return
	}
	s.Sources[name] = data
	lines := strings.Split(string(data), "\n")
	for i, line := range lines {
		if len(line) >= maxLineBytes {
			s.fail(name, i+1, "the line is longer than 64 KiB; write long text as {{N*text}}")
			return
		}
	}
	newID := (&messages.Incrementing{}).NewId
	parsed, err := gherkin.ParseGherkinDocument(bytes.NewReader(data), newID)
	if err != nil {
		s.failSyntax(name, err)
		return
	}
	if parsed.Feature == nil {
		return
	}
	d := s.newDocument(name, lines, parsed.Feature)
	if s.steps > maxSteps {
		s.fail(name, 0, "too large: more than %d steps once outlines are expanded", maxSteps)
		return
	}
	for _, pickle := range gherkin.Pickles(*parsed, name, newID) {
		s.Scenarios = append(s.Scenarios, d.scenario(pickle))
	}
}

func (s *Suite) failSyntax(name string, err error) {
	faults := syntaxError.FindAllStringSubmatch(err.Error(), -1)
	for _, fault := range faults {
		line, _ := strconv.Atoi(fault[1])
		s.fail(name, line, "Gherkin syntax: %.300s", fault[2])
	}
	if faults == nil {
		s.fail(name, 0, "Gherkin syntax: %v", err)
	}
}

// scenario reads a pickle, which is Gherkin's word for a scenario with its
// background and with its row of examples filled in.
func (d *document) scenario(pickle *messages.Pickle) *Scenario {
	sc := &Scenario{Name: pickle.Name, File: d.name, Line: int(pickle.Location.Line)}
	heading := d.lineOf[pickle.AstNodeIds[0]]
	d.tags(sc, pickle.Tags, heading, d.lineOf)
	if isRow := len(pickle.AstNodeIds) > 1; isRow && sc.ID != "" {
		sc.ID += "/" + d.rowKeys[pickle.AstNodeIds[1]]
	}
	asserts := false
	times := map[string]int{}
	for _, source := range pickle.Steps {
		step, ok := d.step(source)
		if !ok {
			asserts = true // it may have been meant to
			continue
		}
		step.At = fmt.Sprintf("%.200s", step.Text)
		times[step.At]++
		if times[step.At] > 1 {
			step.At += fmt.Sprint(" #", times[step.At])
		}
		asserts = asserts || step.Asserts
		sc.Steps = append(sc.Steps, step)
	}
	sc.Uses = steps.Uses(sc.parsedSteps())
	if !asserts {
		d.fail(d.name, heading, "the scenario checks nothing")
	}
	return sc
}

func (d *document) step(source *messages.PickleStep) (step Step, ok bool) {
	step = Step{Text: source.Text, Line: d.lineOf[source.AstNodeIds[0]]}
	var docString *string
	if source.Argument != nil && source.Argument.DocString != nil {
		docString = &source.Argument.DocString.Content
	}
	var err error
	if step.Step, err = steps.Parse(source.Text, docString); err != nil {
		d.fail(d.name, step.Line, "%v", err)
		return step, false
	}
	d.judgeUnfilled(step)
	return step, true
}
