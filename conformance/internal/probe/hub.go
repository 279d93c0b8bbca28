package probe

import (
	"context"
	"encoding/json"
	"net"
	"os"
	"sync"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// A Hub is the socket of one scenario, and the probes that have connected.
type Hub struct {
	listener net.Listener
	command  string

	mu        sync.Mutex
	closed    bool
	acceptErr error // why it stopped accepting probes
	conns     []net.Conn
	probes    map[string][]*Probe // by name, in the order of their arrival
	arrival   chan struct{}       // closed and replaced when a probe arrives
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
		command:  system.Quote(self) + " " + privateArgument + " " + system.Quote(socket),
		probes:   map[string][]*Probe{},
		arrival:  make(chan struct{}),
	}
	go h.acceptAll()
	return h, nil
}

// Command returns the shell command that starts a probe, once a name is added.
func (h *Hub) Command() string { return h.command }

// Err returns why a hub that is still open cannot accept new probes, or nil.
func (h *Hub) Err() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil
	}
	return h.acceptErr
}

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
		probes := h.probes[name]
		arrival := h.arrival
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

func (h *Hub) acceptAll() {
	for {
		conn, err := h.listener.Accept()
		if err != nil {
			h.mu.Lock()
			h.acceptErr = err
			h.mu.Unlock()
			return
		}
		go h.serve(conn)
	}
}

// serve follows one probe from its greeting to its end.
func (h *Hub) serve(conn net.Conn) {
	defer conn.Close()

	h.mu.Lock()
	h.conns = append(h.conns, conn)
	cameTooLate := h.closed
	h.mu.Unlock()
	if cameTooLate {
		return
	}

	decoder := json.NewDecoder(conn)
	var hello greeting
	if err := decoder.Decode(&hello); err != nil {
		return
	}
	p := newProbe(conn, hello.Session)
	h.add(hello.Name, p)
	p.readEvents(decoder)
}

// add wakes everybody who waits for a probe.
func (h *Hub) add(name string, p *Probe) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.probes[name] = append(h.probes[name], p)
	close(h.arrival)
	h.arrival = make(chan struct{})
}
