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

// stepName returns how an entry spells the step of a failure.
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

// differenceTo says how a failure differs from the pinned one, or returns "".
func (e *entry) differenceTo(f *report.Failure) string {
	if e.isPinned() && !slices.Contains(e.kinds(), f.Kind) {
		return fmt.Sprintf("it is listed as a %s, and this is a %s", e.kinds()[0], f.Kind)
	}
	if e.Flaky {
		return ""
	}
	if e.Step != "" && e.Step != stepName(f.At) {
		return "it is listed as failing at another step: " + e.Step
	}
	if e.Seen != "" && e.Seen != f.Seen {
		return fmt.Sprintf("it is listed with %q, and this is %q", e.Seen, f.Seen)
	}
	return ""
}

func (e *entry) fits(f *report.Failure) bool { return e.differenceTo(f) == "" }

func (e *entry) fitsAll(failures []*report.Failure) bool {
	for _, f := range failures {
		if !e.fits(f) {
			return false
		}
	}
	return true
}

// isContradictedBy reports whether the scenario has passed, although the entry
// says that it always fails.
func (e *entry) isContradictedBy(runs Runs) bool { return !e.Flaky && runs.havePassed() }

// record makes the entry excuse runs of which at least one has failed.
func (e *entry) record(runs Runs) {
	failures := runs.failures()
	if runs.areFlaky() && !e.Flaky {
		e.Flaky = true
		e.pin(failures)
		return
	}
	// Pins that still fit stay as they are: they may be loose on purpose.
	if e.isPinned() && e.fitsAll(failures) {
		return
	}
	e.pin(failures)
}

// pin records what all of the failures have in common.
func (e *entry) pin(failures []*report.Failure) {
	e.pinKinds(failures)

	e.Step = ""
	e.Seen = ""
	if e.Flaky {
		return
	}
	e.Step = sharedByAll(failures, func(f *report.Failure) string { return stepName(f.At) })
	if e.Step != "" {
		e.Seen = sharedByAll(failures, func(f *report.Failure) string { return f.Seen })
	}
}

func (e *entry) pinKinds(failures []*report.Failure) {
	var kinds []report.FailureKind
	if e.Flaky {
		kinds = e.kinds() // it keeps those that it had, since one run shows only some
	}
	for _, f := range failures {
		if !slices.Contains(kinds, f.Kind) {
			kinds = append(kinds, f.Kind)
		}
	}
	e.Kind = kinds[0]
	e.OtherKinds = kinds[1:]
}

// sharedByAll returns a part of the failures if it is the same in all, or else "".
func sharedByAll(failures []*report.Failure, part func(*report.Failure) string) string {
	first := part(failures[0])
	for _, f := range failures {
		if part(f) != first {
			return ""
		}
	}
	return first
}
