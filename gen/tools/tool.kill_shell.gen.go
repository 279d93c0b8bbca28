// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
)

// KillShellName is the name of the kill_shell tool.
const KillShellName = "kill_shell"

// KillShellArgs holds the arguments of kill_shell.
type KillShellArgs struct {
	// The id that bash returned, such as bg1.
	ID string `json:"id"`
}

func decodeKillShellArgs(value any, path string, on Switches) (v KillShellArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Required(o, "id", decode.String)
	o.RefuseRest()
	return v, o.Fault()
}

func (v KillShellArgs) encode() map[string]any {
	m := map[string]any{}
	m["id"] = v.ID
	return m
}

// KillShellMetadata is what a result of kill_shell tells the host.
type KillShellMetadata struct {
	// The job's id.
	ID *string `json:"id,omitzero"`
	// True if this call stopped the job, false if it had ended before.
	Killed *bool `json:"killed,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeKillShellMetadata(value any, path string) (v KillShellMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Optional(o, "id", decode.String)
	v.Killed = decode.Optional(o, "killed", decode.Bool)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v KillShellMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.ID != nil {
		m["id"] = *v.ID
	}
	if v.Killed != nil {
		m["killed"] = *v.Killed
	}
	return m
}

// KillShellResult is a result of kill_shell.
type KillShellResult = tool.Output[KillShellMetadata]

// KillShellHandler implements the kill_shell tool, which is described to a
// model as follows.
//
// Stop a background shell and everything it started: SIGTERM first, SIGKILL
// after a grace period.
type KillShellHandler interface {
	// KillShell is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	KillShell(ctx context.Context, in KillShellArgs) (KillShellResult, error)
}

// NewKillShell returns the kill_shell tool, which checks its arguments and
// then calls h.
func NewKillShell(h KillShellHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (KillShellArgs, error) {
		in, fault := decodeKillShellArgs(args, "", on)
		return in, refusal(KillShellName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Stop a background shell and everything it started: SIGTERM first, SIGKILL after a grace period.",
		Hints:       tool.Hints{Destructive: true},
		InputSchema: inputSchema(schemaOfKillShell, map[string]bool{}),
		Name:        KillShellName,
		Run:         runFunc(KillShellName, parse, h.KillShell),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfKillShell = `{
	"additionalProperties": false,
	"properties": {
		"id": {
			"description": "The id that bash returned, such as bg1.",
			"type": "string"
		}
	},
	"required": [
		"id"
	],
	"type": "object"
}`

// CallKillShell calls the kill_shell tool of tk. If the tool fails, the
// result has IsError set. An error means that tk has no such tool, or that
// the result's metadata does not fit the spec.
func CallKillShell(ctx context.Context, tk *tool.Toolkit, in KillShellArgs) (KillShellResult, error) {
	return call(ctx, tk, KillShellName, in, decodeKillShellMetadata)
}

// KillShellKilled returns a successful result of kill_shell with this text:
//
//	"Killed background shell {id}"
//
// The job was running and is gone.
func KillShellKilled(id string) KillShellResult {
	return KillShellResult{Text: "Killed background shell " + id}
}

// KillShellAlreadyEnded returns a successful result of kill_shell with this
// text:
//
//	"Background shell {id} had already {status}"
//
// The job had ended before.
func KillShellAlreadyEnded(id string, status string) KillShellResult {
	return KillShellResult{Text: "Background shell " + id + " had already " + status}
}

// KillShellUnknownID returns an error result of kill_shell with this text:
//
//	"kill_shell: no background shell \"{id}\""
//
// The registry has no such job.
func KillShellUnknownID(id string) KillShellResult {
	return KillShellResult{
		IsError: true,
		Text:    "kill_shell: no background shell \"" + id + "\"",
	}
}
