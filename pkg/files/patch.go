package files

import (
	"context"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/patch"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// ApplyPatch implements [tools.ApplyPatchHandler].
func (h *Handler) ApplyPatch(ctx context.Context, in tools.ApplyPatchArgs) (tools.ApplyPatchResult, error) {
	operations, err := patch.Parse(in.PatchText)
	if err != nil {
		return tools.ApplyPatchResult{}, err
	}
	changed, err := h.changeFiles(ctx, func(change *store.Change) error {
		p := patcher{workspace: h.workspace, change: change}
		for _, op := range operations {
			if ctx.Err() != nil {
				return errCancelled
			}
			if err := p.apply(op); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return tools.ApplyPatchResult{}, err
	}
	return patchMessage(len(operations)).With(tools.ApplyPatchMetadata{
		Added:   new(countKind(operations, patch.Add)),
		Updated: new(countKind(operations, patch.Update)),
		Deleted: new(countKind(operations, patch.Delete)),
		Files:   changed.files,
		Diff:    new(changed.diff),
	}), nil
}

func patchMessage(operations int) tools.ApplyPatchResult {
	if operations == 1 {
		return tools.ApplyPatchAppliedOne()
	}
	return tools.ApplyPatchAppliedMany(operations)
}

func countKind(operations []patch.Operation, kind patch.Kind) int {
	count := 0
	for _, op := range operations {
		if op.Kind == kind {
			count++
		}
	}
	return count
}

// A patcher applies the operations of a patch to a change, in memory. Each
// operation sees the files as the earlier ones left them.
type patcher struct {
	workspace workspace.Workspace
	change    *store.Change
}

func (p patcher) apply(op patch.Operation) error {
	switch op.Kind {
	case patch.Add:
		return p.add(op.Path, op.Content)
	case patch.Delete:
		return p.delete(op.Path)
	default:
		return p.update(op)
	}
}

func (p patcher) add(path, content string) error {
	f, err := p.loadVacant(path)
	if err != nil {
		return err
	}
	return p.change.Add(f, content)
}

func (p patcher) delete(path string) error {
	f, err := p.loadEntry(path)
	if err != nil {
		return err
	}
	if !f.New.Exists {
		return tools.ApplyPatchNotFound(path).Err()
	}
	p.change.Delete(f)
	return nil
}

func (p patcher) update(op patch.Operation) error {
	f, err := p.loadTarget(op.Path)
	if err != nil {
		return err
	}
	if !f.New.Exists {
		return tools.ApplyPatchNotFound(op.Path).Err()
	}
	content, err := p.patchedContent(f, op.Hunks)
	if err != nil {
		return err
	}
	if op.MoveTo != "" {
		return p.move(op, f, content)
	}
	return p.change.SetContent(f, content)
}

func (p patcher) patchedContent(f *store.File, hunks []patch.Hunk) (string, error) {
	content := p.change.Content(f)
	if len(hunks) == 0 { // a file that is only moved need not be text
		return content, nil
	}
	if err := checkEditable(f); err != nil {
		return "", err
	}
	return patch.Apply(content, hunks)
}

// move ends an update that names a new path. f is the file that op.Path leads to.
func (p patcher) move(op patch.Operation, f *store.File, content string) error {
	destination, err := p.workspace.ResolveEntry(tools.ApplyPatchName, op.MoveTo)
	if err != nil {
		return err
	}
	if destination.Real == f.Path.Real {
		return p.change.SetContent(f, content)
	}
	original := f.New.Info // deleting forgets it
	if err := p.delete(op.Path); err != nil {
		return err
	}
	moved, err := p.loadVacant(op.MoveTo)
	if err != nil {
		return err
	}
	return p.change.AddMoved(moved, content, original)
}

// loadEntry loads what path names. If that is a symbolic link, it loads the link.
func (p patcher) loadEntry(path string) (*store.File, error) {
	entry, err := p.workspace.ResolveEntry(tools.ApplyPatchName, path)
	if err != nil {
		return nil, err
	}
	return p.change.Load(entry)
}

// loadVacant is loadEntry for a path at which nothing may exist yet.
func (p patcher) loadVacant(path string) (*store.File, error) {
	f, err := p.loadEntry(path)
	if err != nil {
		return nil, err
	}
	if !f.New.Exists {
		return f, nil
	}
	// For a link that leads outside baseDir, that is the refusal to give.
	if _, err := p.workspace.Resolve(tools.ApplyPatchName, path); err != nil {
		return nil, err
	}
	return nil, tools.ApplyPatchExists(path).Err()
}

// loadTarget loads the file that path leads to, through any symbolic link.
func (p patcher) loadTarget(path string) (*store.File, error) {
	// A link that this patch has deleted or replaced is still on disk, but must
	// not be followed.
	if entry, err := p.workspace.ResolveEntry(tools.ApplyPatchName, path); err == nil {
		if f := p.change.Loaded(entry); f != nil && !f.New.IsLink() {
			return f, nil
		}
	}
	target, err := p.workspace.Resolve(tools.ApplyPatchName, path)
	if err != nil {
		return nil, err
	}
	return p.change.Load(target)
}
