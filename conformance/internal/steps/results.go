package steps

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
)

var errNoResult = fault.Trouble("no call has given a result")

// onResult makes a step of a check on the latest result.
func onResult(check func(*Result, values) error) action {
	return func(w *World, v values) error {
		if w.last == nil {
			return errNoResult
		}
		return check(w.last, v)
	}
}

func outputIs(isError bool) action {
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
	if containsText(res.Output, v.text(0)) {
		return differ("the output holds text that it must not", "anything without "+v.text(0), res.Output)
	}
	return nil
}

func metadataHas(res *Result, v values) error {
	if !matchJSON(v[0], res.Metadata, false) {
		return differInFields("the metadata differs", v[0], res.Metadata)
	}
	return nil
}

func partsAre(res *Result, v values) error {
	if !matchJSON(v[0], res.Parts, false) {
		return differInFields("the parts differ", v[0], res.Parts)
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

func (w *World) tookAtLeast(v values) error {
	limit := time.Duration(v.number(1)) * time.Millisecond
	return w.checkTime(w.took >= limit, "the call was too quick", "at least "+limit.String())
}

func (w *World) tookLessThan(v values) error {
	limit := time.Duration(v.number(1)) * time.Millisecond
	return w.checkTime(w.took < limit, "the call took too long", "less than "+limit.String())
}

func (w *World) checkTime(fits bool, otherwise, expected string) error {
	if w.began.IsZero() {
		return errNoResult
	}
	if !fits {
		return mismatch(otherwise, expected, w.took.String()).SeenAs(otherwise)
	}
	return nil
}
