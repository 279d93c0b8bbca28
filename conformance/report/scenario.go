package report

// Status is how a scenario went.
type Status string

// The statuses.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Known   Status = "known"   // it failed, and is listed as a known deviation
	Skipped Status = "skipped" // the port lacks a capability, or the machine a facility
	NotRun  Status = "notRun"  // the runner was in trouble, so there is no verdict
	Absent  Status = "absent"  // in a merged report: only other ports were given it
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
	Reason       string   `json:"reason,omitempty"` // in words: why it is skipped, excused, or not excused
	Lacks        []Lack   `json:"lacks,omitempty"`  // what a skipped scenario needs
	Failure      *Failure `json:"failure,omitempty"`

	// Runs and Failures count how often a repeated scenario ran and failed.
	Runs     int `json:"runs,omitempty"`
	Failures int `json:"failures,omitempty"`

	// Flaky is true if it both passed and failed, or is listed as doing so.
	Flaky bool `json:"flaky,omitempty"`
}

// A Lack is something that a skipped scenario needs.
type Lack struct {
	Kind LackKind `json:"kind"`
	Name string   `json:"name"`
}

// A LackKind says who lacks something.
type LackKind string

// The kinds of lack.
const (
	PortLacks    LackKind = "capability" // the port does not declare it
	MachineLacks LackKind = "machine"    // the system, the disk or the user does not offer it
	SpecLacks    LackKind = "spec"       // the spec folder is older than the scenario
)

// A Failure says where and how a scenario went wrong.
type Failure struct {
	Kind     FailureKind `json:"kind,omitempty"` // empty in a report of format 1
	Step     string      `json:"step,omitempty"`
	Line     int         `json:"line,omitempty"` // of the step
	Message  string      `json:"message"`
	Expected string      `json:"expected,omitempty"` // quoted, so that whitespace shows
	Actual   string      `json:"actual,omitempty"`
	Calls    []Exchange  `json:"calls,omitempty"`
	Stderr   string      `json:"stderr,omitempty"` // the end of the driver's log
	Rerun    string      `json:"rerun,omitempty"`  // a command that runs it alone

	// At names the step in a way that survives a move to another line. Seen is
	// what happened there, without folders, ports, times and random ids. A list
	// of known deviations records both, with Kind, to recognize the failure again.
	At   string `json:"at,omitempty"`
	Seen string `json:"seen,omitempty"`

	// Untried is true if the scenario never got its turn. Kind is then that of
	// what ended the run.
	Untried bool `json:"untried,omitempty"`
}

// A FailureKind says what sort of thing went wrong.
type FailureKind string

// The kinds of failure.
const (
	Mismatch      FailureKind = "mismatch" // a result, file or process is not as the scenario expects
	Breach        FailureKind = "breach"   // a reply breaks the spec or the protocol
	Hang          FailureKind = "hang"     // a reply or an event did not come in time
	Crash         FailureKind = "crash"    // the driver ended
	RunnerTrouble FailureKind = "runner"   // the machine or the scenario is at fault, and not the port
)

// An Exchange is a request to the driver and its reply, cut if long.
type Exchange struct {
	Request string `json:"request"`
	Reply   string `json:"reply"`
}
