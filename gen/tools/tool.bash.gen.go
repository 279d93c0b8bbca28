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
	// bash_output, stop it with kill_shell. The tool takes it only if
	// [Switches.Background] is set.
	RunInBackground *bool `json:"run_in_background,omitzero"`
	// Keep the stdin of a background command open, to write to it with
	// bash_input. The tool takes it only if [Switches.Stdin] is set.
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

// BashHandler implements the bash tool, which is described to a model as
// follows.
//
// Run a shell command. Returns stdout and stderr as one stream; an exit code
// other than 0 is an error. Stdin is empty and there is no terminal.
type BashHandler interface {
	// Bash is called only with arguments that fit the schema. An error that it
	// returns becomes an error result.
	Bash(ctx context.Context, in BashArgs) (BashResult, error)
}

// NewBash returns the bash tool, which checks its arguments and then calls h.
func NewBash(h BashHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (BashArgs, error) {
		in, fault := decodeBashArgs(args, "", on)
		return in, refusal(BashName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Run a shell command. Returns stdout and stderr as one stream; an exit code other than 0 is an error. Stdin is empty and there is no terminal.",
		Hints: tool.Hints{
			Destructive: true,
			OpenWorld:   true,
		},
		InputSchema: inputSchema(schemaOfBash, map[string]bool{
			"keep_stdin":        on.Stdin,
			"run_in_background": on.Background,
		}),
		Name:   BashName,
		Run:    runFunc(BashName, parse, h.Bash),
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

// CallBash calls the bash tool of tk. If the tool fails, the result has
// IsError set. An error means that tk has no such tool, or that the result's
// metadata does not fit the spec.
func CallBash(ctx context.Context, tk *tool.Toolkit, in BashArgs) (BashResult, error) {
	return call(ctx, tk, BashName, in, decodeBashMetadata)
}

// BashSucceeded returns a successful result of bash with this text:
//
//	"{output}"
//
// The command exited with code 0.
func BashSucceeded(output string) BashResult {
	return BashResult{Text: output}
}

// BashExited returns an error result of bash with this text:
//
//	"{output}\nbash: command exited with code {code}"
//
// The command exited with another code.
func BashExited(output string, code int) BashResult {
	return BashResult{
		IsError: true,
		Text:    output + "\nbash: command exited with code " + strconv.Itoa(code),
	}
}

// BashTimedOut returns an error result of bash with this text:
//
//	"bash: command timed out after {ms}ms\n{output}"
//
// The command was stopped at its timeout.
func BashTimedOut(ms int, output string) BashResult {
	return BashResult{
		IsError: true,
		Text:    "bash: command timed out after " + strconv.Itoa(ms) + "ms\n" + output,
	}
}

// BashCancelled returns an error result of bash with this text:
//
//	"bash: command cancelled\n{output}"
//
// The command was stopped because the call was cancelled.
func BashCancelled(output string) BashResult {
	return BashResult{
		IsError: true,
		Text:    "bash: command cancelled\n" + output,
	}
}

// BashStarted returns a successful result of bash with this text:
//
//	"Started background shell {id}. Read its output with bash_output, stop it with kill_shell."
//
// A background job has started.
func BashStarted(id string) BashResult {
	return BashResult{Text: "Started background shell " + id + ". Read its output with bash_output, stop it with kill_shell."}
}

// BashMovedToBackground returns a successful result of bash with this text:
//
//	"{output}\n[still running after {ms}ms, now background shell {id}. Read its output with bash_output, stop it with kill_shell.]"
//
// With autoBackground: the command reached its timeout and goes on as a job.
func BashMovedToBackground(output string, ms int, id string) BashResult {
	return BashResult{Text: output + "\n[still running after " + strconv.Itoa(ms) + "ms, now background shell " + id + ". Read its output with bash_output, stop it with kill_shell.]"}
}

// BashTooManyJobs returns an error result of bash with this text:
//
//	"bash: too many background shells: the limit is {limit} running at once; stop one with kill_shell"
//
// maxJobs jobs are running.
func BashTooManyJobs(limit int) BashResult {
	return BashResult{
		IsError: true,
		Text:    "bash: too many background shells: the limit is " + strconv.Itoa(limit) + " running at once; stop one with kill_shell",
	}
}

// BashDroppedText returns this part of an output:
//
//	"\n[... {bytes} bytes dropped ...]\n"
//
// Stands between the first and the latest output when the rest was dropped.
func BashDroppedText(bytes int) string {
	return "\n[... " + strconv.Itoa(bytes) + " bytes dropped ...]\n"
}
