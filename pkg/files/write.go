package files

import (
	"context"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
)

// Write implements [tools.WriteHandler].
func (h *Handler) Write(ctx context.Context, in tools.WriteArgs) (tools.WriteResult, error) {
	changed, err := h.changeFiles(ctx, func(change *store.Change) error {
		f, err := h.load(change, tools.WriteName, in.Path)
		if err != nil {
			return err
		}
		return change.SetContent(f, in.Content)
	})
	if err != nil {
		return tools.WriteResult{}, err
	}
	size := len(in.Content)
	return tools.WriteWrote(size, in.Path).With(tools.WriteMetadata{
		Bytes: new(size),
		Files: changed.files,
		Diff:  new(changed.diff),
	}), nil
}
