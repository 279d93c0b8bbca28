// Package driver lets a port that is written in Go be tested by the conformance
// suite. It speaks the protocol between the runner and a port: JSON-RPC 2.0, one
// message a line. docs/protocol.md is its manual.
//
// Describe the port in a [Port], and call [Serve] with stdin and stdout. For each
// scenario, the runner sends "open", and Serve gets a [Session] from Port.Open.
// The requests that follow go to that session, each in a goroutine of its own,
// until "close" cancels them and closes the session.
package driver

import "github.com/toolparity/toolparity/conformance/internal/rpc"

// Protocol is the version of the protocol.
const Protocol = 1

// Hello is what a driver says of itself, in reply to the first request.
type Hello struct {
	Protocol     int      `json:"protocol"`
	Name         string   `json:"name"`
	Version      string   `json:"version"`
	Capabilities []string `json:"capabilities"`
}

// An Error is a JSON-RPC error. A tool's failure is not one, but a result.
type Error struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

const codeInvalidParams = rpc.CodeInvalidParams
