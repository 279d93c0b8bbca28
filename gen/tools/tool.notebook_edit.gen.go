// Code generated from spec/ by "make generate". DO NOT EDIT.

package tools

import (
	"context"
	"fmt"
	"github.com/toolparity/toolparity/gen/tools/internal/decode"
	"github.com/toolparity/toolparity/pkg/tool"
	"maps"
	"strconv"
)

// NotebookEditName is the name of the notebook_edit tool.
const NotebookEditName = "notebook_edit"

// NotebookEditCellType is the type of [NotebookEditArgs.CellType].
//
// The type of the cell. A new one is code unless this says otherwise.
type NotebookEditCellType string

// These are the values of [NotebookEditCellType].
const (
	NotebookEditCellTypeCode     NotebookEditCellType = "code"
	NotebookEditCellTypeMarkdown NotebookEditCellType = "markdown"
)

var decodeNotebookEditCellType = decode.Enum(NotebookEditCellTypeCode, NotebookEditCellTypeMarkdown)

// NotebookEditEditMode is the type of [NotebookEditArgs.EditMode].
//
// What to do. An insert goes after the chosen cell, or first if none is
// chosen.
type NotebookEditEditMode string

// These are the values of [NotebookEditEditMode].
const (
	NotebookEditEditModeReplace NotebookEditEditMode = "replace"
	NotebookEditEditModeInsert  NotebookEditEditMode = "insert"
	NotebookEditEditModeDelete  NotebookEditEditMode = "delete"
)

var decodeNotebookEditEditMode = decode.Enum(NotebookEditEditModeReplace, NotebookEditEditModeInsert, NotebookEditEditModeDelete)

// NotebookEditArgs holds the arguments of notebook_edit.
type NotebookEditArgs struct {
	// The .ipynb file.
	Path string `json:"path"`
	// The id of the cell.
	CellID *string `json:"cell_id,omitzero"`
	// The position of the cell, counting from 0, if no cell_id is given.
	CellIndex *int `json:"cell_index,omitzero"`
	// The cell's new source.
	NewSource *string `json:"new_source,omitzero"`
	// The type of the cell. A new one is code unless this says otherwise.
	CellType *NotebookEditCellType `json:"cell_type,omitzero"`
	// What to do. An insert goes after the chosen cell, or first if none is
	// chosen.
	EditMode *NotebookEditEditMode `json:"edit_mode,omitzero"`
}

// EditModeOrDefault returns EditMode, or "replace" if it is absent.
func (v NotebookEditArgs) EditModeOrDefault() NotebookEditEditMode {
	if v.EditMode == nil {
		return "replace"
	}
	return *v.EditMode
}

func decodeNotebookEditArgs(value any, path string, on Switches) (v NotebookEditArgs, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Path = decode.Required(o, "path", decode.NonEmptyString)
	v.CellID = decode.Optional(o, "cell_id", decode.String)
	v.CellIndex = decode.Optional(o, "cell_index", decode.Number(-decode.Unbounded, decode.Unbounded))
	v.NewSource = decode.Optional(o, "new_source", decode.String)
	v.CellType = decode.Optional(o, "cell_type", decodeNotebookEditCellType)
	v.EditMode = decode.Optional(o, "edit_mode", decodeNotebookEditEditMode)
	o.RefuseRest()
	return v, o.Fault()
}

func (v NotebookEditArgs) encode() map[string]any {
	m := map[string]any{}
	m["path"] = v.Path
	if v.CellID != nil {
		m["cell_id"] = *v.CellID
	}
	if v.CellIndex != nil {
		m["cell_index"] = *v.CellIndex
	}
	if v.NewSource != nil {
		m["new_source"] = *v.NewSource
	}
	if v.CellType != nil {
		m["cell_type"] = encodeEnum[NotebookEditCellType](*v.CellType)
	}
	if v.EditMode != nil {
		m["edit_mode"] = encodeEnum[NotebookEditEditMode](*v.EditMode)
	}
	return m
}

// NotebookEditMetadata is what a result of notebook_edit tells the host.
type NotebookEditMetadata struct {
	// How many cells the notebook has now.
	Cells *int `json:"cells,omitzero"`
	// The files that the call changed.
	Files []FileChange `json:"files,omitzero"`
	// The change as a unified diff, with paths relative to baseDir.
	Diff *string `json:"diff,omitzero"`
	// Extra holds the properties that the spec does not name.
	Extra map[string]any `json:"-"`
}

func decodeNotebookEditMetadata(value any, path string) (v NotebookEditMetadata, _ *decode.Fault) {
	o := decode.NewObject(value, path)
	v.Cells = decode.Optional(o, "cells", decode.Integer(0, decode.Unbounded))
	v.Files = decode.OrZero(o, "files", decode.Slice(decodeFileChange))
	v.Diff = decode.Optional(o, "diff", decode.String)
	v.Extra = o.Rest()
	return v, o.Fault()
}

func (v NotebookEditMetadata) encode() map[string]any {
	m := map[string]any{}
	maps.Copy(m, v.Extra)
	if v.Cells != nil {
		m["cells"] = *v.Cells
	}
	if v.Files != nil {
		m["files"] = encodeSlice(encodeStruct[FileChange])(v.Files)
	}
	if v.Diff != nil {
		m["diff"] = *v.Diff
	}
	return m
}

// NotebookEditResult is a result of notebook_edit.
type NotebookEditResult = tool.Output[NotebookEditMetadata]

