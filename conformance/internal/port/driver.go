// Package port starts the drivers of a port and lends them to scenarios.
//
// A port is an implementation of the tools, and its driver is the program that
// serves it over the protocol of docs/protocol.md. A scenario borrows a [Driver]
// from a [Pool], sends it requests, and puts it back:
//
//   - pool.go reuses the drivers that still work, and ends the others.
//   - start.go starts a driver's process, and hello.go asks it who it is.
//   - process.go waits for replies. When none comes, it tells a crash, a hang and
//     a breach of the protocol apart.
//   - log.go keeps the end of the driver's stderr for the report.
package port

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/rpc"
)

// ErrNoReply is in the fault of a request that ran out of time.
var ErrNoReply = errors.New("no reply")

// A Driver is a running driver. Its users do not know how it was started.
type Driver interface {
	Connection
	Process
	Log
}

// A Connection carries requests to a driver. It is safe for concurrent use.
type Connection interface {
	// Hello returns the driver's account of itself.
	Hello() driver.Hello

	// Send sends a request, whose params must be plain JSON values. It does not
	// block.
	Send(method string, params map[string]any) *rpc.Request

	// Wait returns the result of a request, or a fault with a kind. After any
	// fault but the driver's own error reply, the driver is no longer usable.
	Wait(ctx context.Context, request *rpc.Request, timeout time.Duration) (json.RawMessage, error)

	// Breach returns how the driver broke the protocol, other than by exiting,
	// or nil.
	Breach() error

	// Usable reports whether the driver runs and has kept to the protocol so far.
	Usable() bool

	// MarkUnusable keeps the driver from being lent out again.
	MarkUnusable()
}

// A Process is a driver as the operating system sees it.
type Process interface {
	// Session returns the id of the driver's session.
	Session() int

	// HasExited reports whether the driver's command or its output has ended.
	HasExited() bool

	// Stop ends the driver's input, gives it time to close its toolkit, and kills
	// whatever is left of its process group.
	Stop()

	// Kill sends SIGKILL to the driver's process group, as a crash would end it.
	Kill()
}

// A Log is what a driver has written to its stderr since it was lent out.
type Log interface {
	// Stderr returns the last 4 KiB, which a report shows.
	Stderr() string

	// WholeLog returns all that is kept, which is the last 16 MiB.
	WholeLog() string

	// ClearLog forgets what has been written so far.
	ClearLog()
}
