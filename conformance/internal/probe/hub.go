package probe

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"os"
	"sync"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// ErrGone means that the probe's process has ended.
var ErrGone error = fault.New(report.Mismatch, "it is gone")

// A Hub is the socket of one scenario, and the probes that have connected.
type Hub struct {
	listener net.Listener
	command  string

	mu      sync.Mutex
	closed  bool
	deafBy  error // why it stopped accepting probes
	conns   []net.Conn
	probes  map[string][]*Probe
	arrival chan struct{}
}

// A Probe is one connected process.
type Probe struct {
	Session int // in which it started

	conn   net.Conn
	done   chan event
	term   chan struct{}
	gone   chan struct{}
	goneAt time.Time
}

// Listen opens a hub at the given path.
func Listen(socket string) (*Hub, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return nil, err
	}
	h := &Hub{
		listener: listener,
		command:  system.Quote(self) + " " + argument + " " + system.Quote(socket),
		probes:   map[string][]*Probe{},
		arrival:  make(chan struct{}),
	}
	go h.accept()
	return h, nil
}

func (h *Hub) accept() {
	for {
		conn, err := h.listener.Accept()
		if err == nil {
			go h.serve(conn)
			continue
		}
		h.mu.Lock()
		h.deafBy = err
		h.mu.Unlock()
		return
	}
}

// Err returns why a hub that is still open cannot hear new probes, or nil.
func (h *Hub) Err() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil
	}
	return h.deafBy
}

// Command returns the shell words that start a probe, but for its name.
func (h *Hub) Command() string { return h.command }

// Close makes every probe exit.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	_ = h.listener.Close()
	for _, conn := range h.conns {
		_ = conn.Close()
	}
}

func (h *Hub) serve(conn net.Conn) {
	defer conn.Close()
	h.mu.Lock()
	h.conns = append(h.conns, conn)
	closed := h.closed
	h.mu.Unlock()
	decoder := json.NewDecoder(conn)
	var first event
	if closed || decoder.Decode(&first) != nil {
		return
	}
	p := &Probe{Session: first.Session, conn: conn, done: make(chan event, 1), term: make(chan struct{}), gone: make(chan struct{})}
	h.mu.Lock()
	h.probes[first.Name] = append(h.probes[first.Name], p)
	close(h.arrival)
	h.arrival = make(chan struct{})
	h.mu.Unlock()

	noteTerm := sync.OnceFunc(func() { close(p.term) })
	for {
		var e event
		switch err := decoder.Decode(&e); {
		case err != nil:
			p.goneAt = time.Now()
			close(p.gone)
			return
		case e.Term:
			noteTerm()
		default:
			p.done <- e
		}
	}
}

// Seen returns the probes of that name that have connected so far.
func (h *Hub) Seen(name string) []*Probe {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.probes[name]
}

// Await returns the first probe of that name, once it has connected.
func (h *Hub) Await(ctx context.Context, name string) (*Probe, error) {
	for {
		h.mu.Lock()
		probes, arrival := h.probes[name], h.arrival
		h.mu.Unlock()
		if len(probes) > 0 {
			return probes[0], nil
		}
		select {
		case <-arrival:
		case <-ctx.Done():
			return nil, fault.New(report.Hang, "the probe %q never connected: the command did not get to start it", name)
		}
	}
}

// Tell gives an order and waits until it is carried out.
func (p *Probe) Tell(ctx context.Context, order Order) error {
	deadline, _ := ctx.Deadline()
	_ = p.conn.SetWriteDeadline(deadline)
	sendErr := json.NewEncoder(p.conn).Encode(order)
	select {
	case e := <-p.done:
		if e.Refused {
			return &system.Lack{What: system.MountNamespaces, Cause: errors.New(e.Error)}
		}
		if e.Error != "" {
			return fault.New(report.Mismatch, "%s", e.Error)
		}
		return nil
	case <-p.gone:
		if order.Do == Exit && sendErr == nil {
			return nil
		}
		return ErrGone
	case <-ctx.Done():
		return fault.New(report.Hang, "it is there but does not answer: it is stopped, or blocked in a write")
	}
}

// Ping returns nil if the probe is alive right now, and [ErrGone] if it is gone.
func (p *Probe) Ping(ctx context.Context) error { return p.Tell(ctx, Order{Do: ping}) }

// AwaitEnd returns when the probe ended, or false if ctx ends first.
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
	select {
	case <-p.term:
		return true
	default:
		return false
	}
}
