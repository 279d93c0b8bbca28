package steps

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
)

const (
	loggedRequests = 24
	maxLogged      = 600 // characters of one request or reply
)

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
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.requests = append(w.requests, r); len(w.requests) > loggedRequests {
		w.requests = slices.Delete(w.requests, loggedRequests/2, loggedRequests/2+1)
		w.omitted++
	}
	return r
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
		return nil, fmt.Errorf("%s: %w", r.method, err)
	}
	var value any
	if err = json.Unmarshal(raw, &value); err == nil {
		result, _ = value.(map[string]any)
		err = w.spec.CheckProtocol(r.method+"Result", value)
	}
	if err != nil {
		return result, fmt.Errorf("the reply to %s breaks the protocol: %w", r.method, err)
	}
	if w.Observe != nil {
		name, _ := r.params["name"].(string)
		w.Observe(Reply{r.method, name, result})
	}
	return result, nil
}

// open opens the toolkit at its first use, so that steps can add options before.
func (w *World) open() error {
	if w.opened {
		return nil
	}
	w.opened = true
	_, err := w.receive(w.send("open", map[string]any{"config": w.options}))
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
			return res, &SpecViolation{err}
		}
	}
	return res, nil
}

// A SpecViolation is a result that the spec does not allow.
type SpecViolation struct{ Cause error }

func (v *SpecViolation) Error() string { return "the result breaks the spec: " + v.Cause.Error() }

// succeed makes a call that must not be an error. The toolkit must be open.
func (w *World) succeed(name string, arguments map[string]any) (*Result, error) {
	res, err := w.collect(w.send("call", callParams(name, arguments)))
	if err == nil && res.IsError {
		return nil, fmt.Errorf("%s failed: %.300q", name, res.Output)
	}
	return res, err
}

func isReply(err error) bool {
	var reply *driver.Error
	return errors.As(err, &reply)
}
