package probe

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// ErrGone means that the probe's process has ended.
var ErrGone error = fault.New(report.Mismatch, "it is gone")

// A Probe is the scenario's handle on one connected process.
type Probe struct {
	Session int // the id of the session in which it started

	conn    net.Conn
	answers chan event    // one for each order
	term    chan struct{} // closed at the first SIGTERM that it reports
	gone    chan struct{} // closed when its socket has closed
	goneAt  time.Time     // set before gone is closed
}

func newProbe(conn net.Conn, session int) *Probe {
	return &Probe{
		Session: session,
		conn:    conn,
		answers: make(chan event, 1),
		term:    make(chan struct{}),
		gone:    make(chan struct{}),
	}
}

// readEvents returns when the probe is gone.
func (p *Probe) readEvents(decoder *json.Decoder) {
	noteTerm := sync.OnceFunc(func() { close(p.term) })
	for {
		var e event
		if err := decoder.Decode(&e); err != nil {
			p.goneAt = time.Now()
			close(p.gone)
			return
		}
		if e.Kind == gotTerm {
			noteTerm()
		} else {
			p.answers <- e
		}
	}
}

// Tell gives an order and waits until it is carried out.
func (p *Probe) Tell(ctx context.Context, order Order) error {
	deadline, _ := ctx.Deadline()
	_ = p.conn.SetWriteDeadline(deadline)
	sendErr := json.NewEncoder(p.conn).Encode(order)

	select {
	case answer := <-p.answers:
		return answer.err()
	case <-p.gone:
		if order.Do == Exit && sendErr == nil {
			return nil // it has gone as it was told to
		}
		return ErrGone
	case <-ctx.Done():
		return fault.New(report.Hang, "it is there but does not answer: it is stopped, or blocked in a write")
	}
}

// err returns nil for an order that was carried out.
func (e event) err() error {
	switch e.Kind {
	case orderDone:
		return nil
	case mountRefused:
		return &system.Lack{What: system.MountNamespaces, Cause: errors.New(e.Error)}
	default:
		return fault.New(report.Mismatch, "%s", e.Error)
	}
}

// Ping returns nil if the probe is alive right now, and [ErrGone] if it is gone.
func (p *Probe) Ping(ctx context.Context) error { return p.Tell(ctx, Order{Do: ping}) }

// AwaitEnd returns the time at which the probe ended, or false if ctx ends first.
func (p *Probe) AwaitEnd(ctx context.Context) (time.Time, bool) {
	select {
	case <-p.gone:
		return p.goneAt, true
	case <-ctx.Done():
		return time.Time{}, false
	}
}

// AwaitTerm reports whether a probe that ignores SIGTERM gets or has got one.
func (p *Probe) AwaitTerm(ctx context.Context) bool {
	select {
	case <-p.term:
	case <-p.gone:
	case <-ctx.Done():
	}
	// Look again, because a select picks any of the cases that are ready.
	select {
	case <-p.term:
		return true
	default:
		return false
	}
}
