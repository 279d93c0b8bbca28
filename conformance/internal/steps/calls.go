package steps

import (
	"errors"
	"maps"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

var errNoPending = fault.Trouble("no call has been begun")

func (w *World) call(params map[string]any) error {
	if err := w.open(); err != nil {
		return err
	}
	return w.finish(w.send("call", params))
}

// finish makes a call's result the one that assertions look at. A violation of
// the spec waits for them, since they can show what was expected instead; if
// they pass, it fails the scenario at its end.
func (w *World) finish(r *request) (err error) {
	w.last, err = w.collect(r)
	w.began, w.took = r.began, time.Since(r.began)
	if errors.Is(err, errBreaksSpec) {
		if w.violation == nil {
			w.violation = err
		}
		return nil
	}
	return err
}

func (w *World) callTool(v values) error { return w.call(callParams(v.text(0), v.object(1))) }

func (w *World) callCancelled(v values) error {
	params := callParams(v.text(0), v.object(1))
	params["cancelled"] = true
	return w.call(params)
}

func (w *World) runCommand(v values) error {
	return w.call(callParams("bash", map[string]any{"command": v.text(0)}))
}

func (w *World) beginCall(v values) error {
	if w.pending != nil {
		return fault.Trouble("another call has been begun and has not returned")
	}
	if err := w.open(); err != nil {
		return err
	}
	w.pending = w.send("call", callParams(v.text(0), v.object(1)))
	return nil
}

func (w *World) cancelCall(values) error {
	if w.pending == nil {
		return errNoPending
	}
	w.pending.began = time.Now()
	w.cancel(w.pending)
	return nil
}

func (w *World) awaitResult(values) error {
	r := w.pending
	if r == nil {
		return errNoPending
	}
	w.pending = nil
	return w.finish(r)
}

func (w *World) awaitAnyReply(values) error {
	if err := w.awaitResult(nil); !isReply(err) {
		return err
	}
	return nil
}

func (w *World) expectNoReply(values) error {
	if w.pending == nil {
		return errNoPending
	}
	// A round trip gives a call that was not going to wait the time to reply.
	if _, err := w.ask("tools", nil); err != nil {
		return err
	}
	select {
	case <-w.pending.sent.Done():
		return errors.Join(fault.New(report.Mismatch, "the call has returned"), w.awaitResult(nil))
	default:
		return nil
	}
}

func (w *World) answer(v values) error {
	if w.last == nil {
		return errNoResult
	}
	pending, _ := w.last.Metadata["pending"].(map[string]any)
	answer := map[string]any{"id": pending["id"]}
	maps.Copy(answer, v.object(0))
	params := maps.Clone(w.last.params)
	params["answer"] = answer
	return w.call(params)
}

func (w *World) answerWithoutArguments(v values) error {
	if w.last == nil {
		return errNoResult
	}
	w.last.params = maps.Clone(w.last.params)
	w.last.params["arguments"] = map[string]any{}
	return w.answer(v)
}

func (w *World) callAtOnce(v values) error {
	if err := w.open(); err != nil {
		return err
	}
	return inParallel(v.number(1), func(i int) error {
		arguments, _ := mapStrings(v.object(2), func(s string) string { return numbered(s, i) }).(map[string]any)
		_, err := w.succeed(v.text(0), arguments)
		return err
	})
}

func (w *World) callInARow(v values) error {
	return w.inRounds(v.number(1), func(int) error { return w.call(callParams(v.text(0), v.object(2))) })
}

// inParallel runs f for 0 to n-1 at once, and returns the first error.
func inParallel(n int, f func(i int) error) (first error) {
	const limit = 1000
	if n < 1 || n > limit {
		return fault.Trouble("the number must be from 1 to %d", limit)
	}
	errs := make(chan error)
	for i := range n {
		go func() { errs <- f(i) }()
	}
	for range n {
		if err := <-errs; first == nil {
			first = err
		}
	}
	return first
}
