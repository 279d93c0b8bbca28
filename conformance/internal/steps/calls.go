package steps

import (
	"errors"
	"maps"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

var errNoBegunCall = fault.Trouble("no call has been begun")

func (w *World) callTool(tool string, arguments object) error {
	return w.call(callParams(tool, arguments))
}

func (w *World) callCancelled(tool string, arguments object) error {
	params := callParams(tool, arguments)
	params["cancelled"] = true
	return w.call(params)
}

func (w *World) runCommand(command string) error {
	return w.callTool("bash", object{"command": command})
}

func (w *World) callAtOnce(tool string, times int, arguments object) error {
	if err := w.open(); err != nil {
		return err
	}
	return inParallel(times, func(i int) error {
		ownArguments := mapStrings(arguments, func(text string) string { return numbered(text, i) })
		_, err := w.mustSucceed(tool, asObject(ownArguments))
		return err
	})
}

func (w *World) callInARow(tool string, times int, arguments object) error {
	return w.inRounds(times, func(int) error { return w.callTool(tool, arguments) })
}

func (w *World) beginCall(tool string, arguments object) error {
	if w.begun != nil {
		return fault.Trouble("another call has been begun and has not returned")
	}
	if err := w.open(); err != nil {
		return err
	}
	w.begun = w.send("call", callParams(tool, arguments))
	return nil
}

func (w *World) cancelCall() error {
	if w.begun == nil {
		return errNoBegunCall
	}
	w.begun.began = time.Now() // "the call took" then tells how soon it stopped
	w.begun.sent.Cancel()
	w.transcript.addNotification("cancel", object{"call": w.begun.tool()})
	return nil
}

// awaitResult waits for the begun call.
func (w *World) awaitResult() error {
	if w.begun == nil {
		return errNoBegunCall
	}
	r := w.begun
	w.begun = nil
	return w.keepResult(r)
}

// awaitAnyReply also accepts an error in place of the begun call's result.
func (w *World) awaitAnyReply() error {
	err := w.awaitResult()
	if isErrorReply(err) {
		return nil
	}
	return err
}

func (w *World) callHasNotReturned() error {
	if w.begun == nil {
		return errNoBegunCall
	}
	// A round trip gives a call that was not going to wait the time to reply.
	if _, err := w.ask("tools", nil); err != nil {
		return err
	}
	select {
	case <-w.begun.sent.Done():
		resultErr := w.awaitResult() // which puts the reply in the transcript
		return errors.Join(fault.New(report.Mismatch, "the call has returned"), resultErr)
	default:
		return nil
	}
}

func (w *World) answer(fields object) error {
	params, err := w.paramsWithAnswer(fields)
	if err != nil {
		return err
	}
	return w.call(params)
}

func (w *World) answerWithoutArguments(fields object) error {
	params, err := w.paramsWithAnswer(fields)
	if err != nil {
		return err
	}
	params["arguments"] = object{}
	return w.call(params)
}

// paramsWithAnswer returns the params of the latest call, with an answer to the
// question that its result left pending.
func (w *World) paramsWithAnswer(fields object) (object, error) {
	if w.last == nil || w.last.params == nil {
		return nil, errNoResult
	}
	pending := asObject(w.last.Metadata["pending"])
	answer := object{"id": pending["id"]}
	maps.Copy(answer, fields)

	params := maps.Clone(w.last.params)
	params["answer"] = answer
	return params, nil
}
