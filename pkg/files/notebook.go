package files

import (
	"cmp"
	"context"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/notebook"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/internal/args"
)

// noCell is the index of the chosen cell when the arguments choose none.
const noCell = -1

// NotebookEdit implements [tools.NotebookEditHandler].
func (h *Handler) NotebookEdit(ctx context.Context, in tools.NotebookEditArgs) (tools.NotebookEditResult, error) {
	var message tools.NotebookEditResult
	var cells int
	changed, err := h.changeFiles(ctx, func(change *store.Change) error {
		f, err := h.loadEditable(change, tools.NotebookEditName, in.Path)
		if err != nil {
			return err
		}
		n, err := notebook.Parse(f.Old.Content)
		if err != nil {
			return tools.NotebookEditNotNotebook(in.Path, err.Error()).Err()
		}
		message, err = editCell(n, in)
		if err != nil {
			return err
		}
		cells = n.Len()
		return change.SetContent(f, n.String())
	})
	if err != nil {
		return tools.NotebookEditResult{}, err
	}
	return message.With(tools.NotebookEditMetadata{
		Cells: new(cells),
		Files: changed.files,
		Diff:  new(changed.diff),
	}), nil
}

// editCell changes n, and returns the message that says what it did.
func editCell(n *notebook.Notebook, in tools.NotebookEditArgs) (tools.NotebookEditResult, error) {
	chosen, err := chooseCell(n, in)
	if err != nil {
		return tools.NotebookEditResult{}, err
	}
	switch in.EditModeOrDefault() {
	case tools.NotebookEditEditModeInsert:
		return insertCell(n, chosen, in), nil
	case tools.NotebookEditEditModeDelete:
		return deleteCell(n, chosen, in)
	default:
		return replaceCell(n, chosen, in)
	}
}

// chooseCell returns the index of the cell that the arguments name, or noCell.
// An id wins over an index.
func chooseCell(n *notebook.Notebook, in tools.NotebookEditArgs) (int, error) {
	if id := args.Value(in.CellID); id != "" {
		index, found := n.Find(id)
		if !found {
			return noCell, tools.NotebookEditUnknownID(id).Err()
		}
		return index, nil
	}
	if in.CellIndex == nil {
		return noCell, nil
	}
	index := *in.CellIndex
	if index < 0 || index >= n.Len() {
		return noCell, tools.NotebookEditOutOfRange(index, n.Len()-1).Err()
	}
	return index, nil
}

// insertCell adds a cell after the chosen one, or at the start if none is chosen.
func insertCell(n *notebook.Notebook, chosen int, in tools.NotebookEditArgs) tools.NotebookEditResult {
	index := 0
	if chosen != noCell {
		index = chosen + 1
	}
	cellType := string(cmp.Or(args.Value(in.CellType), tools.NotebookEditCellTypeCode))
	n.Insert(index, cellType, args.Value(in.NewSource))
	return tools.NotebookEditInserted(cellType, index, in.Path)
}

func deleteCell(n *notebook.Notebook, chosen int, in tools.NotebookEditArgs) (tools.NotebookEditResult, error) {
	if chosen == noCell {
		return tools.NotebookEditResult{}, tools.NotebookEditNoCell().Err()
	}
	n.Delete(chosen)
	return tools.NotebookEditDeleted(chosen, in.Path), nil
}

func replaceCell(n *notebook.Notebook, chosen int, in tools.NotebookEditArgs) (tools.NotebookEditResult, error) {
	if chosen == noCell {
		return tools.NotebookEditResult{}, tools.NotebookEditNoCell().Err()
	}
	if in.NewSource == nil {
		return tools.NotebookEditResult{}, tools.Required(tools.NotebookEditName, "new_source")
	}
	n.Replace(chosen, string(args.Value(in.CellType)), *in.NewSource)
	return tools.NotebookEditReplaced(chosen, in.Path), nil
}
