package search

import (
	"context"
	"slices"
	"sync"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// Files returns the first limit paths under root that match, in order, and how
// many match in all. It closes root.
func Files(ctx context.Context, root workspace.File, glob *Glob, limit int) (paths []string, total int, err error) {
	list := &pathList{limit: limit}
	err = walk(ctx, root, glob, func() visitor { return list.add })
	list.prune()
	return list.paths, list.total, err
}

// A pathList takes paths in any order, and keeps those that sort first. Its
// memory depends on the limit, and not on how many paths it is given.
type pathList struct {
	limit int

	mu    sync.Mutex
	paths []string
	total int
}

func (l *pathList) add(parent *folder, name string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total++
	l.paths = append(l.paths, parent.pathOf(name))

	// Sorting takes time, so it waits until it can drop half of a long list.
	const leastToDrop = 512
	if len(l.paths)/2 > max(l.limit, leastToDrop) {
		l.prune()
	}
	return nil
}

// prune sorts the paths, and drops those beyond the limit.
func (l *pathList) prune() {
	slices.Sort(l.paths)
	if len(l.paths) > l.limit {
		l.paths = l.paths[:l.limit]
	}
}
