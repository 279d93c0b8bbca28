// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// BashName is the name of the bash tool.
const BashName = "bash"

// BashArgs holds the arguments of bash.
type BashArgs struct {
	// The command, as you would type it in a shell.
	Command string `json:"command"`
	// The folder to run it in. Without it: the base folder.
	Workdir *string `json:"workdir,omitzero"`
	// How many milliseconds to wait for it.
	Timeout *int `json:"timeout,omitzero"`
	// A few words on what the command does, for the person watching.
	Description *string `json:"description,omitzero"`
	// Return at once with an id, and leave the command running. Read it with
	// bash_output, stop it with kill_shell. Only with the background switch.
	RunInBackground *bool `json:"run_in_background,omitzero"`
	// Keep the stdin of a background command open, to write to it with
	// bash_input. Only with the stdin switch.
	KeepStdin *bool `json:"keep_stdin,omitzero"`
}

// TimeoutOrDefault returns Timeout, or 60000 if it is absent.
func (v BashArgs) TimeoutOrDefault() int {
	if v.Timeout == nil {
		return 60000
	}
	return *v.Timeout
}

func decodeBashArgs(value any, path string, on Switches) (v BashArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Command = decode.Required(o, "command", decode.NonEmptyString)
	v.Workdir = decode.Optional(o, "workdir", decode.String)
	v.Timeout = decode.Optional(o, "timeout", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.Description = decode.Optional(o, "description", decode.String)
	if on.Background {
		v.RunInBackground = decode.Optional(o, "run_in_background", decode.Bool)
	}
	if on.Stdin {
		v.KeepStdin = decode.Optional(o, "keep_stdin", decode.Bool)
	}
	o.RefuseRest()
	return v, o.Fault()
}

func (v BashArgs) encode() map[string]any {
	m := map[string]any{}
	m["command"] = v.Command
	if v.Workdir != nil {
		m["workdir"] = *v.Workdir
	}
	if v.Timeout != nil {
		m["timeout"] = *v.Timeout
	}
	if v.Description != nil {
		m["description"] = *v.Description
	}
	if v.RunInBackground != nil {
		m["run_in_background"] = *v.RunInBackground
	}
	if v.KeepStdin != nil {
		m["keep_stdin"] = *v.KeepStdin
	}
	return m
}

// BashMetadata is what a result of bash tells the host.
type BashMetadata struct {
	// The interpreter's arguments, joined by spaces. Every result has it.
	Shell *string `json:"shell,omitzero"`
	// The exit code, when the command ended by itself; -1 when a signal ended it.
	ExitCode *int `json:"exitCode,omitzero"`
	// True after a timeout, false after a cancellation, otherwise absent.
	TimedOut *bool `json:"timedOut,omitzero"`
	// True when the command's processes were stopped.
	KilledTree *bool `json:"killedTree,omitzero"`
	// The id of the background job.
	BackgroundID *string `json:"backgroundId,omitzero"`
	// How many bytes of output were dropped to stay within maxOutputBytes. Absent
	// when none were.
	DroppedBytes *int `json:"droppedBytes,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeBashMetadata(value any, path string) (v BashMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Shell = decode.Optional(o, "shell", decode.String)
	v.ExitCode = decode.Optional(o, "exitCode", decode.Integer(-decode.Unbounded, decode.Unbounded))
	v.TimedOut = decode.Optional(o, "timedOut", decode.Bool)
	v.KilledTree = decode.Optional(o, "killedTree", decode.Bool)
	v.BackgroundID = decode.Optional(o, "backgroundId", decode.String)
	v.DroppedBytes = decode.Optional(o, "droppedBytes", decode.Integer(1, decode.Unbounded))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v BashMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Shell != nil {
		m["shell"] = *v.Shell
	}
	if v.ExitCode != nil {
		m["exitCode"] = *v.ExitCode
	}
	if v.TimedOut != nil {
		m["timedOut"] = *v.TimedOut
	}
	if v.KilledTree != nil {
		m["killedTree"] = *v.KilledTree
	}
	if v.BackgroundID != nil {
		m["backgroundId"] = *v.BackgroundID
	}
	if v.DroppedBytes != nil {
		m["droppedBytes"] = *v.DroppedBytes
	}
	return m
}

// BashResult is a result of bash.
type BashResult = tool.Output[BashMetadata]

// BashHandler implements bash: Run a shell command. Returns stdout and stderr
// as one stream; an exit code other than 0 is an error. Stdin is empty and
// there is no terminal.
type BashHandler interface {
	// Bash gets arguments that fit the schema. An error becomes an error result.
	Bash(ctx context.Context, in BashArgs) (BashResult, error)
}

// NewBash returns the bash tool, which checks its arguments and then calls h.
func NewBash(h BashHandler, on Switches) tool.Tool {
	check := func(args map[string]any) (BashArgs, error) {
		in, fault := decodeBashArgs(args, "", on)
		return in, refusal(BashName, fault)
	}
	return tool.Tool{
		Description: "Run a shell command. Returns stdout and stderr as one stream; an exit code other than 0 is an error. Stdin is empty and there is no terminal.",
		Hints: tool.Hints{
			Destructive: true,
			OpenWorld:   true,
		},
		InputSchema: schema(schemaOfBash, map[string]bool{
			"keep_stdin":        on.Stdin,
			"run_in_background": on.Background,
		}),
		Name:   BashName,
		Run:    run(BashName, check, h.Bash),
		Source: tool.SourceBuiltin,
	}
}

const schemaOfBash = `{
	"additionalProperties": false,
	"properties": {
		"command": {
			"description": "The command, as you would type it in a shell.",
			"type": "string"
		},
		"description": {
			"description": "A few words on what the command does, for the person watching.",
			"type": "string"
		},
		"keep_stdin": {
			"description": "Keep the stdin of a background command open, to write to it with bash_input.",
			"type": "boolean"
		},
		"run_in_background": {
			"description": "Return at once with an id, and leave the command running. Read it with bash_output, stop it with kill_shell.",
			"type": "boolean"
		},
		"timeout": {
			"description": "How many milliseconds to wait for it. Default: 60000.",
			"type": "number"
		},
		"workdir": {
			"description": "The folder to run it in. Without it: the base folder.",
			"type": "string"
		}
	},
	"required": [
		"command"
	],
	"type": "object"
}`

// CallBash calls the bash tool of tk. The tool's own failure is a result with
// IsError; the error means that tk has no such tool, or that its metadata
// does not fit the spec.
func CallBash(ctx context.Context, tk *tool.Toolkit, in BashArgs) (BashResult, error) {
	return call(ctx, tk, BashName, in, decodeBashMetadata)
}

// BashSucceeded words a message. The command exited with code 0.
//
//	"{output}"
func BashSucceeded(output string) BashResult {
	return BashResult{Text: output}
}

// BashExited words a message. The command exited with another code.
//
//	"{output}\nbash: command exited with code {code}"
func BashExited(output string, code int) BashResult {
	return BashResult{
		IsError: true,
		Text:    output + "\nbash: command exited with code " + strconv.Itoa(code),
	}
}

// BashTimedOut words a message. The command was stopped at its timeout.
//
//	"bash: command timed out after {ms}ms\n{output}"
func BashTimedOut(ms int, output string) BashResult {
	return BashResult{
		IsError: true,
		Text:    "bash: command timed out after " + strconv.Itoa(ms) + "ms\n" + output,
	}
}

// BashCancelled words a message. The command was stopped because the call was
// cancelled.
//
//	"bash: command cancelled\n{output}"
func BashCancelled(output string) BashResult {
	return BashResult{
		IsError: true,
		Text:    "bash: command cancelled\n" + output,
	}
}

// BashStarted words a message. A background job has started.
//
//	"Started background shell {id}. Read its output with bash_output, stop it with kill_shell."
func BashStarted(id string) BashResult {
	return BashResult{Text: "Started background shell " + id + ". Read its output with bash_output, stop it with kill_shell."}
}

// BashMovedToBackground words a message. With autoBackground: the command
// reached its timeout and goes on as a job.
//
//	"{output}\n[still running after {ms}ms, now background shell {id}. Read its output with bash_output, stop it with kill_shell.]"
func BashMovedToBackground(output string, ms int, id string) BashResult {
	return BashResult{Text: output + "\n[still running after " + strconv.Itoa(ms) + "ms, now background shell " + id + ". Read its output with bash_output, stop it with kill_shell.]"}
}

// BashTooManyJobs words a message. maxJobs jobs are running.
//
//	"bash: too many background shells: the limit is {limit} running at once; stop one with kill_shell"
func BashTooManyJobs(limit int) BashResult {
	return BashResult{
		IsError: true,
		Text:    "bash: too many background shells: the limit is " + strconv.Itoa(limit) + " running at once; stop one with kill_shell",
	}
}

// BashDroppedText words a message. Stands between the first and the latest
// output when the rest was dropped.
//
//	"\n[... {bytes} bytes dropped ...]\n"
func BashDroppedText(bytes int) string {
	return "\n[... " + strconv.Itoa(bytes) + " bytes dropped ...]\n"
}
