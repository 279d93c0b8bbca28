// Package rpc is the JSON-RPC 2.0 that the runner and a driver speak, one
// message a line. It knows the form of messages; package driver has the methods.
//
// Both ends read with a [LineReader]. The runner's end is a [Client], which
// numbers its requests, and matches each reply to one of them. A driver in Go
// uses [ParseRequest], and answers with a [Message].
//
// The Client is strict on purpose (parse.go). Whatever it let pass, a port's
// author would never hear of.
package rpc

import "encoding/json"

// Version is what every message has in its member "jsonrpc".
const Version = "2.0"

// A Message is a request, a reply, or a notification: a request that has no id
// and gets no reply.
type Message struct {
	JSONRPC string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *Error          `json:"error,omitempty"`
}

// An Error is the error of a reply, as [Request.Wait] returns it. A tool's
// failure is not one, but a result.
type Error struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// The codes of errors. JSON-RPC defines all but the last.
const (
	CodeParse          = -32700
	CodeInvalidRequest = -32600
	CodeUnknownMethod  = -32601
	CodeInvalidParams  = -32602
	CodeFailed         = -32000
)

// IDKey gives the same text for two spellings of one id, such as 1 and 1.0.
func IDKey(id json.RawMessage) string {
	var value any
	if err := json.Unmarshal(id, &value); err != nil {
		return string(id)
	}
	key, _ := json.Marshal(value) // it came from JSON
	return string(key)
}
