package known

import (
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/conformance/report"
)

// An entry excuses one scenario's failure. Kind, Step and Seen pin that failure;
// each that is missing fits any.
type entry struct {
	ID     string `json:"id"`
	Reason string `json:"reason,omitempty"`

	// Flaky lets the scenario pass too, and pins only the kind.
	Flaky bool `json:"flaky,omitempty"`

	Kind       report.FailureKind   `json:"kind,omitempty"`
	OtherKinds []report.FailureKind `json:"otherKinds,omitempty"` // for a failure that varies
	Step       string               `json:"step,omitempty"`
	Seen       string               `json:"seen,omitempty"`
}

// atTheEnd stands for the step of a failure that came after the last one.
const atTheEnd = "(after the last step)"

func stepName(at string) string {
	if at == "" {
		return atTheEnd
	}
	return at
}

func (e *entry) kinds() []report.FailureKind {
	if e.Kind == "" {
		return e.OtherKinds
	}
	return append([]report.FailureKind{e.Kind}, e.OtherKinds...)
}

func (e *entry) isPinned() bool { return len(e.kinds()) > 0 }

// departure says how a failure differs from the pinned one, or returns "".
func (e *entry) departure(f *report.Failure) string {
	switch {
	case e.isPinned() && !slices.Contains(e.kinds(), f.Kind):
		return fmt.Sprintf("it is listed as a %s, and this is a %s", e.kinds()[0], f.Kind)
	case e.Flaky:
		return ""
	case e.Step != "" && e.Step != stepName(f.At):
		return "it is listed as failing at another step: " + e.Step
	case e.Seen != "" && e.Seen != f.Seen:
		return fmt.Sprintf("it is listed with %q, and this is %q", e.Seen, f.Seen)
	}
	return ""
}

func (e *entry) fits(f *report.Failure) bool { return e.departure(f) == "" }

// pin records what all of the failures have in common. A flaky entry keeps the
// kinds that it had, since one run shows only some of them.
func (e *entry) pin(failures []*report.Failure) {
	var kinds []report.FailureKind
	if e.Flaky {
		kinds = e.kinds()
	}
	e.Step, e.Seen = stepName(failures[0].At), failures[0].Seen
	for _, f := range failures {
		if !slices.Contains(kinds, f.Kind) {
			kinds = append(kinds, f.Kind)
		}
		if e.Flaky || stepName(f.At) != e.Step {
			e.Step = ""
		}
		if e.Step == "" || f.Seen != e.Seen {
			e.Seen = ""
		}
	}
	e.Kind, e.OtherKinds = kinds[0], kinds[1:]
}
