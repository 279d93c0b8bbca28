package rpc

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"regexp"
	"unicode/utf8"
)

var (
	errNotJSON  = errors.New("the driver printed a line that is not JSON (stdout is for the protocol; log to stderr)")
	errNotUTF8  = errors.New("the driver printed a line that is not valid UTF-8")
	errNotReply = errors.New(`the driver printed a line that is no JSON-RPC reply, ` +
		`with "jsonrpc", "id" and one of "result" and "error" (stdout is for the protocol; log to stderr)`)
	errBadError = errors.New(`the driver replied with an error that lacks the integer "code" or the string "message"`)
)

// members holds an object by its exact names. Decoding into a struct would
// also take "Id" for "id", which JSON-RPC does not.
type members map[string]json.RawMessage

// parseMembers fails only if line is not JSON. Any JSON but an object has no members.
func parseMembers(line []byte) (members, error) {
	var m members
	err := json.Unmarshal(line, &m)
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return nil, err
	}
	return m, nil
}

// text returns a member, and whether it is a string.
func (m members) text(name string) (string, bool) {
	var text *string // stays nil for null
	if err := json.Unmarshal(m[name], &text); err != nil || text == nil {
		return "", false
	}
	return *text, true
}

func (m members) hasRightVersion() bool {
	version, _ := m.text("jsonrpc")
	return version == Version
}

// ParseRequest reads a request or a notification. If line is neither, it returns
// the error to reply with.
func ParseRequest(line []byte) (Message, *Error) {
	m, err := parseMembers(line)
	if err != nil {
		return Message{}, &Error{Code: CodeParse, Message: "not JSON: " + err.Error()}
	}
	method, hasMethod := m.text("method")
	if !m.hasRightVersion() || !hasMethod || !isValidID(m["id"]) {
		return Message{}, &Error{Code: CodeInvalidRequest, Message: "not a JSON-RPC 2.0 request"}
	}
	return Message{JSONRPC: Version, ID: m["id"], Method: method, Params: m["params"]}, nil
}

// isValidID is true for a string, a number, null, and an id that is left out.
func isValidID(id json.RawMessage) bool {
	var value any
	_ = json.Unmarshal(id, &value) // a missing id stays nil
	switch value.(type) {
	case nil, string, float64:
		return true
	}
	return false
}

func parseReply(line []byte) (Message, error) {
	m, err := parseMembers(line)
	if err != nil {
		return Message{}, errNotJSON
	}
	// Decoding would turn these into U+FFFD, and so hide the fault.
	if !utf8.Valid(line) || hasLoneSurrogate(line) {
		return Message{}, errNotUTF8
	}
	if !m.hasRightVersion() || m["id"] == nil {
		return Message{}, errNotReply
	}

	reply := Message{JSONRPC: Version, ID: m["id"], Result: m["result"]}
	hasResult := m["result"] != nil
	hasError := m["error"] != nil && string(m["error"]) != "null"
	if hasResult == hasError {
		return Message{}, errNotReply
	}
	if hasResult {
		return reply, nil
	}
	reply.Error, err = parseError(m["error"])
	return reply, err
}

func parseError(data json.RawMessage) (*Error, error) {
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // anything but an object leaves no fields
	code, isNumber := fields["code"].(float64)
	hasCode := isNumber && code == math.Trunc(code)
	message, hasMessage := fields["message"].(string)
	if !hasCode || !hasMessage {
		return nil, errBadError
	}
	return &Error{Code: int(code), Message: message}, nil
}

// surrogateEscape finds the escapes of UTF-16 surrogates, which are valid only
// in pairs. The first alternative that matches wins.
var surrogateEscape = regexp.MustCompile(`(?i)` +
	`\\\\` + // an escaped backslash, after which "u" is a plain letter
	`|\\ud[89ab]..\\ud[c-f]..` + // a pair
	`|\\ud[89a-f]..`) // half of a pair

func hasLoneSurrogate(line []byte) bool {
	// This spares nearly every line the slower search.
	if !bytes.Contains(line, []byte(`\ud`)) && !bytes.Contains(line, []byte(`\uD`)) {
		return false
	}
	const halfLength = len(`\ud800`)
	for _, escape := range surrogateEscape.FindAll(line, -1) {
		if len(escape) == halfLength {
			return true
		}
	}
	return false
}
