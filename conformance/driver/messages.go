package driver

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"regexp"
	"unicode/utf8"
)

var (
	errNoJSON  = errors.New("the driver printed a line that is not JSON (stdout is for the protocol; log to stderr)")
	errNoUTF8  = errors.New("the driver printed a line that is not valid UTF-8")
	errNoReply = errors.New(`the driver printed a line that is no JSON-RPC reply, with "jsonrpc", "id" and one of "result" and "error" (stdout is for the protocol; log to stderr)`)
	errNoError = errors.New(`the driver replied with an error that lacks the integer "code" or the string "message"`)
)

func parseReply(line []byte) (reply message, err error) {
	var fields members
	err = json.Unmarshal(line, &fields)
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return reply, errNoJSON
	}
	// Decoding would mend these silently, and so hide the fault.
	if !utf8.Valid(line) || hasLoneSurrogate(line) {
		return reply, errNoUTF8
	}
	reply.JSONRPC, _ = fields.text("jsonrpc")
	reply.ID, reply.Result = fields["id"], fields["result"]
	failed := fields["error"] != nil && string(fields["error"]) != "null"
	succeeded := reply.Result != nil
	if reply.JSONRPC != "2.0" || reply.ID == nil || failed == succeeded {
		return reply, errNoReply
	}
	if failed {
		reply.Error, err = parseError(fields["error"])
	}
	return reply, err
}

func parseError(data json.RawMessage) (*Error, error) {
	var fields map[string]any
	_ = json.Unmarshal(data, &fields) // anything but an object leaves no fields
	code, hasCode := fields["code"].(float64)
	text, hasText := fields["message"].(string)
	if !hasCode || code != math.Trunc(code) || !hasText {
		return nil, errNoError
	}
	return &Error{int(code), text}, nil
}

var escapes = regexp.MustCompile(`(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|\\ud[89a-f]..`)

func hasLoneSurrogate(line []byte) bool {
	if !bytes.Contains(line, []byte(`\ud`)) && !bytes.Contains(line, []byte(`\uD`)) {
		return false
	}
	for _, escape := range escapes.FindAll(line, -1) {
		if len(escape) == len(`\ud800`) {
			return true
		}
	}
	return false
}

// parseRequest returns the error to reply with if line is no request. Without
// an id, it is a notification.
func parseRequest(line []byte) (request message, refusal *Error) {
	var fields members
	err := json.Unmarshal(line, &fields)
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return request, &Error{codeParse, "not JSON: " + err.Error()}
	}
	var hasMethod bool
	request.JSONRPC, _ = fields.text("jsonrpc")
	request.Method, hasMethod = fields.text("method")
	request.ID, request.Params = fields["id"], fields["params"]
	if request.JSONRPC != "2.0" || !hasMethod || !isValidID(request.ID) {
		return request, &Error{codeInvalidRequest, "not a JSON-RPC 2.0 request"}
	}
	return request, nil
}

func isValidID(id json.RawMessage) bool {
	var value any
	_ = json.Unmarshal(id, &value) // a missing id stays nil
	switch value.(type) {
	case nil, string, float64:
		return true
	}
	return false
}
