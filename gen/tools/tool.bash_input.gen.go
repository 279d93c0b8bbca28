// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// BashInputName is the name of the bash_input tool.
const BashInputName = "bash_input"

// BashInputArgs holds the arguments of bash_input.
type BashInputArgs struct {
	// The id that bash returned, such as bg1.
	ID string `json:"id"`
	// What to write. End it with a newline to send a line.
	Text string `json:"text"`
	// Close stdin afterwards, so that the command reads end of file.
	Close *bool `json:"close,omitzero"`
}

func decodeBashInputArgs(value any, path string, on Switches) (v BashInputArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Required(o, "id", decode.String)
	v.Text = decode.Required(o, "text", decode.String)
	v.Close = decode.Optional(o, "close", decode.Bool)
	o.RefuseRest()
	return v, o.Fault()
}

func (v BashInputArgs) encode() map[string]any {
	m := map[string]any{}
	m["id"] = v.ID
	m["text"] = v.Text
	if v.Close != nil {
		m["close"] = *v.Close
	}
	return m
}

// BashInputMetadata is what a result of bash_input tells the host.
type BashInputMetadata struct {
	// The job's id.
	ID *string `json:"id,omitzero"`
	// How many bytes were written.
	Bytes *int `json:"bytes,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeBashInputMetadata(value any, path string) (v BashInputMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Optional(o, "id", decode.String)
	v.Bytes = decode.Optional(o, "bytes", decode.Integer(0, decode.Unbounded))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v BashInputMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.ID != nil {
		m["id"] = *v.ID
	}
	if v.Bytes != nil {
		m["bytes"] = *v.Bytes
	}
	return m
}

// BashInputResult is a result of bash_input.
type BashInputResult = tool.Output[BashInputMetadata]

// BashInputHandler implements the bash_input tool, which is described to a
// model as follows.
//
// Write to the stdin of a background shell that was started with keep_stdin.
type BashInputHandler interface {
	// BashInput is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	BashInput(ctx context.Context, in BashInputArgs) (BashInputResult, error)
}

// NewBashInput returns the bash_input tool, which checks its arguments and
// then calls h.
func NewBashInput(h BashInputHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (BashInputArgs, error) {
		in, fault := decodeBashInputArgs(args, "", on)
		return in, refusal(BashInputName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Write to the stdin of a background shell that was started with keep_stdin.",
		Hints: tool.Hints{
			Destructive: true,
			OpenWorld:   true,
		},
		InputSchema: inputSchema(schemaOfBashInput, map[string]bool{}),
		Name:        BashInputName,
		Run:         runFunc(BashInputName, parse, h.BashInput),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfBashInput = `{
	"additionalProperties": false,
	"properties": {
		"close": {
			"description": "Close stdin afterwards, so that the command reads end of file.",
			"type": "boolean"
		},
		"id": {
			"description": "The id that bash returned, such as bg1.",
			"type": "string"
		},
		"text": {
			"description": "What to write. End it with a newline to send a line.",
			"type": "string"
		}
	},
	"required": [
		"id",
		"text"
	],
	"type": "object"
}`

// CallBashInput calls the bash_input tool of tk. If the tool fails, the
// result has IsError set. An error means that tk has no such tool, or that
// the result's metadata does not fit the spec.
func CallBashInput(ctx context.Context, tk *tool.Toolkit, in BashInputArgs) (BashInputResult, error) {
	return call(ctx, tk, BashInputName, in, decodeBashInputMetadata)
}

// BashInputWrote returns a successful result of bash_input with this text:
//
//	"Wrote {bytes} bytes to background shell {id}"
//
// The text was written.
func BashInputWrote(bytes int, id string) BashInputResult {
	return BashInputResult{Text: "Wrote " + strconv.Itoa(bytes) + " bytes to background shell " + id}
}

// BashInputWroteAndClosed returns a successful result of bash_input with this
// text:
//
//	"Wrote {bytes} bytes to background shell {id} and closed its stdin"
//
// The text was written and stdin closed.
func BashInputWroteAndClosed(bytes int, id string) BashInputResult {
	return BashInputResult{Text: "Wrote " + strconv.Itoa(bytes) + " bytes to background shell " + id + " and closed its stdin"}
}

// BashInputUnknownID returns an error result of bash_input with this text:
//
//	"bash_input: no background shell \"{id}\""
//
// The registry has no such job.
func BashInputUnknownID(id string) BashInputResult {
	return BashInputResult{
		IsError: true,
		Text:    "bash_input: no background shell \"" + id + "\"",
	}
}

// BashInputNoStdin returns an error result of bash_input with this text:
//
//	"bash_input: background shell {id} has no open stdin; it needs keep_stdin and must still be running"
//
// The job was started without keep_stdin, has ended, or its stdin is closed.
func BashInputNoStdin(id string) BashInputResult {
	return BashInputResult{
		IsError: true,
		Text:    "bash_input: background shell " + id + " has no open stdin; it needs keep_stdin and must still be running",
	}
}

// BashInputNotReading returns an error result of bash_input with this text:
//
//	"bash_input: background shell {id} is not reading its stdin; {bytes} bytes were written"
//
// The job took nothing for two seconds.
func BashInputNotReading(id string, bytes int) BashInputResult {
	return BashInputResult{
		IsError: true,
		Text:    "bash_input: background shell " + id + " is not reading its stdin; " + strconv.Itoa(bytes) + " bytes were written",
	}
}
