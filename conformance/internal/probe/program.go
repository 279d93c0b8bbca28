// Package probe lets a scenario watch and steer a process that the port under
// test has started.
//
// The probe is this same binary. It connects to a socket of the scenario, does
// as it is told, and exits when the socket closes, so a faulty port leaks
// nothing. A probe that answers is alive and one whose socket ends is gone;
// unlike kill -0, that is not fooled by zombies or reused ids.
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

const argument = "__toolparity_probe"

// Any binary that can run the suite is a probe too, a test binary included,
// with no help from its main function.
func init() {
	if len(os.Args) == 4 && os.Args[1] == argument {
		syscall.Exit(run(os.Args[2], os.Args[3])) // os.Exit sleeps under the race detector
	}
}

// An Order tells a probe what to do.
type Order struct {
	Do   Action
	Data []byte `json:",omitempty"`
	Code int    `json:",omitempty"`
}

// An Action is the kind of an order.
type Action string

// The actions.
const (
	ping        Action = "ping"
	Write       Action = "write"
	Exit        Action = "exit"
	IgnoreTerm  Action = "ignore"
	NewSession  Action = "setsid"
	CloseOutput Action = "close"
	HideShell   Action = "hide" // Data names the runner's mount namespace
)

type event struct {
	Name    string `json:",omitempty"` // in the first
	Session int    `json:",omitempty"` // likewise
	Term    bool   `json:",omitempty"` // it got a SIGTERM; otherwise an order is done
	Error   string `json:",omitempty"`
	Refused bool   `json:",omitempty"` // the error is that the system allows no such mount
}

func run(socket, name string) int {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		fmt.Fprintln(os.Stderr, "probe:", err)
		return 70
	}
	var mu sync.Mutex
	send := func(e event) {
		mu.Lock()
		defer mu.Unlock()
		_ = json.NewEncoder(conn).Encode(e) // a closed socket shows on the reading side
	}
	send(event{Name: name, Session: system.Session()})

	// Orders run apart from the reading, so a blocked write cannot keep it alive.
	orders := make(chan Order, 16)
	go func() {
		for order := range orders {
			var done event
			if err := obey(order, send); err != nil {
				done.Error = err.Error()
				done.Refused = order.Do == HideShell && isRefusal(err)
			}
			send(done)
		}
	}()
	for decoder := json.NewDecoder(conn); ; {
		var order Order
		if decoder.Decode(&order) != nil {
			return 0
		}
		if order.Do == Exit {
			return order.Code
		}
		orders <- order
	}
}

func isRefusal(err error) bool {
	return errors.Is(err, os.ErrPermission) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL)
}

func obey(order Order, send func(event)) error {
	switch order.Do {
	case Write:
		_, err := os.Stdout.Write(order.Data)
		return err
	case IgnoreTerm:
		terms := make(chan os.Signal, 1)
		signal.Notify(terms, syscall.SIGTERM)
		go func() {
			for range terms {
				send(event{Term: true})
			}
		}()
	case NewSession:
		return system.Setsid()
	case HideShell:
		return system.HideShell(string(order.Data))
	case CloseOutput:
		_ = os.Stderr.Close()
		return os.Stdout.Close()
	}
	return nil
}
