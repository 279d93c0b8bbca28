package files

import (
	"context"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/files/internal/text"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// Write implements [tools.WriteHandler].
func (h *Handler) Write(ctx context.Context, in tools.WriteArgs) (tools.WriteResult, error) {
	s, err := h.change(ctx, func(change *store.Change) error {
		f, err := h.load(change, tools.WriteName, in.Path)
		if err != nil {
			return err
		}
		return change.SetContent(f, in.Content)
	})
	size := len(in.Content)
	return tools.WriteWrote(size, in.Path).With(tools.WriteMetadata{Bytes: &size, Files: s.files, Diff: s.diff}), err
}

// Edit implements [tools.EditHandler].
func (h *Handler) Edit(ctx context.Context, in tools.EditArgs) (tools.EditResult, error) {
	var count int
	s, err := h.change(ctx, func(change *store.Change) error {
		f, err := h.loadEditable(change, tools.EditName, in.Path)
		if err != nil {
			return err
		}
		content, old, replacement := f.Old.Content, in.OldString, in.NewString
		if !strings.Contains(content, old) {
			old, replacement = text.ToCRLF(old), text.ToCRLF(replacement)
		}
		count = strings.Count(content, old)
		size := int64(len(content)) + int64(count)*int64(len(replacement)-len(old))
		switch {
		case count == 0 || old == "":
			return tools.EditNotFound(in.Path).Err()
		case count > 1 && !args.Value(in.ReplaceAll):
			return tools.EditNotUnique(in.Path, count).Err()
		case size > limits.FileBytes:
			return store.TooLarge(f.Path, size)
		}
		return change.SetContent(f, strings.ReplaceAll(content, old, replacement))
	})
	result := tools.EditReplacedOne(in.Path)
	if count > 1 {
		result = tools.EditReplacedMany(in.Path, count)
	}
	return result.With(tools.EditMetadata{Replacements: &count, Files: s.files, Diff: s.diff}), err
}
