package files

import (
	"context"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/patch"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
)

// ApplyPatch implements [tools.ApplyPatchHandler].
func (h *Handler) ApplyPatch(ctx context.Context, in tools.ApplyPatchArgs) (tools.ApplyPatchResult, error) {
	operations, err := patch.Parse(in.PatchText)
	if err != nil {
		return tools.ApplyPatchResult{}, err
	}
	counts := map[patch.Kind]int{}
	s, err := h.change(ctx, func(change *store.Change) error {
		for _, op := range operations {
			counts[op.Kind]++
			if ctx.Err() != nil {
				return errCancelled
			}
			if err := (patcher{h, change}).apply(op); err != nil {
				return err
			}
		}
		return nil
	})
	result := tools.ApplyPatchAppliedMany(len(operations))
	if len(operations) == 1 {
		result = tools.ApplyPatchAppliedOne()
	}
	return result.With(tools.ApplyPatchMetadata{
		Added: new(counts[patch.Add]), Updated: new(counts[patch.Update]), Deleted: new(counts[patch.Delete]),
		Files: s.files, Diff: s.diff,
	}), err
}

type patcher struct {
	*Handler
	change *store.Change
}

func (p patcher) apply(op patch.Operation) error {
	switch op.Kind {
	case patch.Add:
		return p.add(op.Path, store.State{Content: op.Content})
	case patch.Delete:
		return p.remove(op.Path)
	}
	f, err := p.target(op.Path)
	if err != nil {
		return err
	}
	if !f.New.Exists {
		return tools.ApplyPatchNotFound(op.Path).Err()
	}
	content := p.change.Content(f)
	if len(op.Hunks) > 0 {
		if err := editable(f); err != nil {
			return err
		}
		if content, err = patch.Apply(content, op.Hunks); err != nil {
			return err
		}
	}
	if op.MoveTo != "" {
		to, err := p.workspace.ResolveEntry(tools.ApplyPatchName, op.MoveTo)
		if err != nil {
			return err
		}
		if to.Real != f.Path.Real {
			moved := store.State{Content: content, Info: f.New.Info}
			if err := p.remove(op.Path); err != nil {
				return err
			}
			return p.add(op.MoveTo, moved)
		}
	}
	return p.change.SetContent(f, content)
}

// entry loads what path names, be it a link.
func (p patcher) entry(path string) (*store.File, error) {
	resolved, err := p.workspace.ResolveEntry(tools.ApplyPatchName, path)
	if err != nil {
		return nil, err
	}
	return p.change.Load(resolved)
}

// target loads what path leads to, unless the patch has replaced a link there.
func (p patcher) target(path string) (*store.File, error) {
	if entry, err := p.workspace.ResolveEntry(tools.ApplyPatchName, path); err == nil {
		if f := p.change.Loaded(entry); f != nil && !f.New.IsLink() {
			return f, nil
		}
	}
	return p.load(p.change, tools.ApplyPatchName, path)
}

func (p patcher) add(path string, state store.State) error {
	f, err := p.entry(path)
	if err != nil {
		return err
	}
	if f.New.Exists {
		if _, err := p.workspace.Resolve(tools.ApplyPatchName, path); err != nil {
			return err // a link that leads outside is refused as such
		}
		return tools.ApplyPatchExists(path).Err()
	}
	// Deleting a file and adding it again is a way to rewrite it: it keeps its mode.
	if f.New.Info = state.Info; state.Info == nil && !f.Old.IsLink() {
		f.New.Info = f.Old.Info
	}
	return p.change.SetContent(f, state.Content)
}

func (p patcher) remove(path string) error {
	f, err := p.entry(path)
	if err != nil {
		return err
	}
	if !f.New.Exists {
		return tools.ApplyPatchNotFound(path).Err()
	}
	f.New = store.State{}
	return nil
}
