package suite

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/spec"
)

// The limits of one features folder.
const (
	maxEntries   = 1_000_000 // files and folders of any kind
	maxFiles     = 1000      // feature files
	maxScenarios = 20_000
	maxSteps     = 1_000_000 // after outlines and backgrounds are expanded
)

// noLine is the line of a problem that concerns a whole file or folder.
const noLine = 0

// A loader fills a Suite from a folder, and collects the problems on the way.
type loader struct {
	fsys     fs.FS
	suite    *Suite
	problems spec.Problems

	visited    map[folderKey][]fs.FileInfo
	entryCount int
	stepCount  int
}

// Load reads every .feature file in fsys. The problems are all that would keep
// a scenario from running or from checking anything.
func Load(fsys fs.FS, sp *spec.Spec) (*Suite, spec.Problems) {
	l := &loader{
		fsys:    fsys,
		suite:   &Suite{Sources: map[string][]byte{}, spec: sp},
		visited: map[folderKey][]fs.FileInfo{},
	}
	if err := l.visit("."); err != nil {
		l.fail(".", noLine, "%v", err)
	}
	if len(l.suite.Scenarios) == 0 && len(l.problems) == 0 {
		l.fail(".", noLine, "no scenarios: the folder has no .feature file that holds one")
	}
	l.checkIDsAreUnique()
	return l.suite, l.problems
}

func (l *loader) checkIDsAreUnique() {
	firstWithID := map[string]*Scenario{}
	for _, sc := range l.suite.Scenarios {
		if sc.ID == "" {
			continue // reported with its tags
		}
		if first, taken := firstWithID[sc.ID]; taken {
			l.fail(sc.File, sc.Line, "duplicate id %s (first at %s:%d)", sc.ID, first.File, first.Line)
			continue
		}
		firstWithID[sc.ID] = sc
	}
}

// fail records a problem, which stops a run.
func (l *loader) fail(file string, line int, format string, args ...any) {
	l.problems = appendOnce(l.problems, file, line, fmt.Sprintf(format, args...))
}

// doubt records what may be a mistake, which a run only mentions.
func (l *loader) doubt(file string, line int, format string, args ...any) {
	l.suite.Doubts = appendOnce(l.suite.Doubts, file, line, fmt.Sprintf(format, args...))
}

// appendOnce leaves out a repeat, because the rows of an outline share their
// faults. It looks at the latest entries only, so a long list stays quick.
func appendOnce(list spec.Problems, file string, line int, text string) spec.Problems {
	const lookBack = 100
	problem := spec.Problem{
		Pos:  spec.Pos{File: file, Line: line},
		Text: words.Visible(text),
	}
	latest := list[max(len(list)-lookBack, 0):]
	if slices.Contains(latest, problem) {
		return list
	}
	return append(list, problem)
}
