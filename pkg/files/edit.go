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

// Edit implements [tools.EditHandler].
func (h *Handler) Edit(ctx context.Context, in tools.EditArgs) (tools.EditResult, error) {
	var replacements int
	changed, err := h.changeFiles(ctx, func(change *store.Change) error {
		f, err := h.loadEditable(change, tools.EditName, in.Path)
		if err != nil {
			return err
		}
		var content string
		content, replacements, err = replaceIn(f, in)
		if err != nil {
			return err
		}
		return change.SetContent(f, content)
	})
	if err != nil {
		return tools.EditResult{}, err
	}
	return editMessage(in.Path, replacements).With(tools.EditMetadata{
		Replacements: new(replacements),
		Files:        changed.files,
		Diff:         new(changed.diff),
	}), nil
}

// replaceIn returns the content of f after an edit, and how many places changed.
func replaceIn(f *store.File, in tools.EditArgs) (edited string, count int, err error) {
	content := f.Old.Content
	oldString := in.OldString
	newString := in.NewString
	if !strings.Contains(content, oldString) {
		// Models write LF, also for a file whose lines end in CRLF.
		oldString = text.ToCRLF(oldString)
		newString = text.ToCRLF(newString)
	}

	count = strings.Count(content, oldString)
	if count == 0 || oldString == "" {
		return "", 0, tools.EditNotFound(in.Path).Err()
	}
	if count > 1 && !args.Value(in.ReplaceAll) {
		return "", 0, tools.EditNotUnique(in.Path, count).Err()
	}

	// Check the size first: the result might not even fit in memory.
	growth := int64(count) * int64(len(newString)-len(oldString))
	if size := int64(len(content)) + growth; size > limits.FileBytes {
		return "", 0, store.TooLarge(f.Path, size)
	}
	return strings.ReplaceAll(content, oldString, newString), count, nil
}

func editMessage(path string, replacements int) tools.EditResult {
	if replacements == 1 {
		return tools.EditReplacedOne(path)
	}
	return tools.EditReplacedMany(path, replacements)
}
