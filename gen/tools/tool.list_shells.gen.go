// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
)

// ListShellsName is the name of the list_shells tool.
const ListShellsName = "list_shells"

// ListShellsArgs holds the arguments of list_shells.
type ListShellsArgs struct{}

func decodeListShellsArgs(value any, path string, on Switches) (v ListShellsArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	o.RefuseRest()
	return v, o.Fault()
}

func (v ListShellsArgs) encode() map[string]any {
	m := map[string]any{}
	return m
}

// ListShellsMetadataShellsItem is the type of each element of
// [ListShellsMetadata.Shells].
//
// One job.
type ListShellsMetadataShellsItem struct {
	// The job's id.
	ID string `json:"id"`
	// Whether the job runs, was stopped by kill_shell or the registry, or ended
	// by itself.
	Status ShellStatus `json:"status"`
	// The command, in full.
	Command string `json:"command"`
	// The exit code, only when the status is exited.
	ExitCode *int `json:"exitCode,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeListShellsMetadataShellsItem(value any, path string) (v ListShellsMetadataShellsItem, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.ID = decode.Required(o, "id", decode.String)
	v.Status = decode.Required(o, "status", decodeShellStatus)
	v.Command = decode.Required(o, "command", decode.String)
	v.ExitCode = decode.Optional(o, "exitCode", decode.Integer(-decode.Unbounded, decode.Unbounded))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v ListShellsMetadataShellsItem) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	m["id"] = v.ID
	m["status"] = encodeEnum[ShellStatus](v.Status)
	m["command"] = v.Command
	if v.ExitCode != nil {
		m["exitCode"] = *v.ExitCode
	}
	return m
}

// ListShellsMetadata is what a result of list_shells tells the host.
type ListShellsMetadata struct {
	// The jobs, oldest first.
	Shells []ListShellsMetadataShellsItem `json:"shells,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeListShellsMetadata(value any, path string) (v ListShellsMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Shells = decode.OrZero(o, "shells", decode.Slice(decodeListShellsMetadataShellsItem))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v ListShellsMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Shells != nil {
		m["shells"] = encodeSlice(encodeStruct[ListShellsMetadataShellsItem])(v.Shells)
	}
	return m
}

// ListShellsResult is a result of list_shells.
type ListShellsResult = tool.Output[ListShellsMetadata]

// ListShellsHandler implements the list_shells tool, which is described to a
// model as follows.
//
// List the background shells with their ids, statuses and commands, oldest
// first.
type ListShellsHandler interface {
	// ListShells is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	ListShells(ctx context.Context, in ListShellsArgs) (ListShellsResult, error)
}

// NewListShells returns the list_shells tool, which checks its arguments and
// then calls h.
func NewListShells(h ListShellsHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (ListShellsArgs, error) {
		in, fault := decodeListShellsArgs(args, "", on)
		return in, refusal(ListShellsName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "List the background shells with their ids, statuses and commands, oldest first.",
		Hints:       tool.Hints{ReadOnly: true},
		InputSchema: inputSchema(schemaOfListShells, map[string]bool{}),
		Name:        ListShellsName,
		Run:         runFunc(ListShellsName, parse, h.ListShells),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfListShells = `{
	"additionalProperties": false,
	"properties": {},
	"type": "object"
}`

// CallListShells calls the list_shells tool of tk. If the tool fails, the
// result has IsError set. An error means that tk has no such tool, or that
// the result's metadata does not fit the spec.
func CallListShells(ctx context.Context, tk *tool.Toolkit, in ListShellsArgs) (ListShellsResult, error) {
	return call(ctx, tk, ListShellsName, in, decodeListShellsMetadata)
}

// ListShellsListed returns a successful result of list_shells with this text:
//
//	"{lines}"
//
// One line for each job.
func ListShellsListed(lines string) ListShellsResult {
	return ListShellsResult{Text: lines}
}

// ListShellsNone returns a successful result of list_shells with this text:
//
//	"(no background shells)"
//
// The registry has no job.
func ListShellsNone() ListShellsResult {
	return ListShellsResult{Text: "(no background shells)"}
}

// ListShellsLineText returns this part of an output:
//
//	"{id} [{status}] {command}"
//
// One job. Line breaks in its command become spaces, and a long command is
// cut.
func ListShellsLineText(id string, status string, command string) string {
	return id + " [" + status + "] " + command
}
