// Package known reads, applies and rewrites a port's list of known deviations.
package known

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

const format = 1

type file struct {
	Format     int     `json:"format"`
	Deviations []entry `json:"deviations"`
}

type entry struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
	Flaky  bool   `json:"flaky,omitempty"`
}

// A List is the known deviations of one port.
type List struct {
	path    string
	rewrite bool
	entries []entry
}

// Read reads dir/PORT.json. Without a dir or such a file, the list is empty.
// With rewrite, Apply first brings the file up to date.
func Read(dir, port string, rewrite bool) (*List, error) {
	l := &List{path: filepath.Join(dir, port+".json"), rewrite: rewrite}
	if dir == "" {
		return l, nil
	}
	if _, err := os.Stat(dir); err != nil && !rewrite {
		return nil, fmt.Errorf("the folder of known deviations: %w", err)
	}
	object, err := spec.ReadObject(os.DirFS(dir), port+".json")
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	}
	if err == nil {
		l.entries, err = parse(object)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.path, err)
	}
	return l, nil
}

func parse(object map[string]any) ([]entry, error) {
	data, _ := json.Marshal(object) // it came from JSON
	var f file
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&f)
	if f.Format > format {
		return nil, fmt.Errorf("format %d is newer than this version reads (%d); upgrade toolparity", f.Format, format)
	} else if err != nil || f.Format != format {
		return nil, errors.Join(fmt.Errorf(`expected {"format": %d, "deviations": [{"id": …, "reason": …}]}`, format), err)
	}
	seen := map[string]bool{}
	for i, e := range f.Deviations {
		if e.ID == "" || strings.TrimSpace(e.Reason) == "" {
			return nil, fmt.Errorf("entry %d (%q) needs an id and a reason", i+1, e.ID)
		} else if seen[e.ID] {
			return nil, fmt.Errorf("%s is listed twice", e.ID)
		}
		seen[e.ID] = true
	}
	return f.Deviations, nil
}

func (l *List) find(id string) *entry {
	if i := slices.IndexFunc(l.entries, func(e entry) bool { return e.ID == id }); i >= 0 {
		return &l.entries[i]
	}
	return nil
}

// Judge returns the status that a result has in the light of the list.
func (l *List) Judge(result report.Scenario) report.Status {
	if result.Status == report.Failed && l.find(result.ID) != nil {
		return report.Known
	}
	return result.Status
}

// Apply marks listed failures as known, and describes each outdated entry.
func (l *List) Apply(results []report.Scenario, all *suite.Suite) (problems []string, err error) {
	outdated := map[string]string{}
	for _, e := range l.entries {
		if !slices.ContainsFunc(all.Scenarios, func(sc *suite.Scenario) bool { return sc.ID == e.ID }) {
			outdated[e.ID] = "names no scenario"
		} else if !e.Flaky && slices.ContainsFunc(results, func(r report.Scenario) bool { return r.ID == e.ID && r.Status == report.Passed }) {
			outdated[e.ID] = "passes"
		}
	}
	if l.rewrite {
		l.entries = slices.DeleteFunc(l.entries, func(e entry) bool { return outdated[e.ID] != "" })
		err = l.write(results)
	}
	for _, e := range l.entries {
		if why := outdated[e.ID]; why != "" {
			problems = append(problems, fmt.Sprintf("%s is listed in %s but %s; remove the entry", e.ID, l.path, why))
		}
	}
	for i, r := range results {
		if results[i].Status = l.Judge(r); results[i].Status == report.Known {
			results[i].Reason = l.find(r.ID).Reason
		}
	}
	return problems, err
}

// write adds the new failures. It keeps the reasons that people wrote, and the
// entries of scenarios that were not run.
func (l *List) write(results []report.Scenario) error {
	for _, r := range results {
		if l.Judge(r) == report.Failed {
			reason := r.Failure.Message
			if r.Failure.Expected != "" {
				reason += fmt.Sprintf(": expected %.120s, got %.120s", r.Failure.Expected, r.Failure.Actual)
			}
			l.entries = append(l.entries, entry{ID: r.ID, Reason: reason})
		}
	}
	slices.SortFunc(l.entries, func(a, b entry) int { return cmp.Compare(a.ID, b.ID) })
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(file{format, append([]entry{}, l.entries...)}); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(l.path), 0o777); err != nil {
		return err
	}
	// The reasons are people's work: never leave the file half written.
	if err := os.WriteFile(l.path+".new", out.Bytes(), 0o666); err != nil {
		return errors.Join(err, os.Remove(l.path+".new"))
	}
	return os.Rename(l.path+".new", l.path)
}
