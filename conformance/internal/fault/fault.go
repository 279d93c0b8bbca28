// Package fault gives a kind to everything that can go wrong in a scenario.
//
// The code that notices a fault knows best whose it is, so it returns an [Error]
// made by [New] or [Trouble]. Callers may wrap that to add context. At the end,
// [Of] finds it again, and the runner decides by its kind alone.
//
// Four kinds are a verdict on the port: see [Verdicts]. The fifth, the runner's
// own trouble, says nothing about the port.
package fault

import (
	"errors"
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/conformance/report"
)

// An Error is a fault of a known kind.
type Error struct {
	Kind report.FailureKind
	Err  error

	// Expected and Actual are the two sides of a failed comparison, for people.
	Expected, Actual string

	// Seen tells this fault from others at the same step, and a list of known
	// deviations records it. So it leaves out what changes between runs, as far
	// as the code that makes the fault knows of that.
	Seen string
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// New returns a fault whose message is also what was seen. It formats as
// [fmt.Errorf] does.
func New(kind report.FailureKind, format string, args ...any) *Error {
	err := fmt.Errorf(format, args...)
	return &Error{Kind: kind, Err: err, Seen: err.Error()}
}

// Trouble returns a fault of the machine or of the scenario's text.
func Trouble(format string, args ...any) *Error {
	return New(report.RunnerTrouble, format, args...)
}

// SeenAs replaces what was seen, for a message that is not the same in every
// run. It changes e and returns it.
func (e *Error) SeenAs(seen string) *Error {
	e.Seen = seen
	return e
}

// Of returns the fault that err holds. An error that nobody gave a kind is the
// runner's own, because a verdict needs evidence.
func Of(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return Trouble("%w", err)
}

// Verdicts lists the kinds that are a verdict on a port, the mildest first.
func Verdicts() []report.FailureKind {
	return []report.FailureKind{report.Mismatch, report.Breach, report.Hang, report.Crash}
}

// IsGraver reports whether a outweighs b. The runner's trouble outweighs every
// verdict, because it may have caused them.
func IsGraver(a, b report.FailureKind) bool {
	order := append(Verdicts(), report.RunnerTrouble)
	return slices.Index(order, a) > slices.Index(order, b)
}
