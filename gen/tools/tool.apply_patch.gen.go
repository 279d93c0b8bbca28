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

// ApplyPatchHandler implements apply_patch: Add, update, move and delete
// files with one patch: all of it, or nothing. The patch stands between the
// lines "*** Begin Patch" and "*** End Patch". "*** Add File: path" is
// followed by lines behind +. "*** Delete File: path" stands alone. "***
// Update File: path", optionally followed by "*** Move to: path", has hunks
// that start with "@@" or "@@ a line above the change", with lines behind a
// space, - or +.
type ApplyPatchHandler interface {
	// ApplyPatch gets arguments that fit the schema. An error becomes an error
	// result.
	ApplyPatch(ctx context.Context, in ApplyPatchArgs) (ApplyPatchResult, error)
}

// NewApplyPatch returns the apply_patch tool, which checks its arguments and
// then calls h.
func NewApplyPatch(h ApplyPatchHandler, on Switches) tool.Tool {
	check := func(args map[string]any) (ApplyPatchArgs, error) {
		in, fault := decodeApplyPatchArgs(args, "", on)
		return in, refusal(ApplyPatchName, fault)
	}
	return tool.Tool{
		Description: "Add, update, move and delete files with one patch: all of it, or nothing. The patch stands between the lines \"*** Begin Patch\" and \"*** End Patch\". \"*** Add File: path\" is followed by lines behind +. \"*** Delete File: path\" stands alone. \"*** Update File: path\", optionally followed by \"*** Move to: path\", has hunks that start with \"@@\" or \"@@ a line above the change\", with lines behind a space, - or +.",
		Hints:       tool.Hints{Destructive: true},
		InputSchema: schema(schemaOfApplyPatch, map[string]bool{}),
		Name:        ApplyPatchName,
		Run:         run(ApplyPatchName, check, h.ApplyPatch),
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

// CallApplyPatch calls the apply_patch tool of tk. The tool's own failure is
// a result with IsError; the error means that tk has no such tool, or that
// its metadata does not fit the spec.
func CallApplyPatch(ctx context.Context, tk *tool.Toolkit, in ApplyPatchArgs) (ApplyPatchResult, error) {
	return call(ctx, tk, ApplyPatchName, in, decodeApplyPatchMetadata)
}

// ApplyPatchAppliedOne words a message. The one operation was applied.
//
//	"Applied patch: 1 file operation"
func ApplyPatchAppliedOne() ApplyPatchResult {
	return ApplyPatchResult{Text: "Applied patch: 1 file operation"}
}

// ApplyPatchAppliedMany words a message. All operations were applied.
//
//	"Applied patch: {count} file operations"
func ApplyPatchAppliedMany(count int) ApplyPatchResult {
	return ApplyPatchResult{Text: "Applied patch: " + strconv.Itoa(count) + " file operations"}
}

// ApplyPatchMissingBegin words a message. The patch does not start with its
// first line.
//
//	"apply_patch: missing '*** Begin Patch'"
func ApplyPatchMissingBegin() ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: missing '*** Begin Patch'",
	}
}

// ApplyPatchMissingEnd words a message. The patch lacks its last line.
//
//	"apply_patch: missing '*** End Patch'"
func ApplyPatchMissingEnd() ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: missing '*** End Patch'",
	}
}

// ApplyPatchUnexpectedLine words a message. A line has no place in the
// grammar.
//
//	"apply_patch: unexpected line: {line}"
func ApplyPatchUnexpectedLine(line string) ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: unexpected line: " + line,
	}
}

// ApplyPatchHunkMismatch words a message. The lines of a hunk are not in the
// file.
//
//	"apply_patch: hunk does not match file contents"
func ApplyPatchHunkMismatch() ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: hunk does not match file contents",
	}
}

// ApplyPatchExists words a message. A file to add, or to move to, is there
// already.
//
//	"apply_patch: file already exists: {path}"
func ApplyPatchExists(path string) ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: file already exists: " + path,
	}
}

// ApplyPatchNotFound words a message. A file to update or delete is not
// there.
//
//	"apply_patch: file not found: {path}"
func ApplyPatchNotFound(path string) ApplyPatchResult {
	return ApplyPatchResult{
		IsError: true,
		Text:    "apply_patch: file not found: " + path,
	}
}
