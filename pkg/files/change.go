package files

import (
	"context"
	"syscall"

	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/files/internal/text"
)

// changeFiles is the one way in which a tool changes files. describe loads files
// into a change and gives them new content. Unless it fails, the change is written.
func (h *Handler) changeFiles(ctx context.Context, describe func(*store.Change) error) (summary, error) {
	files, err := h.describeAndCommit(ctx, describe)
	if err != nil {
		return summary{}, err
	}
	// A diff can take long, so the next change need not wait for it.
	return h.summarize(files), nil
}

// describeAndCommit holds the lock from the first read to the last write, so
// that no change is based on content that another one is replacing.
func (h *Handler) describeAndCommit(ctx context.Context, describe func(*store.Change) error) ([]*store.File, error) {
	h.changing.Lock()
	defer h.changing.Unlock()

	disk, err := h.workspace.Open()
	if err != nil {
		return nil, err
	}
	defer disk.Close()

	change := store.NewChange(disk)
	if err := describe(change); err != nil {
		return nil, err
	}
	// This is the last chance to cancel. A commit runs to its end.
	if ctx.Err() != nil {
		return nil, errCancelled
	}
	if err := change.Commit(); err != nil {
		return nil, err
	}
	return change.Files, nil
}

// load follows the links in path, and loads the file there into a change.
func (h *Handler) load(change *store.Change, tool, path string) (*store.File, error) {
	p, err := h.workspace.Resolve(tool, path)
	if err != nil {
		return nil, err
	}
	return change.Load(p)
}

// loadEditable is load for a tool that changes a part of the file's text.
func (h *Handler) loadEditable(change *store.Change, tool, path string) (*store.File, error) {
	f, err := h.load(change, tool, path)
	if err != nil {
		return nil, err
	}
	if err := checkEditable(f); err != nil {
		return nil, err
	}
	return f, nil
}

// checkEditable refuses a file whose text cannot be changed in part.
func checkEditable(f *store.File) error {
	if !f.New.Exists {
		return f.Path.Wrap(syscall.ENOENT)
	}
	// In UTF-16, a match could fall between the two bytes of a character.
	if text.IsUTF16(f.New.Content) {
		return errUTF16(f.Path.Given)
	}
	return nil
}
