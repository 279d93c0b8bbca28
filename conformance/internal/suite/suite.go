// Package suite reads feature files into scenarios, and selects among them.
//
// Gherkin passes over much in silence: a line with a misspelt keyword becomes a
// description, and a misspelt placeholder stays text. So loading also looks for
// what was probably meant to run. What surely was is a problem, which stops a
// run. What may have been is a doubt, which a run only mentions.
package suite

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/words"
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
	Doubts    spec.Problems

	spec     *spec.Spec
	steps    int
	problems spec.Problems
}

// Load reads every .feature file in fsys. The problems are all that would keep
// a scenario from running or from checking anything.
func Load(fsys fs.FS, sp *spec.Spec) (*Suite, spec.Problems) {
	s := &Suite{Sources: map[string][]byte{}, spec: sp}
	w := &walk{Suite: s, fsys: fsys, visited: map[folderKey][]fs.FileInfo{}}
	if err := w.visit("."); err != nil {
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

// Version returns a digest of the spec and the feature files. Line ends and the
// layout of the spec's JSON do not count.
func (s *Suite) Version() string {
	digest := sha256.New()
	_ = json.NewEncoder(digest).Encode([]any{s.spec.Documents, s.Sources}) // which sorts the keys
	return fmt.Sprintf("%x", digest.Sum(nil)[:6])
}

func (s *Suite) fail(file string, line int, format string, args ...any) {
	s.problems = appendOnce(s.problems, file, line, fmt.Sprintf(format, args...))
}

func (s *Suite) doubt(file string, line int, format string, args ...any) {
	s.Doubts = appendOnce(s.Doubts, file, line, fmt.Sprintf(format, args...))
}

// appendOnce skips a recent repeat, because rows of an outline share their faults.
func appendOnce(list spec.Problems, file string, line int, text string) spec.Problems {
	problem := spec.Problem{Pos: spec.Pos{File: file, Line: line}, Text: words.Visible(text)}
	recent := list[max(len(list)-100, 0):]
	if slices.Contains(recent, problem) {
		return list
	}
	return append(list, problem)
}
