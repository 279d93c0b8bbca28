// Package search finds files by name and lines by content, on all processors.
package search

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

const (
	maxWorkers = 8
	batchSize  = 32 // files that a worker takes at once
)

// A folder stays open while tasks inside it remain. Opening each name relative
// to it, and never through a link, keeps a walk within its root.
type folder struct {
	file   *os.File
	prefix string // its path from the root, with a final slash
	users  atomic.Int32
}

func (f *folder) release() {
	if f.users.Add(-1) == 0 {
		_ = f.file.Close()
	}
}

type task struct {
	in        *folder
	subfolder string
	files     []string
}

type walker struct {
	ctx    context.Context
	accept *Glob

	mu      sync.Mutex
	changed sync.Cond
	tasks   []task // a stack, which keeps few folders open
	busy    int
	err     error
}

// walk visits the regular files under root that accept matches, in no order,
// and closes root. Each worker gets a visitor of its own.
func walk(ctx context.Context, root *os.File, accept *Glob, newVisitor func() func(in *folder, name string) error) error {
	w := &walker{ctx: ctx, accept: accept}
	w.changed.L = &w.mu
	w.tasks, w.err = w.list(&folder{file: root})
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() { w.work(newVisitor()) })
	}
	workers.Wait()
	return w.err
}

func (w *walker) work(visit func(*folder, string) error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.tasks) > 0 || w.busy > 0 {
		if len(w.tasks) == 0 {
			w.changed.Wait()
			continue
		}
		t := w.tasks[len(w.tasks)-1]
		w.tasks = w.tasks[:len(w.tasks)-1]
		if w.err == nil {
			w.err = w.ctx.Err()
		}
		if w.err != nil {
			t.in.release()
			continue
		}
		w.busy++
		w.mu.Unlock()
		more, err := w.do(t, visit)
		w.mu.Lock()
		w.busy--
		if w.tasks = append(w.tasks, more...); w.err == nil {
			w.err = err
		}
		w.changed.Broadcast()
	}
}

func (w *walker) do(t task, visit func(*folder, string) error) ([]task, error) {
	defer t.in.release()
	for _, name := range t.files {
		if err := unlessOutOfReach(t.in.prefix+name, visit(t.in, name)); err != nil {
			return nil, err
		}
	}
	if t.subfolder == "" {
		return nil, nil
	}
	file, err := openFolder(t.in.file, t.subfolder)
	if err != nil {
		return nil, unlessOutOfReach(t.in.prefix+t.subfolder, err)
	}
	return w.list(&folder{file: file, prefix: t.in.prefix + t.subfolder + "/"})
}

// unlessOutOfReach passes over what may not be read or has changed since it
// was listed. Any other error fails the search, lest it pass for "no match".
func unlessOutOfReach(path string, err error) error {
	if err == nil || errors.Is(err, fs.ErrPermission) || workspace.IsMissing(err) || errors.Is(err, syscall.ELOOP) || errors.Is(err, syscall.EMLINK) {
		return nil
	}
	return fmt.Errorf("%s: %w", path, workspace.Cause(err))
}

func (w *walker) list(f *folder) (tasks []task, err error) {
	f.users.Store(1)
	defer f.release()
	entries, err := f.file.ReadDir(-1)
	var files []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir() && name != ".git" && name != "node_modules":
			tasks = append(tasks, task{in: f, subfolder: name})
		case entry.Type().IsRegular() && w.accept.match(f.prefix, name):
			files = append(files, name)
		}
	}
	for batch := range slices.Chunk(files, batchSize) {
		tasks = append(tasks, task{in: f, files: batch})
	}
	f.users.Add(int32(len(tasks)))
	return tasks, unlessOutOfReach(f.prefix+".", err)
}