// NotebookEditHandler implements the notebook_edit tool, which is described
// to a model as follows.
//
// Replace, insert or delete one cell of a Jupyter notebook.
type NotebookEditHandler interface {
	// NotebookEdit is called only with arguments that fit the schema. An error
	// that it returns becomes an error result.
	NotebookEdit(ctx context.Context, in NotebookEditArgs) (NotebookEditResult, error)
}

// NewNotebookEdit returns the notebook_edit tool, which checks its arguments
// and then calls h.
func NewNotebookEdit(h NotebookEditHandler, on Switches) tool.Tool {
	parse := func(args map[string]any) (NotebookEditArgs, error) {
		in, fault := decodeNotebookEditArgs(args, "", on)
		if fault.IsOutsideEnum("edit_mode") {
			return in, NotebookEditUnknownMode(fmt.Sprint(fault.Value)).Err()
		}
		return in, refusal(NotebookEditName, fault)
	}
	return tool.Tool{
		Check:       checkFunc(parse),
		Description: "Replace, insert or delete one cell of a Jupyter notebook.",
		Hints:       tool.Hints{Destructive: true},
		InputSchema: inputSchema(schemaOfNotebookEdit, map[string]bool{}),
		Name:        NotebookEditName,
		Run:         runFunc(NotebookEditName, parse, h.NotebookEdit),
		Source:      tool.SourceBuiltin,
	}
}

const schemaOfNotebookEdit = `{
	"additionalProperties": false,
	"properties": {
		"cell_id": {
			"description": "The id of the cell.",
			"type": "string"
		},
		"cell_index": {
			"description": "The position of the cell, counting from 0, if no cell_id is given.",
			"type": "number"
		},
		"cell_type": {
			"description": "The type of the cell. A new one is code unless this says otherwise.",
			"enum": [
				"code",
				"markdown"
			],
			"type": "string"
		},
		"edit_mode": {
			"description": "What to do. An insert goes after the chosen cell, or first if none is chosen. Default: \"replace\".",
			"enum": [
				"replace",
				"insert",
				"delete"
			],
			"type": "string"
		},
		"new_source": {
			"description": "The cell's new source.",
			"type": "string"
		},
		"path": {
			"description": "The .ipynb file.",
			"type": "string"
		}
	},
	"required": [
		"path"
	],
	"type": "object"
}`

// CallNotebookEdit calls the notebook_edit tool of tk. If the tool fails, the
// result has IsError set. An error means that tk has no such tool, or that
// the result's metadata does not fit the spec.
func CallNotebookEdit(ctx context.Context, tk *tool.Toolkit, in NotebookEditArgs) (NotebookEditResult, error) {
	return call(ctx, tk, NotebookEditName, in, decodeNotebookEditMetadata)
}

// NotebookEditReplaced returns a successful result of notebook_edit with this
// text:
//
//	"Replaced cell {index} in {path}"
//
// The source was replaced, and any outputs cleared.
func NotebookEditReplaced(index int, path string) NotebookEditResult {
	return NotebookEditResult{Text: "Replaced cell " + strconv.Itoa(index) + " in " + path}
}

// NotebookEditInserted returns a successful result of notebook_edit with this
// text:
//
//	"Inserted {type} cell at {index} in {path}"
//
// A cell was inserted.
func NotebookEditInserted(typeName string, index int, path string) NotebookEditResult {
	return NotebookEditResult{Text: "Inserted " + typeName + " cell at " + strconv.Itoa(index) + " in " + path}
}

// NotebookEditDeleted returns a successful result of notebook_edit with this
// text:
//
//	"Deleted cell {index} from {path}"
//
// A cell was deleted.
func NotebookEditDeleted(index int, path string) NotebookEditResult {
	return NotebookEditResult{Text: "Deleted cell " + strconv.Itoa(index) + " from " + path}
}

// NotebookEditUnknownID returns an error result of notebook_edit with this
// text:
//
//	"notebook_edit: no cell with id \"{id}\""
//
// No cell has that id.
func NotebookEditUnknownID(id string) NotebookEditResult {
	return NotebookEditResult{
		IsError: true,
		Text:    "notebook_edit: no cell with id \"" + id + "\"",
	}
}

// NotebookEditOutOfRange returns an error result of notebook_edit with this
// text:
//
//	"notebook_edit: cell_index {index} out of range (0-{last})"
//
// No cell has that index.
func NotebookEditOutOfRange(index int, last int) NotebookEditResult {
	return NotebookEditResult{
		IsError: true,
		Text:    "notebook_edit: cell_index " + strconv.Itoa(index) + " out of range (0-" + strconv.Itoa(last) + ")",
	}
}

// NotebookEditNoCell returns an error result of notebook_edit with this text:
//
//	"notebook_edit: cell_id or cell_index is required"
//
// Replacing and deleting need a cell.
func NotebookEditNoCell() NotebookEditResult {
	return NotebookEditResult{
		IsError: true,
		Text:    "notebook_edit: cell_id or cell_index is required",
	}
}

// NotebookEditUnknownMode returns an error result of notebook_edit with this
// text:
//
//	"notebook_edit: unknown edit_mode \"{mode}\""
//
// The mode is none of the three.
func NotebookEditUnknownMode(mode string) NotebookEditResult {
	return NotebookEditResult{
		IsError: true,
		Text:    "notebook_edit: unknown edit_mode \"" + mode + "\"",
	}
}

// NotebookEditNotNotebook returns an error result of notebook_edit with this
// text:
//
//	"notebook_edit: {path} is not a notebook: {cause}"
//
// The file is not JSON, or has no list of cells.
func NotebookEditNotNotebook(path string, cause string) NotebookEditResult {
	return NotebookEditResult{
		IsError: true,
		Text:    "notebook_edit: " + path + " is not a notebook: " + cause,
	}
}
