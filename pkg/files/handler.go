// Package files implements the tools that read, search and change files: read,
// write, edit, apply_patch, notebook_edit, grep and glob.
//
// A change is whole or absent. It keeps the file's mode, owner and links, and
// every byte that it was not asked to touch. Most hosts get these tools from
// package builtins.
package files

import (
	"context"
	"sync"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/diff"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// A Handler implements the file tools. It is safe for concurrent use.
type Handler struct {
	workspace workspace.Workspace

	// One lock for all changes, because links give a file many names.
	changing sync.Mutex
}

// NewHandler returns a handler. It fails only if it needs the working
// directory and that is gone.
func NewHandler(c Config) (*Handler, error) {
	w, err := workspace.New(c.BaseDir, c.ConfineToBaseDir)
	if err != nil {
		return nil, err
	}
	return &Handler{workspace: w}, nil
}

// A summary tells the host what a change did.
type summary struct {
	files []tools.FileChange
	diff  *string
}

// change commits what describe does to a change, unless that fails.
func (h *Handler) change(ctx context.Context, describe func(*store.Change) error) (summary, error) {
	files, err := h.commit(ctx, describe)
	if err != nil {
		return summary{}, err
	}
	s := summary{files: []tools.FileChange{}}
	var text []byte
	for _, f := range files {
		status := tools.FileChangeStatusModified
		switch {
		case !f.Old.Exists && !f.New.Exists:
			continue
		case !f.Old.Exists:
			status = tools.FileChangeStatusAdded
		case !f.New.Exists:
			status = tools.FileChangeStatusDeleted
		}
		path := h.workspace.Reported(f.Path)
		d := diff.File(path, side(f.Old), side(f.New))
		s.files = append(s.files, tools.FileChange{Path: path, Status: status, Additions: d.Additions, Deletions: d.Deletions})
		text = append(text, d.Text...)
	}
	s.diff = new(string(text))
	return s, nil
}

func (h *Handler) commit(ctx context.Context, describe func(*store.Change) error) ([]*store.File, error) {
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
	if ctx.Err() != nil {
		return nil, errCancelled
	}
	return change.Files, change.Commit()
}

// load adds the file that path leads to to a change.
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
	return f, editable(f)
}

func side(s store.State) diff.Side {
	switch {
	case !s.Exists:
		return diff.Side{}
	case s.IsLink():
		return diff.Side{Mode: diff.Link, Content: s.Content}
	case s.Info != nil && s.Info.Mode()&0o100 != 0:
		return diff.Side{Mode: diff.Executable, Content: s.Content}
	}
	return diff.Side{Mode: diff.Regular, Content: s.Content}
}

// reach resolves a path for reading. The caller closes the disk.
func (h *Handler) reach(tool, path string) (workspace.Path, workspace.Disk, error) {
	p, err := h.workspace.Resolve(tool, path)
	if err != nil {
		return p, workspace.Disk{}, err
	}
	disk, err := h.workspace.Open()
	return p, disk, err
}
