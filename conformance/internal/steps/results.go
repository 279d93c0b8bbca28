package steps

import (
	"errors"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

var (
	errBreaksSpec = errors.New("the result breaks the spec")
	errNoResult   = fault.Trouble("no call has given a result")
)

// A Result is what a call gave.
type Result struct {
	Output   string
	IsError  bool
	Metadata map[string]any
	Parts    []any

	params object // of the call, so that it can be repeated; nil if there were several
}

// lastResult returns the result that the checking steps look at.
func (w *World) lastResult() (*Result, error) {
	if w.last == nil {
		return nil, errNoResult
	}
	return w.last, nil
}

func callParams(tool string, arguments object) object {
	return object{"name": tool, "arguments": arguments}
}

// call makes a call, and keeps its result for the checking steps.
func (w *World) call(params object) error {
	if err := w.open(); err != nil {
		return err
	}
	return w.keepResult(w.send("call", params))
}

// keepResult waits for a call, and keeps its result for the checking steps.
//
// A result that breaks the spec does not fail this step, because a checking step
// can also show what was expected. If the checks pass, it fails the scenario at
// its end.
func (w *World) keepResult(r *request) error {
	result, err := w.receiveResult(r)
	w.last = result
	w.timing = timingSince(r.began)
	if !errors.Is(err, errBreaksSpec) {
		return err
	}
	if w.specViolation == nil {
		w.specViolation = err
	}
	return nil
}

// mustSucceed makes a call that must not be an error, and does not keep its
// result. The toolkit must be open. It is safe for concurrent use.
func (w *World) mustSucceed(tool string, arguments object) (*Result, error) {
	result, err := w.receiveResult(w.send("call", callParams(tool, arguments)))
	if err != nil {
		return nil, err
	}
	if result.IsError {
		return nil, textMismatch(tool+" failed", "a result without isError", result.Output)
	}
	return result, nil
}

// receiveResult waits for a call, and checks its result against the spec. A
// result that breaks the spec comes back with the error. It is safe for
// concurrent use.
func (w *World) receiveResult(r *request) (*Result, error) {
	reply, err := w.receive(r)
	if err != nil {
		return nil, err
	}
	result := &Result{
		Output:   asString(reply["output"]),
		IsError:  reply["isError"] == true,
		Metadata: asObject(reply["metadata"]),
		Parts:    asList(reply["parts"]),
		params:   r.params,
	}
	if w.config.SkipSpecCheck || !w.options.reachesBuiltin(r.tool()) {
		return result, nil
	}
	if err := w.spec.CheckResult(r.tool(), result.Output, result.IsError, result.Metadata); err != nil {
		seen := errBreaksSpec.Error() + ": " + wholeJSON(reply)
		return result, fault.New(report.Breach, "%w: %w", errBreaksSpec, err).SeenAs(seen)
	}
	return result, nil
}
