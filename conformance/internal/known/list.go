// Package known reads, applies and rewrites a port's list of known deviations.
//
// An entry excuses one failure of one scenario: it pins the kind, the step and
// what was seen, so that another failure there is still a finding. The list also
// records the port's capabilities, because losing one turns failures into skips.
package known

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
)

// A List is the known deviations of one port.
type List struct {
	file
	path      string
	entries   map[string]*entry
	scenarios map[string]*suite.Scenario
}

// Read reads dir/PORT.json. Without a dir or such a file, the list is empty.
func Read(dir, port string, s *suite.Suite) (*List, error) {
	l := &List{path: filepath.Join(dir, port+".json"), entries: map[string]*entry{}, scenarios: map[string]*suite.Scenario{}}
	for _, sc := range s.Scenarios {
		l.scenarios[sc.ID] = sc
	}
	if dir == "" {
		return l, nil
	}
	var err error
	l.file, err = readFile(dir, port+".json")
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.path, err)
	}
	for i, e := range l.Deviations {
		l.entries[e.ID] = e
		// Which requirements a scenario of another suite has cannot be told.
		mayShareOne := l.scenarios[e.ID] == nil && len(l.Reasons) > 0
		if l.reason(e) == "" && !mayShareOne {
			return nil, fmt.Errorf("%s: entry %d (%q) needs a reason of its own, or one for its outline or requirement", l.path, i+1, e.ID)
		}
	}
	return l, nil
}

// Path returns the list's file.
func (l *List) Path() string { return l.path }

// RecordedCapabilities returns what the port declared when the list was written,
// and whether the list has such a record.
func (l *List) RecordedCapabilities() ([]string, bool) { return l.Capabilities, l.Capabilities != nil }

// reason returns the entry's own reason, or else the one that it shares.
func (l *List) reason(e *entry) string {
	return cmp.Or(strings.TrimSpace(e.Reason), l.Reasons[l.sharedTag(e.ID)])
}

// sharedTag returns the tag whose reason covers a scenario, or "".
func (l *List) sharedTag(id string) string {
	outline, _, _ := strings.Cut(id, "/")
	tags := []string{outlinePrefix + outline}
	if sc := l.scenarios[id]; sc != nil {
		for _, requirement := range sc.Requirements {
			tags = append(tags, requirementPrefix+requirement)
		}
	}
	for _, tag := range tags {
		if l.Reasons[tag] != "" {
			return tag
		}
	}
	return ""
}

// Excuses reports whether a failure is the one that the list knows.
func (l *List) Excuses(id string, f *report.Failure) bool {
	e := l.entries[id]
	return e != nil && !f.Untried && f.Kind != report.RunnerTrouble && e.fits(f)
}

// HangsAt reports whether a scenario is listed as always hanging at a step, or
// with "" at its end.
func (l *List) HangsAt(id, step string) bool {
	e := l.entries[id]
	return e != nil && !e.Flaky && slices.Equal(e.kinds(), []report.FailureKind{report.Hang}) && e.Step == stepName(step)
}

// Status returns the status that one result has in the light of the list.
func (l *List) Status(result report.Scenario) report.Status {
	if result.Status == report.Failed && l.Excuses(result.ID, result.Failure) {
		return report.Known
	}
	return result.Status
}

// Verdict sums up the runs of a scenario. Its gravest run stands for all.
func (l *List) Verdict(runs Runs) report.Scenario {
	gravity := []report.Status{report.Skipped, report.Passed, report.Known, report.NotRun, report.Failed}
	verdict := slices.MaxFunc(runs, func(a, b report.Scenario) int {
		return slices.Index(gravity, l.Status(a)) - slices.Index(gravity, l.Status(b))
	})
	verdict.Status = l.Status(verdict)
	failures := len(runs.failures())
	if len(runs) > 1 {
		verdict.Runs, verdict.Failures = runs.passes()+failures, failures
	}
	e := l.entries[verdict.ID]
	verdict.Flaky = runs.areFlaky() || e != nil && e.Flaky
	switch {
	case verdict.Status == report.Known:
		verdict.Reason = l.reason(e)
	case verdict.Status == report.Failed && e != nil && !verdict.Failure.Untried:
		verdict.Reason = "not the known deviation: " + e.departure(verdict.Failure)
	}
	return verdict
}

// Outdated describes each entry that a run has shown to be wrong.
func (l *List) Outdated(all []Runs) (problems []string) {
	for _, runs := range all {
		e := l.entries[runs.id()]
		switch {
		case e == nil || e.Flaky || runs.passes() == 0:
		case runs.areFlaky():
			problems = append(problems, fmt.Sprintf("%s is listed in %s but passed %d of %d runs; add --write-known to record it as flaky", e.ID, l.path, runs.passes(), len(runs)))
		default:
			problems = append(problems, fmt.Sprintf("%s is listed in %s but passes; remove the entry, or use --repeat to see whether it is flaky", e.ID, l.path))
		}
	}
	return problems
}

// Strays returns the ids of the entries that name no scenario of the suite.
func (l *List) Strays() (ids []string) {
	for _, e := range l.Deviations {
		if l.scenarios[e.ID] == nil {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

// Unpinned counts the failures that an entry excused without pinning anything.
func (l *List) Unpinned(all []Runs) (count int) {
	for _, runs := range all {
		if e := l.entries[runs.id()]; e != nil && !e.isPinned() && len(runs.failures()) > 0 {
			count++
		}
	}
	return count
}
