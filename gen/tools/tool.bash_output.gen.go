// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// BashOutputName is the name of the bash_output tool.
const BashOutputName = "bash_output"

// BashOutputArgs holds the arguments of bash_output.
type BashOutputArgs struct {
	// The id that bash returned, such as bg1.
	ID string `json:"id"`
	// Wait up to this many milliseconds for new output, or for the end of the
	// job. The tool takes it only if [Switches.Wait] is set.
	Wait *int `json:"wait,omitzero"`
	// Keep waiting until the unread output matches this regular expression.
	// Without wait, the time allowed is bash's default timeout. The tool takes it
	// only if [Switches.Wait] is set.
	Until *string `json:"until,omitzero"`
}

func decodeBashOutputArgs(value any, path string, on Switches) (v BashOutputArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Required(o, "id", decode.String)
	if on.Wait {
		v.Wait = decode.Optional(o, "wait", decode.Number(-decode.Unbounded, 600000))
	}
	if on.Wait {
		v.Until = decode.Optional(o, "until", decode.String)
	}
	o.RefuseRest()
	return v, o.Fault()
}

func (v BashOutputArgs) encode() map[string]any {
	m := map[string]any{}
	m["id"] = v.ID
	if v.Wait != nil {
		m["wait"] = *v.Wait
	}
	if v.Until != nil {
		m["until"] = *v.Until
	}
	return m
}

// BashOutputMetadata is what a result of bash_output tells the host.
type BashOutputMetadata struct {
	// The job's id.
	ID *string `json:"id,omitzero"`
	// Whether the job runs, was stopped by kill_shell or the registry, or ended
	// by itself.
	Status *ShellStatus `json:"status,omitzero"`
	// The exit code, only when the status is exited; -1 when a signal from
	// elsewhere ended the shell.
	ExitCode *int `json:"exitCode,omitzero"`
	// How many bytes of output were dropped to stay within maxOutputBytes. Absent
	// when none were.
	DroppedBytes *int `json:"droppedBytes,omitzero"`
	// After a wait: whether until matched the output.
	Matched *bool `json:"matched,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeBashOutputMetadata(value any, path string) (v BashOutputMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Optional(o, "id", decode.String)
	v.Status = decode.Optional(o, "status", decodeShellStatus)
	v.ExitCode = decode.Optional(o, "exitCode", decode.Integer(-decode.Unbounded, decode.Unbounded))
	v.DroppedBytes = decode.Optional(o, "droppedBytes", decode.Integer(1, decode.Unbounded))
	v.Matched = decode.Optional(o, "matched", decode.Bool)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v BashOutputMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.ID != nil {
		m["id"] = *v.ID
	}
	if v.Status != nil {
		m["status"] = encodeEnum[ShellStatus](*v.Status)
	}
	if v.ExitCode != nil {
		m["exitCode"] = *v.ExitCode
	}
	if v.DroppedBytes != nil {
		m["droppedBytes"] = *v.DroppedBytes
	}
	if v.Matched != nil {
		m["matched"] = *v.Matched
	}
	return m
}

// BashOutputResult is a result of bash_output.
type BashOutputResult = tool.Output[BashOutputMetadata]

// BashOutputHandler implements the bash_output tool, which is described to a
// model as follows.
//
// Return what a background shell has printed since the last read, and whether
// it still runs.
type BashOutputHandler interface {
	// BashOutput is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	BashOutput(ctx context.Context, in BashOutputArgs) (BashOutputResult, error)
}

// NewBashOutput returns the bash_output tool, which checks its arguments and
// then calls h.
func NewBashOutput(h BashOutputHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (BashOutputArgs, error) {
		in, fault := decodeBashOutputArgs(args, "", on)
		return in, refusal(BashOutputName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Return what a background shell has printed since the last read, and whether it still runs.",
		Hints:       tool.Hints{ReadOnly: true},
		InputSchema: inputSchema(schemaOfBashOutput, map[string]bool{
			"until": on.Wait,
			"wait":  on.Wait,
		}),
		Name:   BashOutputName,
		Run:    runFunc(BashOutputName, parse, h.BashOutput),
		Source: tool.SourceBuiltin,
	}
}

const schemaOfBashOutput = `{
	"additionalProperties": false,
	"properties": {
		"id": {
			"description": "The id that bash returned, such as bg1.",
			"type": "string"
		},
		"until": {
			"description": "Keep waiting until the unread output matches this regular expression. Without wait, the time allowed is bash's default timeout.",
			"type": "string"
		},
		"wait": {
			"description": "Wait up to this many milliseconds for new output, or for the end of the job.",
			"maximum": 600000,
			"type": "number"
		}
	},
	"required": [
		"id"
	],
	"type": "object"
}`

// CallBashOutput calls the bash_output tool of tk. If the tool fails, the
// result has IsError set. An error means that tk has no such tool, or that
// the result's metadata does not fit the spec.
func CallBashOutput(ctx context.Context, tk *tool.Toolkit, in BashOutputArgs) (BashOutputResult, error) {
	return call(ctx, tk, BashOutputName, in, decodeBashOutputMetadata)
}

// BashOutputRead returns a successful result of bash_output with this text:
//
//	"{output}\n[status: {status}]"
//
// The new output and the status.
func BashOutputRead(output string, status string) BashOutputResult {
	return BashOutputResult{Text: output + "\n[status: " + status + "]"}
}

// BashOutputUnknownID returns an error result of bash_output with this text:
//
//	"bash_output: no background shell \"{id}\""
//
// The registry has no such job.
func BashOutputUnknownID(id string) BashOutputResult {
	return BashOutputResult{
		IsError: true,
		Text:    "bash_output: no background shell \"" + id + "\"",
	}
}

// BashOutputRunningText returns this part of an output:
//
//	"running"
//
// The status of a job that has not ended.
func BashOutputRunningText() string {
	return "running"
}

// BashOutputKilledText returns this part of an output:
//
//	"killed"
//
// The status of a job that kill_shell or the registry stopped.
func BashOutputKilledText() string {
	return "killed"
}

// BashOutputExitedText returns this part of an output:
//
//	"exited with code {code}"
//
// The status of a job that ended by itself.
func BashOutputExitedText(code int) string {
	return "exited with code " + strconv.Itoa(code)
}
