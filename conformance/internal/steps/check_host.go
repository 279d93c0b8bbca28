package steps

import (
	"errors"
	"strconv"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/rpc"
	"github.com/toolparity/toolparity/conformance/report"
)

func (w *World) shellsAre(expected any) error {
	result, err := w.ask("list", nil)
	if err != nil {
		return err
	}
	if !matchJSON(expected, result["shells"], namedFields) {
		return fieldsMismatch("the list of shells differs", expected, result["shells"])
	}
	return nil
}

func (w *World) startTimeIsTrue(id string) error {
	shells, err := w.listShells()
	if err != nil {
		return err
	}
	shell := findShell(shells, object{"id": id})
	if shell == nil {
		return fieldsMismatch("the list lacks the job", id, shells)
	}

	listed := asString(shell["started"])
	started, err := time.Parse(time.RFC3339, listed)
	if err != nil || !w.isInScenario(started) {
		expected := "a time in this scenario, which began at " + w.created.Format(time.RFC3339Nano)
		return textMismatch("the start of "+id+" is not true", expected, listed)
	}
	if earlier, ok := w.jobStarts[id]; ok && !earlier.Equal(started) {
		return textMismatch("the start of "+id+" has changed", earlier.Format(time.RFC3339Nano), listed)
	}
	w.jobStarts[id] = started
	return nil
}

func (w *World) isInScenario(t time.Time) bool {
	earliest := w.created.Truncate(time.Second) // a port may count whole seconds
	return !t.Before(earliest) && !t.After(time.Now())
}

func (w *World) killFails(id, expected string) error {
	// Open first, or a refusal to open could pass for a refusal to kill.
	if err := w.open(); err != nil {
		return err
	}
	return expectRefusal("kill", w.hostKills(id), expected)
}

func (w *World) openFails(expected string) error {
	return expectRefusal("open", w.open(), expected)
}

// expectRefusal checks that the outcome of a request is the driver's error reply,
// with the expected message.
func expectRefusal(method string, outcome error, expected string) error {
	if outcome == nil {
		return fault.New(report.Mismatch, "%s succeeded", method)
	}
	refusal, isRefusal := errors.AsType[*rpc.Error](outcome)
	if !isRefusal {
		return outcome
	}
	if !matchText(expected, refusal.Message) {
		return textMismatch("the error differs", expected, refusal.Message)
	}
	return nil
}

// logLacks ends the driver, because only then has all of its log arrived.
func (w *World) logLacks(text string) error {
	if err := w.closeToolkit(); err != nil {
		return err
	}
	w.driverWasEnded = true
	w.driver.Stop()
	if containsText(w.driver.WholeLog(), text) {
		expected := "anything without " + strconv.Quote(text)
		return varyingMismatch("the driver has logged text that it must not", expected, strconv.Quote(w.driver.Stderr()))
	}
	return w.driver.Breach()
}
