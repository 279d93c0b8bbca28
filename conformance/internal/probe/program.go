package probe

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/toolparity/toolparity/conformance/internal/system"
)

const (
	// privateArgument, followed by a socket and a name, makes this binary a probe.
	privateArgument = "__toolparity_probe"

	// exitNoHub is the exit code of a probe that cannot reach its scenario.
	exitNoHub = 70

	maxWaitingOrders = 16
)

// This is an init function because released callers rely on it: a program or
// test binary that calls conformance.Run or conformancetest.Run is started again
// as the probe, and its main function knows nothing of that.
func init() { runIfAsked(os.Args) }

// runIfAsked does not return if args are those of [Hub.Command].
func runIfAsked(args []string) {
	if len(args) != 4 || args[1] != privateArgument {
		return
	}
	socket := args[2]
	name := args[3]
	exitCode := run(socket, name)
	syscall.Exit(exitCode) // os.Exit sleeps under the race detector
}

// A program is the probe's own end of the socket.
type program struct {
	sending sync.Mutex
	conn    net.Conn
}

// run is the probe's main function. It returns the exit code.
func run(socket, name string) int {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		fmt.Fprintln(os.Stderr, "probe:", err)
		return exitNoHub
	}
	p := &program{conn: conn}
	p.send(greeting{Name: name, Session: system.Session()})

	// Orders are carried out apart from the reading, so that a blocked write
	// cannot keep the probe alive.
	orders := make(chan Order, maxWaitingOrders)
	go p.obeyAll(orders)

	decoder := json.NewDecoder(conn)
	for {
		var order Order
		if err := decoder.Decode(&order); err != nil {
			return 0 // the scenario has ended
		}
		if order.Do == Exit {
			return order.Code
		}
		orders <- order
	}
}

func (p *program) send(message any) {
	p.sending.Lock()
	defer p.sending.Unlock()
	_ = json.NewEncoder(p.conn).Encode(message) // a closed socket shows on the reading side
}

func (p *program) obeyAll(orders <-chan Order) {
	for order := range orders {
		err := p.obey(order)
		switch {
		case err == nil:
			p.send(event{Kind: orderDone})
		case order.Do == HideShell && isRefusal(err):
			p.send(event{Kind: mountRefused, Error: err.Error()})
		default:
			p.send(event{Kind: orderFailed, Error: err.Error()})
		}
	}
}

// isRefusal reports whether err means that the system allows no such thing.
func isRefusal(err error) bool {
	return errors.Is(err, os.ErrPermission) ||
		errors.Is(err, errors.ErrUnsupported) ||
		errors.Is(err, syscall.EINVAL)
}

func (p *program) obey(order Order) error {
	switch order.Do {
	case Write:
		_, err := os.Stdout.Write(order.Data)
		return err
	case IgnoreTerm:
		p.reportTerms()
	case NewSession:
		return system.Setsid()
	case HideShell:
		return system.HideShell(order.RunnerNamespace)
	case CloseOutput:
		_ = os.Stderr.Close()
		return os.Stdout.Close()
	}
	return nil
}

// reportTerms makes the probe survive SIGTERM, and tell the hub of each one.
func (p *program) reportTerms() {
	terms := make(chan os.Signal, 1)
	signal.Notify(terms, syscall.SIGTERM)
	go func() {
		for range terms {
			p.send(event{Kind: gotTerm})
		}
	}()
}
