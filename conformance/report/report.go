// Package report holds the outcome of a conformance run. Its JSON form is the
// format of "toolparity run --json"; later releases only add to it.
//
// A [Report] is a matrix. It has a column, a [Port], for each implementation
// that was tested, and each column has a cell, a [Scenario], for each scenario.
// A cell has a [Status], and a [Failure] if something went wrong.
//
// A finding is what makes a run fail: a failed scenario that the port's list of
// known deviations does not excuse, or one of a port's Problems. [Report.OK]
// says whether there is any. Package conformance makes, reads and writes reports.
package report

// CurrentFormat is the version of the JSON form that a run writes.
const CurrentFormat = 2

// Format is the first version of the JSON form, which still opens.
//
// Deprecated: use [CurrentFormat].
const Format = 1

// A Report is the outcome of one run, or of several that were merged.
type Report struct {
	Format int `json:"format"`

	// Versions holds what all ports share. A field in which they differ is empty.
	Versions

	Ports        []Port        `json:"ports"` // each has the same scenarios, in one order
	Requirements []Requirement `json:"requirements"`

	// LeftOut counts the selected scenarios that only a thorough run has.
	LeftOut int `json:"leftOut,omitempty"`

	// Notes are worth a look, but are no findings.
	Notes []string `json:"notes,omitempty"`
}

// OK reports whether there are no findings: every port ran, with no failure
// beyond its known deviations, no outdated entry among those, and no capability
// missing.
func (r Report) OK() bool {
	// To have tested nothing is no success.
	if len(r.Ports) == 0 {
		return false
	}
	for _, p := range r.Ports {
		ranInFull := p.Error == "" && p.NotRun == 0
		hasFindings := p.Failed > 0 || len(p.Problems) > 0
		if !ranInFull || hasFindings {
			return false
		}
	}
	return true
}

// Versions says what a port was tested with. A report of format 1 has neither.
type Versions struct {
	Kit   string `json:"kit,omitempty"`   // the version of toolparity
	Suite string `json:"suite,omitempty"` // a digest of the spec and the feature files
}

// A Requirement is a rule of the spec that some scenario of the run shows.
type Requirement struct {
	ID   string `json:"id"`
	Tier string `json:"tier"`
	Text string `json:"text"`
}

// A Port is one column of the matrix.
type Port struct {
	Name           string   `json:"name"`
	Implementation string   `json:"implementation"` // the name that its driver gave
	Version        string   `json:"version"`
	Capabilities   []string `json:"capabilities"`

	Totals

	Seconds    float64  `json:"seconds"`
	TestedWith Versions `json:"testedWith,omitzero"`
	Error      string   `json:"error,omitempty"`    // why it could not be run, or not to the end
	Problems   []string `json:"problems,omitempty"` // findings about its capabilities or its list of known deviations
	Notes      []string `json:"notes,omitempty"`    // worth a look, but no findings

	// Descriptions holds what the port tells a model, under "bash" for a tool
	// and under "bash.command" for an argument.
	Descriptions map[string]string `json:"descriptions,omitempty"`

	Scenarios []Scenario `json:"scenarios"`
}

// Totals counts scenarios by status.
type Totals struct {
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	Known   int `json:"known"`
	Skipped int `json:"skipped"`
	NotRun  int `json:"notRun,omitempty"`
}

// Add counts one scenario.
func (t *Totals) Add(s Status) {
	switch s {
	case Passed:
		t.Passed++
	case Known:
		t.Known++
	case Skipped:
		t.Skipped++
	case NotRun:
		t.NotRun++
	case Absent:
		// The port was not given the scenario.
	default:
		// An unknown status counts here too, so that it cannot hide a failure.
		t.Failed++
	}
}
