package steps

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/rpc"
	"github.com/toolparity/toolparity/conformance/report"
)

// A request has been sent to the driver.
type request struct {
	method string
	params object
	sent   *rpc.Request
	began  time.Time
	record *exchange // in the transcript
}

// tool returns the name of the tool, if the request is a call.
func (r *request) tool() string { return asString(r.params["name"]) }

// subject names the request in a message.
func (r *request) subject() string {
	if r.method == "call" {
		return "the call of " + r.tool()
	}
	return r.method
}

// A timing is that of the latest request that "the call took" can refer to.
type timing struct {
	began time.Time // zero until there is such a request
	took  time.Duration
}

func timingSince(began time.Time) timing {
	return timing{began: began, took: time.Since(began)}
}

// open opens the toolkit at its first use, so that steps can add options before.
func (w *World) open() error {
	if w.opened {
		return nil
	}
	w.opened = true
	config := maps.Clone(object(w.options)) // the transcript must not see later changes
	_, err := w.receive(w.send("open", object{"config": config}))
	return err
}

// closeToolkit closes the toolkit. The next request opens a new one.
func (w *World) closeToolkit() error {
	err := w.askTimed("close", nil)
	w.opened = false
	return err
}

// ask makes a request of the open toolkit, and waits for its result.
func (w *World) ask(method string, params object) (object, error) {
	if err := w.open(); err != nil {
		return nil, err
	}
	return w.receive(w.send(method, params))
}

// askTimed is ask for a request that "the call took" then refers to.
func (w *World) askTimed(method string, params object) error {
	if err := w.open(); err != nil {
		return err
	}
	r := w.send(method, params)
	_, err := w.receive(r)
	w.timing = timingSince(r.began)
	return err
}

// send does not wait for the reply. It is safe for concurrent use.
func (w *World) send(method string, params object) *request {
	r := &request{method: method, params: params, began: time.Now()}
	r.sent = w.driver.Send(method, params)
	r.record = w.transcript.addRequest(method, params)
	return r
}

// receive waits for a reply, and checks it against the protocol. A result that
// breaks the protocol comes back with the error. It is safe for concurrent use.
func (w *World) receive(r *request) (object, error) {
	result, err := w.awaitReply(r)
	if err == nil && w.config.Observe != nil {
		w.config.Observe(Reply{Method: r.method, Tool: r.tool(), Result: result})
	}
	if result != nil {
		w.transcript.setReply(r.record, ShowJSON(result, maxRecordedCharacters))
	} else {
		w.transcript.setReply(r.record, fmt.Sprint("error: ", err))
	}
	return result, err
}

func (w *World) awaitReply(r *request) (object, error) {
	raw, err := w.driver.Wait(w.ctx, r.sent, w.timeout())
	if err != nil {
		return nil, w.explain(r, err)
	}
	var result any
	err = json.Unmarshal(raw, &result)
	if err == nil {
		err = w.spec.CheckProtocol(r.method+"Result", result)
	}
	if err != nil {
		return asObject(result), fault.New(report.Breach, "the reply to %s breaks the protocol: %w", r.method, err)
	}
	return asObject(result), nil
}

// explain adds the request to the fault that came in place of its result.
func (w *World) explain(r *request, err error) error {
	cause := fault.Of(err)
	seen := r.subject() + ": " + cause.Seen
	if cause.Kind != report.Hang {
		return fault.New(cause.Kind, "%s: %w", r.subject(), err).SeenAs(seen)
	}
	w.driverHung.Store(true)
	return fault.New(report.Hang, "%s: %w; %s", r.subject(), err, w.whoHangs(r)).SeenAs(seen)
}

// whoHangs tells a driver that is stuck from a tool that is, by asking the driver
// for its tools.
func (w *World) whoHangs(unanswered *request) string {
	const (
		driverHangs = "the driver has stopped answering"
		portHangs   = "the driver still answers, so it is the port that hangs"
	)
	if unanswered.method == "tools" {
		return driverHangs // that has just been asked
	}
	patience := min(time.Second, w.timeout())
	_, err := w.driver.Wait(w.ctx, w.driver.Send("tools", nil), patience)
	if err == nil || isErrorReply(err) {
		return portHangs
	}
	return driverHangs
}

// isErrorReply reports whether the driver has answered, but with an error in
// place of a result.
func isErrorReply(err error) bool {
	_, ok := errors.AsType[*rpc.Error](err)
	return ok
}
