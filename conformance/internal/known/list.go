// Package known reads, applies and rewrites a port's list of known deviations.
//
// A list is a JSON file with an entry for each scenario that the port is known to
// fail. An entry excuses one failure: it "pins" (records) the kind, the step and
// what was seen, so that another failure of that scenario is still a finding.
// Each entry has a reason, of its own or shared with others. The list also records
// the port's capabilities, because losing one turns failures into skips.
//
// [Read] gives a [List]. While scenarios run, [List.Excuses] says whether a failure
// is a known one. Afterwards, [List.Verdict] sums up the [Runs] of each scenario,
// and either [List.Outdated] names the entries that are wrong, or [List.Rewrite]
// brings the file up to date.
package known

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/toolparity/toolparity/conformance/internal/suite"
)

// A List is the known deviations of one port.
type List struct {
	path      string
	file      file
	entries   map[string]*entry          // those of the file, by id
	scenarios map[string]*suite.Scenario // those of the suite, by id
}

// Read reads dir/PORT.json. Without a dir or such a file, the list is empty.
func Read(dir, port string, s *suite.Suite) (*List, error) {
	name := port + ".json"
	l := &List{
		path:      filepath.Join(dir, name),
		entries:   map[string]*entry{},
		scenarios: map[string]*suite.Scenario{},
	}
	for _, sc := range s.Scenarios {
		l.scenarios[sc.ID] = sc
	}
	if dir == "" {
		return l, nil
	}

	f, err := readFile(dir, name)
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.path, err)
	}
	l.file = f
	for i, e := range f.Deviations {
		if l.lacksReason(e) {
			return nil, fmt.Errorf("%s: entry %d (%q) needs a reason of its own, or one for its outline or requirement", l.path, i+1, e.ID)
		}
		l.entries[e.ID] = e
	}
	return l, nil
}

// Path returns the list's file.
func (l *List) Path() string { return l.path }

// RecordedCapabilities returns what the port declared when the list was written,
// and whether the list has such a record.
func (l *List) RecordedCapabilities() (capabilities []string, isRecorded bool) {
	return l.file.Capabilities, l.file.Capabilities != nil
}

// Strays returns the ids of the entries that name no scenario of the suite.
func (l *List) Strays() []string {
	var ids []string
	for _, e := range l.file.Deviations {
		if l.isStray(e) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

func (l *List) isStray(e *entry) bool { return l.scenarios[e.ID] == nil }
