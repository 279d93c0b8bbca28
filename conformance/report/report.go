// Package report holds the outcome of a conformance run. Its JSON form is the
// format of "toolparity run --json"; later releases only add to it.
package report

import "slices"

// Format is the version of the JSON form.
const Format = 1

// A Report is the outcome of one run.
type Report struct {
	Format       int           `json:"format"`
	Ports        []Port        `json:"ports"` // each has the same scenarios, in one order
	Requirements []Requirement `json:"requirements"`

	// LeftOut counts the selected scenarios that only a thorough run has.
	LeftOut int `json:"leftOut,omitempty"`
}

// OK reports whether there are no findings: every port ran, with no failure
// beyond its known deviations and no outdated entry among those.
func (r Report) OK() bool {
	return len(r.Ports) > 0 && !slices.ContainsFunc(r.Ports, func(p Port) bool {
		return p.Failed > 0 || len(p.Problems) > 0 || p.Error != ""
	})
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
	Implementation string   `json:"implementation"` // the name in its hello
	Version        string   `json:"version"`
	Capabilities   []string `json:"capabilities"`
	Totals
	Seconds   float64    `json:"seconds"`
	Error     string     `json:"error,omitempty"`    // why it could not be run, or not to the end
	Problems  []string   `json:"problems,omitempty"` // with its list of known deviations
	Scenarios []Scenario `json:"scenarios"`
}

// Totals counts scenarios by status.
type Totals struct {
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	Known   int `json:"known"`
	Skipped int `json:"skipped"`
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
	default:
		t.Failed++
	}
}

// Status is how a scenario went.
type Status string

// The statuses.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Known   Status = "known"   // it failed, and is listed as a known deviation
	Skipped Status = "skipped" // the port lacks a capability, or the machine a facility
)

// A Scenario is one cell of the matrix.
type Scenario struct {
	ID           string   `json:"id"`
	Status       Status   `json:"status"`
	Name         string   `json:"name"`
	File         string   `json:"file"`
	Line         int      `json:"line"`
	Tier         string   `json:"tier"`
	Requirements []string `json:"requirements"`
	Seconds      float64  `json:"seconds"`
	Reason       string   `json:"reason,omitempty"` // for a skip or a known deviation
	Failure      *Failure `json:"failure,omitempty"`
}

// A Failure says where and how a scenario went wrong.
type Failure struct {
	Step     string     `json:"step,omitempty"`
	Line     int        `json:"line,omitempty"` // of the step
	Message  string     `json:"message"`
	Expected string     `json:"expected,omitempty"` // quoted, so that whitespace shows
	Actual   string     `json:"actual,omitempty"`
	Calls    []Exchange `json:"calls,omitempty"`
	Stderr   string     `json:"stderr,omitempty"` // the end of the driver's
	Rerun    string     `json:"rerun,omitempty"`  // a command that runs it alone
}

// An Exchange is a request to the driver and its reply, cut if long.
type Exchange struct {
	Request string `json:"request"`
	Reply   string `json:"reply"`
}
