// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// ApplyPatchName is the name of the apply_patch tool.
const ApplyPatchName = "apply_patch"

// ApplyPatchArgs holds the arguments of apply_patch.
type ApplyPatchArgs struct {
	// The whole patch.
	PatchText string `json:"patchText"`
}

func decodeApplyPatchArgs(value any, path string, on Switches) (v ApplyPatchArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.PatchText = decode.Required(o, "patchText", decode.NonEmptyString)
	o.RefuseRest()
	return v, o.Fault()
}

func (v ApplyPatchArgs) encode() map[string]any {
	m := map[string]any{}
	m["patchText"] = v.PatchText
	return m
}

// ApplyPatchMetadata is what a result of apply_patch tells the host.
type ApplyPatchMetadata struct {
	// How many Add File operations there were.
	Added *int `json:"added,omitzero"`
	// How many Update File operations there were.
	Updated *int `json:"updated,omitzero"`
	// How many Delete File operations there were.
	Deleted *int `json:"deleted,omitzero"`
	// The files that the call changed.
	Files []FileChange `json:"files,omitzero"`
	// The change as a unified diff, with paths relative to baseDir.
	Diff *string `json:"diff,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeApplyPatchMetadata(value any, path string) (v ApplyPatchMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Added = decode.Optional(o, "added", decode.Integer(0, decode.Unbounded))
	v.Updated = decode.Optional(o, "updated", decode.Integer(0, decode.Unbounded))
	v.Deleted = decode.Optional(o, "deleted", decode.Integer(0, decode.Unbounded))
	v.Files = decode.OrZero(o, "files", decode.Slice(decodeFileChange))
	v.Diff = decode.Optional(o, "diff", decode.String)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v ApplyPatchMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Added != nil {
		m["added"] = *v.Added
	}
	if v.Updated != nil {
		m["updated"] = *v.Updated
	}
	if v.Deleted != nil {
		m["deleted"] = *v.Deleted
	}
	if v.Files != nil {
		m["files"] = encodeSlice(encodeStruct[FileChange])(v.Files)
	}
	if v.Diff != nil {
		m["diff"] = *v.Diff
	}
	return m
}

// ApplyPatchResult is a result of apply_patch.
type ApplyPatchResult = tool.Output[ApplyPatchMetadata]

// ApplyPatchHandler implements the apply_patch tool, which is described to a
// model as follows.
//
// Add, update, move and delete files with one patch: all of it, or nothing.
// The patch stands between the lines "*** Begin Patch" and "*** End Patch".
// "*** Add File: path" is followed by lines behind +. "*** Delete File: path"
// stands alone. "*** Update File: path", optionally followed by "*** Move to:
// path", has hunks that start with "@@" or "@@ a line above the change", with
// lines behind a space, - or +.
type ApplyPatchHandler interface {
	// ApplyPatch is called only with arguments that fit the schema. An error that
	// it returns becomes an error result.
	ApplyPatch(ctx context.Context, in ApplyPatchArgs) (ApplyPatchResult, error)
}

// NewApplyPatch returns the apply_patch tool, which checks its arguments and
// then calls h.
func NewApplyPatch(h ApplyPatchHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (ApplyPatchArgs, error) {
		in, fault := decodeApplyPatchArgs(args, "", on)
		return in, refusal(ApplyPatchName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Add, update, move and delete files with one patch: all of it, or nothing. The patch stands between the lines \"*** Begin Patch\" and \"*** End Patch\". \"*** Add File: path\" is followed by lines behind +. \"*** Delete File: path\" stands alone. \"*** Update File: path\", optionally followed by \"*** Move to: path\", has hunks that start with \"@@\" or \"@@ a line above the change\", with lines behind a space, - or +.",
		Hints:       tool.Hints{Destructive: true},
		InputSchema: inputSchema(schemaOfApplyPatch, map[string]bool{}),
		Name:        ApplyPatchName,
		Run:         runFunc(ApplyPatchName, parse, h.ApplyPatch),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfApplyPatch = `{
	"additionalProperties": false,
	"properties": {
		"patchText": {
			"description": "The whole patch.",
			"type": "string"
		}
	},
	"required": [
		"patchText"
	],
	"type": "object"
}`

// CallApplyPatch calls the apply_patch tool of tk. If the tool fails, the
// result has IsError set. An error means that tk has no such tool, or that
// the result's metadata does not fit the spec.
func CallApplyPatch(ctx context.Context, tk *tool.Toolkit, in ApplyPatchArgs) (ApplyPatchResult, error) {
	return call(ctx, tk, ApplyPatchName, in, decodeApplyPatchMetadata)
}

// ApplyPatchAppliedOne returns a successful result of apply_patch with this
// text:
//
//	"Applied patch: 1 file operation"
//
// The one operation was applied.
func ApplyPatchAppliedOne() ApplyPatchResult {
	return ApplyPatchResult{Text: "Applied patch: 1 file operation"}
}

// ApplyPatchAppliedMany returns a successful result of apply_patch with this
// text:
//
//	"Applied patch: {count} file operations"
//
// All operations were applied.
func ApplyPatchAppliedMany(count int) ApplyPatchResult {
	return ApplyPatchResult{Text: "Applied patch: " + strconv.Itoa(count) + " file operations"}
}

// ApplyPatchMissingBegin returns an error result of apply_patch with this
// text:
//
//	"apply_patch: missing '*** Begin Patch'"
//
// The patch does not start with its first line.
func ApplyPatchMissingBegin() ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: missing '*** Begin Patch'",
	}
}

// ApplyPatchMissingEnd returns an error result of apply_patch with this text:
//
//	"apply_patch: missing '*** End Patch'"
//
// The patch lacks its last line.
func ApplyPatchMissingEnd() ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: missing '*** End Patch'",
	}
}

// ApplyPatchUnexpectedLine returns an error result of apply_patch with this
// text:
//
//	"apply_patch: unexpected line: {line}"
//
// A line has no place in the grammar.
func ApplyPatchUnexpectedLine(line string) ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: unexpected line: " + line,
	}
}

// ApplyPatchHunkMismatch returns an error result of apply_patch with this
// text:
//
//	"apply_patch: hunk does not match file contents"
//
// The lines of a hunk are not in the file.
func ApplyPatchHunkMismatch() ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: hunk does not match file contents",
	}
}

// ApplyPatchExists returns an error result of apply_patch with this text:
//
//	"apply_patch: file already exists: {path}"
//
// A file to add, or to move to, is there already.
func ApplyPatchExists(path string) ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: file already exists: " + path,
	}
}

// ApplyPatchNotFound returns an error result of apply_patch with this text:
//
//	"apply_patch: file not found: {path}"
//
// A file to update or delete is not there.
func ApplyPatchNotFound(path string) ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: file not found: " + path,
	}
}
