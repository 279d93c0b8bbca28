package steps

import (
	"encoding/json"
	"fmt"
	"strconv"
)

func (w *World) resultIs(expected string) error {
	return w.outputIs(Output{Text: expected, IsError: false})
}

func (w *World) errorIs(expected string) error {
	return w.outputIs(Output{Text: expected, IsError: true})
}

func (w *World) outputIs(expected Output) error {
	result, err := w.lastResult()
	if err != nil {
		return err
	}
	if result.IsError != expected.IsError {
		what := fmt.Sprintf("isError is %t, not %t", result.IsError, expected.IsError)
		return textMismatch(what, expected.Text, result.Output)
	}
	if !matchText(expected.Text, result.Output) {
		return textMismatch("the output differs", expected.Text, result.Output)
	}
	return nil
}

func (w *World) resultIsJSON(expected any) error {
	result, err := w.lastResult()
	if err != nil {
		return err
	}
	if result.IsError || !spellsJSON(result.Output, expected) {
		what := fmt.Sprintf("the output is not that JSON (isError is %t)", result.IsError)
		return textMismatch(what, ShowJSON(expected, maxShown), result.Output)
	}
	return nil
}

func spellsJSON(text string, expected any) bool {
	var actual any
	if err := json.Unmarshal([]byte(text), &actual); err != nil {
		return false
	}
	return matchJSON(expected, actual, allFields)
}

func (w *World) outputLacks(text string) error {
	result, err := w.lastResult()
	if err != nil {
		return err
	}
	if containsText(result.Output, text) {
		return textMismatch("the output holds text that it must not", "anything without "+text, result.Output)
	}
	return nil
}

func (w *World) metadataHas(expected object) error {
	result, err := w.lastResult()
	if err != nil {
		return err
	}
	if !matchJSON(expected, result.Metadata, namedFields) {
		return fieldsMismatch("the metadata differs", expected, result.Metadata)
	}
	return nil
}

func (w *World) partsAre(expected any) error {
	result, err := w.lastResult()
	if err != nil {
		return err
	}
	if !matchJSON(expected, result.Parts, namedFields) {
		return fieldsMismatch("the parts differ", expected, result.Parts)
	}
	return nil
}

const (
	// killedBySignal is the exit code that a port gives for a death by a signal.
	killedBySignal = -1

	// A shell gives 128 plus the signal for a child that died so.
	firstSignalCode = 129
	lastSignalCode  = 159
)

// exitedStatus is the last line of a read of a job that has exited.
func exitedStatus(code int) string {
	return fmt.Sprintf("%sexited with code %d]", statusPrefix, code)
}

func (w *World) jobPrintedAndExited(printed string, code int) error {
	result, err := w.lastResult()
	if err != nil {
		return err
	}
	saysSignal := result.Metadata["exitCode"] == float64(killedBySignal)
	if saysSignal && w.mayTakeForSignal(code) {
		code = killedBySignal
	}
	if err := w.resultIs(printed + exitedStatus(code)); err != nil {
		return err
	}
	return w.metadataHas(object{"status": "exited", "exitCode": json.Number(strconv.Itoa(code))})
}

// mayTakeForSignal reports whether the port has declared that it cannot tell
// this exit code from a death by a signal.
func (w *World) mayTakeForSignal(code int) bool {
	looksLikeSignal := code >= firstSignalCode && code <= lastSignalCode
	return looksLikeSignal && w.portHas("ambiguousSignalExit")
}

func (w *World) tookAtLeast(ms int) error {
	if w.timing.began.IsZero() {
		return errNoResult
	}
	limit := milliseconds(ms)
	if w.timing.took < limit {
		return varyingMismatch("the call was too quick", "at least "+limit.String(), w.timing.took.String())
	}
	return nil
}

func (w *World) tookLessThan(ms int) error {
	if w.timing.began.IsZero() {
		return errNoResult
	}
	limit := milliseconds(ms)
	if w.timing.took >= limit {
		return varyingMismatch("the call took too long", "less than "+limit.String(), w.timing.took.String())
	}
	return nil
}
