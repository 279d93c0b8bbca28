// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// EditName is the name of the edit tool.
const EditName = "edit"

// EditArgs holds the arguments of edit.
type EditArgs struct {
	// The file to change.
	Path string `json:"path"`
	// The text to find, whitespace included.
	OldString string `json:"oldString"`
	// The text to put in its place.
	NewString string `json:"newString"`
	// Replace every occurrence.
	ReplaceAll *bool `json:"replaceAll,omitzero"`
}

func decodeEditArgs(value any, path string, on Switches) (v EditArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Path = decode.Required(o, "path", decode.NonEmptyString)
	v.OldString = decode.Required(o, "oldString", decode.NonEmptyString)
	v.NewString = decode.Required(o, "newString", decode.String)
	v.ReplaceAll = decode.Optional(o, "replaceAll", decode.Bool)
	o.RefuseRest()
	return v, o.Fault()
}

func (v EditArgs) encode() map[string]any {
	m := map[string]any{}
	m["path"] = v.Path
	m["oldString"] = v.OldString
	m["newString"] = v.NewString
	if v.ReplaceAll != nil {
		m["replaceAll"] = *v.ReplaceAll
	}
	return m
}

// EditMetadata is what a result of edit tells the host.
type EditMetadata struct {
	// How many occurrences were replaced.
	Replacements *int `json:"replacements,omitzero"`
	// The files that the call changed.
	Files []FileChange `json:"files,omitzero"`
	// The change as a unified diff, with paths relative to baseDir.
	Diff *string `json:"diff,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeEditMetadata(value any, path string) (v EditMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Replacements = decode.Optional(o, "replacements", decode.Integer(1, decode.Unbounded))
	v.Files = decode.OrZero(o, "files", decode.Slice(decodeFileChange))
	v.Diff = decode.Optional(o, "diff", decode.String)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v EditMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Replacements != nil {
		m["replacements"] = *v.Replacements
	}
	if v.Files != nil {
		m["files"] = encodeSlice(encodeStruct[FileChange])(v.Files)
	}
	if v.Diff != nil {
		m["diff"] = *v.Diff
	}
	return m
}

// EditResult is a result of edit.
type EditResult = tool.Output[EditMetadata]

// EditHandler implements the edit tool, which is described to a model as
// follows.
//
// Replace exact text in a file. The text must occur once, unless replaceAll
// is set.
type EditHandler interface {
	// Edit is called only with arguments that fit the schema. An error that it
	// returns becomes an error result.
	Edit(ctx context.Context, in EditArgs) (EditResult, error)
}

// NewEdit returns the edit tool, which checks its arguments and then calls h.
func NewEdit(h EditHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (EditArgs, error) {
		in, fault := decodeEditArgs(args, "", on)
		return in, refusal(EditName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Replace exact text in a file. The text must occur once, unless replaceAll is set.",
		Hints:       tool.Hints{Destructive: true},
		InputSchema: inputSchema(schemaOfEdit, map[string]bool{}),
		Name:        EditName,
		Run:         runFunc(EditName, parse, h.Edit),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfEdit = `{
	"additionalProperties": false,
	"properties": {
		"newString": {
			"description": "The text to put in its place.",
			"type": "string"
		},
		"oldString": {
			"description": "The text to find, whitespace included.",
			"type": "string"
		},
		"path": {
			"description": "The file to change.",
			"type": "string"
		},
		"replaceAll": {
			"description": "Replace every occurrence.",
			"type": "boolean"
		}
	},
	"required": [
		"path",
		"oldString",
		"newString"
	],
	"type": "object"
}`

// CallEdit calls the edit tool of tk. If the tool fails, the result has
// IsError set. An error means that tk has no such tool, or that the result's
// metadata does not fit the spec.
func CallEdit(ctx context.Context, tk *tool.Toolkit, in EditArgs) (EditResult, error) {
	return call(ctx, tk, EditName, in, decodeEditMetadata)
}

// EditReplacedOne returns a successful result of edit with this text:
//
//	"Edited {path} (1 replacement)"
//
// One occurrence was replaced.
func EditReplacedOne(path string) EditResult {
	return EditResult{Text: "Edited " + path + " (1 replacement)"}
}

// EditReplacedMany returns a successful result of edit with this text:
//
//	"Edited {path} ({count} replacements)"
//
// Several were replaced.
func EditReplacedMany(path string, count int) EditResult {
	return EditResult{Text: "Edited " + path + " (" + strconv.Itoa(count) + " replacements)"}
}

// EditNotFound returns an error result of edit with this text:
//
//	"edit: oldString not found in {path}"
//
// The text does not occur.
func EditNotFound(path string) EditResult {
	return EditResult{
		IsError: true,
		Text:    "edit: oldString not found in " + path,
	}
}

// EditNotUnique returns an error result of edit with this text:
//
//	"edit: oldString is not unique in {path} ({count} occurrences); use replaceAll"
//
// The text occurs more than once.
func EditNotUnique(path string, count int) EditResult {
	return EditResult{
		IsError: true,
		Text:    "edit: oldString is not unique in " + path + " (" + strconv.Itoa(count) + " occurrences); use replaceAll",
	}
}
