package steps

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

var errBreaksSpec = errors.New("the result breaks the spec")

type request struct {
	method string
	params map[string]any
	sent   *driver.Request
	began  time.Time
	reply  string // for the log; guarded by World.mu
}

// A Result is what a call gave.
type Result struct {
	Output   string
	IsError  bool
	Metadata map[string]any
	Parts    []any

	params map[string]any
}

func (w *World) send(method string, params map[string]any) *request {
	r := &request{method: method, params: params, began: time.Now(), reply: "(no reply)"}
	r.sent = w.driver.Send(method, params)
	w.log(r)
	return r
}

func (w *World) cancel(r *request) {
	r.sent.Cancel()
	w.log(&request{method: "cancel", params: map[string]any{"call": r.params["name"]}})
}

// receive waits for a reply and checks it against the protocol.
func (w *World) receive(r *request) (result map[string]any, err error) {
	defer func() {
		reply := "error: " + fmt.Sprint(err)
		if result != nil {
			reply = ShowJSON(result, maxLogged)
		}
		w.mu.Lock()
		defer w.mu.Unlock()
		r.reply = reply
	}()
	raw, err := w.driver.Wait(w.ctx, r.sent, w.timeout())
	if err != nil {
		return nil, w.explain(r, err)
	}
	var value any
	if err = json.Unmarshal(raw, &value); err == nil {
		result, _ = value.(map[string]any)
		err = w.spec.CheckProtocol(r.method+"Result", value)
	}
	if err != nil {
		return result, fault.New(report.Breach, "the reply to %s breaks the protocol: %w", r.method, err)
	}
	if w.Observe != nil {
		name, _ := r.params["name"].(string)
		w.Observe(Reply{r.method, name, result})
	}
	return result, nil
}

// explain adds the request to the fault that came in place of its result.
func (w *World) explain(r *request, err error) error {
	cause := fault.Of(err)
	subject := r.method
	if name, isCall := r.params["name"].(string); isCall {
		subject = "the call of " + name
	}
	if cause.Kind != report.Hang {
		return fault.New(cause.Kind, "%s: %w", subject, err).SeenAs(subject + ": " + cause.Seen)
	}
	w.hung.Store(true)
	who := "the driver has stopped answering"
	if r.method != "tools" && w.driverAnswers() {
		who = "the driver still answers, so it is the port that hangs"
	}
	return fault.New(report.Hang, "%s: %w; %s", subject, err, who).SeenAs(subject + ": " + cause.Seen)
}

func (w *World) driverAnswers() bool {
	const patience = time.Second
	_, err := w.driver.Wait(w.ctx, w.driver.Send("tools", nil), min(patience, w.timeout()))
	return err == nil || isReply(err)
}

// open opens the toolkit at its first use, so that steps can add options before.
func (w *World) open() error {
	if w.opened {
		return nil
	}
	w.opened = true
	_, err := w.receive(w.send("open", map[string]any{"config": maps.Clone(map[string]any(w.options))}))
	return err
}

func (w *World) ask(method string, params map[string]any) (map[string]any, error) {
	if err := w.open(); err != nil {
		return nil, err
	}
	return w.receive(w.send(method, params))
}

// askTimed is ask for a request that "the call took" then refers to.
func (w *World) askTimed(method string, params map[string]any) error {
	if err := w.open(); err != nil {
		return err
	}
	r := w.send(method, params)
	_, err := w.receive(r)
	w.began, w.took = r.began, time.Since(r.began)
	return err
}

func callParams(name string, arguments map[string]any) map[string]any {
	return map[string]any{"name": name, "arguments": arguments}
}

// collect receives the result of a call and checks it against the spec. It is
// safe for concurrent use.
func (w *World) collect(r *request) (*Result, error) {
	reply, err := w.receive(r)
	if err != nil {
		return nil, err
	}
	res := &Result{params: r.params}
	res.Output, _ = reply["output"].(string)
	res.IsError, _ = reply["isError"].(bool)
	res.Metadata, _ = reply["metadata"].(map[string]any)
	res.Parts, _ = reply["parts"].([]any)
	if name, _ := r.params["name"].(string); !w.SkipSpecCheck && w.followsSpec(name) {
		if err := w.spec.CheckResult(name, res.Output, res.IsError, res.Metadata); err != nil {
			return res, fault.New(report.Breach, "%w: %w", errBreaksSpec, err).SeenAs(errBreaksSpec.Error() + ": " + wholeJSON(reply))
		}
	}
	return res, nil
}

// succeed makes a call that must not be an error. The toolkit must be open.
func (w *World) succeed(name string, arguments map[string]any) (*Result, error) {
	res, err := w.collect(w.send("call", callParams(name, arguments)))
	if err == nil && res.IsError {
		return nil, differ(name+" failed", "a result without isError", res.Output)
	}
	return res, err
}

func isReply(err error) bool {
	_, ok := errors.AsType[*driver.Error](err)
	return ok
}
