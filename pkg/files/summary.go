package files

import (
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/diff"
	"github.com/toolparity/toolparity/pkg/files/internal/store"
)

// A summary tells the host what a change did. It goes into a result's metadata.
type summary struct {
	files []tools.FileChange
	diff  string
}

func (h *Handler) summarize(files []*store.File) summary {
	changes := []tools.FileChange{} // not nil, which would leave the list out of the result
	var diffs []string
	for _, f := range files {
		if !f.Old.Exists && !f.New.Exists { // as when a patch adds a file and deletes it again
			continue
		}
		path := h.workspace.Reported(f.Path)
		d := diff.File(path, diffSide(f.Old), diffSide(f.New))
		changes = append(changes, tools.FileChange{
			Path:      path,
			Status:    statusOf(f),
			Additions: d.Additions,
			Deletions: d.Deletions,
		})
		diffs = append(diffs, d.Text)
	}
	return summary{files: changes, diff: strings.Join(diffs, "")}
}

func statusOf(f *store.File) tools.FileChangeStatus {
	switch {
	case !f.Old.Exists:
		return tools.FileChangeStatusAdded
	case !f.New.Exists:
		return tools.FileChangeStatusDeleted
	default:
		return tools.FileChangeStatusModified
	}
}

func diffSide(s store.State) diff.Side {
	const ownerMayExecute = 0o100 // the only permission that git records
	switch {
	case !s.Exists:
		return diff.Side{Mode: diff.Absent}
	case s.IsLink():
		return diff.Side{Mode: diff.Link, Content: s.Content}
	case s.Info != nil && s.Info.Mode()&ownerMayExecute != 0:
		return diff.Side{Mode: diff.Executable, Content: s.Content}
	default:
		return diff.Side{Mode: diff.Regular, Content: s.Content}
	}
}
