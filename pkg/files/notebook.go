package files

import (
	"cmp"
	"context"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/notebook"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/internal/args"
)

// NotebookEdit implements [tools.NotebookEditHandler].
func (h *Handler) NotebookEdit(ctx context.Context, in tools.NotebookEditArgs) (tools.NotebookEditResult, error) {
	var result tools.NotebookEditResult
	var cells int
	s, err := h.change(ctx, func(change *store.Change) error {
		f, err := h.loadEditable(change, tools.NotebookEditName, in.Path)
		if err != nil {
			return err
		}
		n, err := notebook.Parse(f.Old.Content)
		if err != nil {
			return tools.NotebookEditNotNotebook(in.Path, err.Error()).Err()
		}
		if result, err = editCell(n, in); err != nil {
			return err
		}
		cells = n.Len()
		return change.SetContent(f, n.String())
	})
	return result.With(tools.NotebookEditMetadata{Cells: &cells, Files: s.files, Diff: s.diff}), err
}

func editCell(n *notebook.Notebook, in tools.NotebookEditArgs) (none tools.NotebookEditResult, _ error) {
	index, err := chooseCell(n, in)
	mode, cellType := in.EditModeOrDefault(), args.Value(in.CellType)
	switch {
	case err != nil:
		return none, err
	case mode == tools.NotebookEditEditModeInsert:
		cellType = cmp.Or(cellType, tools.NotebookEditCellTypeCode)
		n.Insert(index+1, string(cellType), args.Value(in.NewSource))
		return tools.NotebookEditInserted(string(cellType), index+1, in.Path), nil
	case index < 0:
		return none, tools.NotebookEditNoCell().Err()
	case mode == tools.NotebookEditEditModeDelete:
		n.Delete(index)
		return tools.NotebookEditDeleted(index, in.Path), nil
	case in.NewSource == nil:
		return none, tools.Required(tools.NotebookEditName, "new_source")
	}
	n.Replace(index, string(cellType), *in.NewSource)
	return tools.NotebookEditReplaced(index, in.Path), nil
}

// chooseCell returns -1 if the arguments choose none.
func chooseCell(n *notebook.Notebook, in tools.NotebookEditArgs) (int, error) {
	switch id := args.Value(in.CellID); {
	case id != "" && n.Find(id) < 0:
		return 0, tools.NotebookEditUnknownID(id).Err()
	case id != "":
		return n.Find(id), nil
	case in.CellIndex == nil:
		return -1, nil
	case *in.CellIndex < 0 || *in.CellIndex >= n.Len():
		return 0, tools.NotebookEditOutOfRange(*in.CellIndex, n.Len()-1).Err()
	}
	return *in.CellIndex, nil
}
