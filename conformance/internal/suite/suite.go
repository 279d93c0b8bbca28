// Package suite reads feature files into scenarios, and selects among them.
package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

const (
	maxFiles     = 1000
	maxScenarios = 20_000
	maxSteps     = 1_000_000 // after outlines and backgrounds are expanded
)

// A Suite is a folder of feature files.
type Suite struct {
	Scenarios []*Scenario
	Sources   map[string][]byte // the text of each file

	spec     *spec.Spec
	steps    int
	problems spec.Problems
}

// A Scenario is a scenario, or one row of an outline.
type Scenario struct {
	ID           string // that of a row ends in "/" and the row's first cell
	Name         string
	File         string
	Line         int
	Tags         []string
	Tier         spec.Tier
	Requirements []string
	Needs        []string
	Guards       []Guard
	Waits        time.Duration // how long it must wait on purpose
	Steps        []Step
	Uses         map[string]*steps.Use // by tool
}

// maxQuickWait is the longest that a scenario of an ordinary run may wait.
const maxQuickWait = 10 * time.Second

// IsThorough reports whether only a thorough run has the scenario.
func (sc *Scenario) IsThorough() bool { return sc.Waits > maxQuickWait }

// A Step is a step and its place.
type Step struct {
	steps.Step
	Text string
	Line int
}

// Load reads every .feature file in fsys. The problems are all that would keep
// a scenario from running or from checking anything.
func Load(fsys fs.FS, sp *spec.Spec) (*Suite, spec.Problems) {
	s := &Suite{Sources: map[string][]byte{}, spec: sp}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case len(s.Sources) == maxFiles || len(s.Scenarios) > maxScenarios:
			return fmt.Errorf("too large: the limits are %d files and %d scenarios", maxFiles, maxScenarios)
		case strings.EqualFold(path.Ext(name), ".feature") && !strings.HasPrefix(entry.Name(), "."):
			s.file(fsys, name)
		}
		return nil
	})
	if err != nil {
		s.fail(".", 0, "%v", err)
	} else if len(s.Scenarios) == 0 && len(s.problems) == 0 {
		s.fail(".", 0, "no scenarios: the folder has no .feature file that holds one")
	}
	first := map[string]*Scenario{}
	for _, sc := range s.Scenarios {
		if other := first[sc.ID]; other != nil && sc.ID != "" {
			s.fail(sc.File, sc.Line, "duplicate id %s (first at %s:%d)", sc.ID, other.File, other.Line)
		} else {
			first[sc.ID] = sc
		}
	}
	return s, s.problems
}

func (s *Suite) fail(file string, line int, format string, args ...any) {
	problem := spec.Problem{Pos: spec.Pos{File: file, Line: line}, Text: fmt.Sprintf(format, args...)}
	// Rows of an outline share their faults.
	if recent := s.problems[max(len(s.problems)-100, 0):]; !slices.Contains(recent, problem) {
		s.problems = append(s.problems, problem)
	}
}

var syntaxError = regexp.MustCompile(`(?m)^\((\d+):\d+\): (.*)$`)

func (s *Suite) file(fsys fs.FS, name string) {
	data, err := readText(fsys, name)
	var encoding *encodingError
	if errors.As(err, &encoding) {
		s.fail(name, encoding.Line, "%v", err)
		return
	} else if err != nil {
		s.fail(name, 0, "%v", err)
		return
	}
	s.Sources[name] = data
	for i, line := range bytes.Split(data, []byte("\n")) {
		if len(line) >= 64<<10 { // the parser would take it for the end of the file
			s.fail(name, i+1, "the line is longer than 64 KiB; write long text as {{N*text}}")
			return
		}
	}
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocument(bytes.NewReader(data), newID)
	if err != nil {
		faults := syntaxError.FindAllStringSubmatch(err.Error(), -1)
		for _, fault := range faults {
			line, _ := strconv.Atoi(fault[1])
			s.fail(name, line, "Gherkin syntax: %.300s", fault[2])
		}
		if faults == nil {
			s.fail(name, 0, "Gherkin syntax: %v", err)
		}
		return
	}
	if document.Feature == nil {
		return
	}
	nodes := s.index(name, document.Feature)
	if s.steps > maxSteps {
		s.fail(name, 0, "too large: more than %d steps once outlines are expanded", maxSteps)
		return
	}
	for _, pickle := range gherkin.Pickles(*document, name, newID) {
		s.scenario(pickle, nodes)
	}
}

func (s *Suite) scenario(pickle *messages.Pickle, nodes nodes) {
	sc := &Scenario{Name: pickle.Name, File: pickle.Uri, Line: int(pickle.Location.Line)}
	s.tags(sc, pickle.Tags, nodes.lines[pickle.AstNodeIds[0]], nodes.lines)
	if len(pickle.AstNodeIds) > 1 && sc.ID != "" {
		sc.ID += "/" + nodes.rowKeys[pickle.AstNodeIds[1]]
	}
	asserts := false
	var parsed []steps.Step
	for _, ps := range pickle.Steps {
		step := Step{Text: ps.Text, Line: nodes.lines[ps.AstNodeIds[0]]}
		var docString *string
		if ps.Argument != nil && ps.Argument.DocString != nil {
			docString = &ps.Argument.DocString.Content
		} else if ps.Argument != nil {
			s.fail(sc.File, step.Line, "no step takes a table")
		}
		var err error
		if step.Step, err = steps.Parse(ps.Text, docString); err != nil {
			s.fail(sc.File, step.Line, "%v", err)
			asserts = true // it may have been meant to
			continue
		}
		asserts = asserts || step.Asserts
		sc.Steps, parsed = append(sc.Steps, step), append(parsed, step.Step)
	}
	sc.Uses = steps.Uses(parsed)
	if !asserts {
		s.fail(sc.File, nodes.lines[pickle.AstNodeIds[0]], "the scenario checks nothing")
	}
	s.Scenarios = append(s.Scenarios, sc)
}
