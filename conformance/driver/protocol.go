// Package driver speaks the protocol between the conformance runner and a
// port: JSON-RPC 2.0, one message a line. docs/protocol.md is its manual.
//
// A port written in Go implements [Port] and calls [Serve]. A [Client] is the
// runner's end.
package driver

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
)

// Protocol is the version of the protocol.
const Protocol = 1

// Hello is a driver's account of itself.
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

const (
	codeParse          = -32700
	codeInvalidRequest = -32600
	codeUnknownMethod  = -32601
	codeInvalidParams  = -32602
	codeFailed         = -32000
)

type message struct {
	JSONRPC string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *Error          `json:"error,omitempty"`
}

// members holds an object by its exact names. Decoding into a struct would
// also take "Id" for "id", which JSON-RPC does not.
type members map[string]json.RawMessage

// text returns a member, and whether it is a string.
func (m members) text(name string) (string, bool) {
	var text *string
	if json.Unmarshal(m[name], &text) != nil || text == nil {
		return "", false
	}
	return *text, true
}

// idKey gives the same text for two spellings of one id, such as 1 and 1.0.
func idKey(id json.RawMessage) string {
	var value any
	if json.Unmarshal(id, &value) != nil {
		return string(id)
	}
	key, _ := json.Marshal(value) // it came from JSON
	return string(key)
}

var errLineTooLong = errors.New("a line is too long")

// readLine returns the next line, also a last one without a newline.
func readLine(r *bufio.Reader, limit int) ([]byte, error) {
	var line []byte
	for {
		part, err := r.ReadSlice('\n')
		if line = append(line, part...); len(line) > limit {
			return nil, fmt.Errorf("%w: no newline in %d MiB, starting with %.80q", errLineTooLong, limit>>20, line)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if len(line) > 0 {
			return line, nil
		}
		return nil, err
	}
}
