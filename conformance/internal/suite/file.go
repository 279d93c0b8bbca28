package suite

import (
	"bytes"
	"errors"
	"regexp"
	"strconv"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// maxLineBytes is the length at which the parser takes a line for the end of
// the file, and drops the rest without an error.
const maxLineBytes = 64 << 10

// loadFile adds the scenarios of one feature file to the suite.
func (l *loader) loadFile(name string) {
	data, err := readText(l.fsys, name)
	if encoding, ok := errors.AsType[*encodingError](err); ok {
		l.fail(name, encoding.line, "%v", err)
		return
	}
	if err != nil {
		l.fail(name, noLine, "%v", err)
		return
	}
	l.suite.Sources[name] = data

	lines := strings.Split(string(data), "\n")
	for i, line := range lines {
		if len(line) >= maxLineBytes {
			l.fail(name, i+1, "the line is longer than 64 KiB; write long text as {{N*text}}")
			return
		}
	}

	newID := (&messages.Incrementing{}).NewId
	parsed, err := gherkin.ParseGherkinDocument(bytes.NewReader(data), newID)
	if err != nil {
		l.failSyntax(name, err)
		return
	}
	if parsed.Feature == nil {
		return // the file is empty, or holds only comments
	}

	d := newDocument(l, name, lines, parsed.Feature.Language)
	d.visitFeature(parsed.Feature)
	// This comes before the expansion, which is what would use up the memory.
	if l.stepCount > maxSteps {
		l.fail(name, noLine, "too large: more than %d steps once outlines are expanded", maxSteps)
		return
	}
	for _, pickle := range gherkin.Pickles(*parsed, name, newID) {
		l.suite.Scenarios = append(l.suite.Scenarios, d.readScenario(pickle))
	}
}

// syntaxFault matches "(LINE:COLUMN): MESSAGE". The parser gives its faults
// only as such lines of one error's text.
var syntaxFault = regexp.MustCompile(`(?m)^\((\d+):\d+\): (.*)$`)

func (l *loader) failSyntax(name string, err error) {
	faults := syntaxFault.FindAllStringSubmatch(err.Error(), -1)
	if len(faults) == 0 {
		l.fail(name, noLine, "Gherkin syntax: %v", err)
		return
	}
	for _, fault := range faults {
		line, _ := strconv.Atoi(fault[1]) // the pattern allows only digits
		l.fail(name, line, "Gherkin syntax: %.300s", fault[2])
	}
}
