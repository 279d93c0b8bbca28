// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
)

// TodowriteName is the name of the todowrite tool.
const TodowriteName = "todowrite"

// TodowriteArgs holds the arguments of todowrite.
type TodowriteArgs struct {
	// The whole list.
	Todos []Todo `json:"todos"`
}

func decodeTodowriteArgs(value any, path string, on Switches) (v TodowriteArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Todos = decode.Required(o, "todos", decode.Slice(decodeTodo))
	o.RefuseRest()
	return v, o.Fault()
}

func (v TodowriteArgs) encode() map[string]any {
	m := map[string]any{}
	m["todos"] = encodeSlice(encodeStruct[Todo])(v.Todos)
	return m
}

// TodowriteMetadata is what a result of todowrite tells the host.
type TodowriteMetadata struct {
	// The list as it was given.
	Todos []Todo `json:"todos,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeTodowriteMetadata(value any, path string) (v TodowriteMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Todos = decode.OrZero(o, "todos", decode.Slice(decodeTodo))
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v TodowriteMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Todos != nil {
		m["todos"] = encodeSlice(encodeStruct[Todo])(v.Todos)
	}
	return m
}

// TodowriteResult is a result of todowrite.
type TodowriteResult = tool.Output[TodowriteMetadata]

// TodowriteHandler implements the todowrite tool, which is described to a
// model as follows.
//
// Replace the list of things to do, and show it.
type TodowriteHandler interface {
	// Todowrite is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	Todowrite(ctx context.Context, in TodowriteArgs) (TodowriteResult, error)
}

// NewTodowrite returns the todowrite tool, which checks its arguments and
// then calls h.
func NewTodowrite(h TodowriteHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (TodowriteArgs, error) {
		in, fault := decodeTodowriteArgs(args, "", on)
		return in, refusal(TodowriteName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Replace the list of things to do, and show it.",
		Hints:       tool.Hints{ReadOnly: true},
		InputSchema: inputSchema(schemaOfTodowrite, map[string]bool{}),
		Name:        TodowriteName,
		Run:         runFunc(TodowriteName, parse, h.Todowrite),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfTodowrite = `{
	"additionalProperties": false,
	"properties": {
		"todos": {
			"description": "The whole list.",
			"items": {
				"description": "One item.",
				"properties": {
					"completed": {
						"description": "Whether it is done.",
						"type": "boolean"
					},
					"id": {
						"description": "Identifies the item.",
						"type": "string"
					},
					"text": {
						"description": "What is to be done.",
						"type": "string"
					}
				},
				"required": [
					"id",
					"text",
					"completed"
				],
				"type": "object"
			},
			"type": "array"
		}
	},
	"required": [
		"todos"
	],
	"type": "object"
}`

// CallTodowrite calls the todowrite tool of tk. If the tool fails, the result
// has IsError set. An error means that tk has no such tool, or that the
// result's metadata does not fit the spec.
func CallTodowrite(ctx context.Context, tk *tool.Toolkit, in TodowriteArgs) (TodowriteResult, error) {
	return call(ctx, tk, TodowriteName, in, decodeTodowriteMetadata)
}

// TodowriteList returns a successful result of todowrite with this text:
//
//	"{lines}"
//
// One line for each item.
func TodowriteList(lines string) TodowriteResult {
	return TodowriteResult{Text: lines}
}

// TodowriteEmpty returns a successful result of todowrite with this text:
//
//	"(no todos)"
//
// The list is empty.
func TodowriteEmpty() TodowriteResult {
	return TodowriteResult{Text: "(no todos)"}
}

// TodowriteDoneText returns this part of an output:
//
//	"[x] {text}"
//
// A completed item.
func TodowriteDoneText(text string) string {
	return "[x] " + text
}

// TodowriteOpenText returns this part of an output:
//
//	"[ ] {text}"
//
// An item still to do.
func TodowriteOpenText(text string) string {
	return "[ ] " + text
}
