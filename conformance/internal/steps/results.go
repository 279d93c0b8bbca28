package steps

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

var errNoResult = errors.New("no call has given a result")

// onResult makes a step of a check on the latest result.
func onResult(check func(*Result, values) error) func(*World, values) error {
	return func(w *World, v values) error {
		if w.last == nil {
			return errNoResult
		}
		return check(w.last, v)
	}
}

func outputIs(isError bool) func(*World, values) error {
	return onResult(func(res *Result, v values) error {
		if res.IsError != isError {
			return differ(fmt.Sprintf("isError is %t, not %t", res.IsError, isError), v.text(0), res.Output)
		}
		if !matchText(v.text(0), res.Output) {
			return differ("the output differs", v.text(0), res.Output)
		}
		return nil
	})
}

func outputIsJSON(res *Result, v values) error {
	var actual any
	if res.IsError || json.Unmarshal([]byte(res.Output), &actual) != nil || !matchJSON(v[0], actual, true) {
		return differ(fmt.Sprintf("the output is not that JSON (isError is %t)", res.IsError), ShowJSON(v[0], maxShown), res.Output)
	}
	return nil
}

func outputLacks(res *Result, v values) error {
	if strings.Contains(res.Output, v.text(0)) {
		return differ("the output holds text that it must not", "anything without "+v.text(0), res.Output)
	}
	return nil
}

func metadataHas(res *Result, v values) error {
	if !matchJSON(v[0], res.Metadata, false) {
		return differJSON("the metadata differs", v[0], res.Metadata)
	}
	return nil
}

func partsAre(res *Result, v values) error {
	if !matchJSON(v[0], res.Parts, false) {
		return differJSON("the parts differ", v[0], res.Parts)
	}
	return nil
}

func (w *World) exitCodeIs(v values) error {
	code := fmt.Sprint(v.number(1))
	const firstSignal, lastSignal = 129, 159
	if w.last != nil && w.last.Metadata["exitCode"] == -1.0 && w.driver.Has("ambiguousSignalExit") && v.number(1) >= firstSignal && v.number(1) <= lastSignal {
		code = "-1"
	}
	if err := outputIs(false)(w, values{v.text(0) + "\n[status: exited with code " + code + "]"}); err != nil {
		return err
	}
	return metadataHas(w.last, values{map[string]any{"status": "exited", "exitCode": json.Number(code)}})
}

func (w *World) callTook(v values) error {
	if w.began.IsZero() {
		return errNoResult
	}
	limit := time.Duration(v.number(1)) * time.Millisecond
	if (w.took >= limit) != (v.text(0) == "at least") {
		return &Mismatch{"the call took too long or too short", v.text(0) + " " + limit.String(), w.took.String()}
	}
	return nil
}
