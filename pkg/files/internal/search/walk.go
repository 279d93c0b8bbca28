package search

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"sync"
	"syscall"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

const (
	maxWorkers   = 8
	filesPerTask = 32
)

// A visitor does the work for one file of a walk.
type visitor func(parent *folder, name string) error

// A task is what a worker takes at once: either a subfolder to list, or some
// files to visit. It keeps its parent open until it is done.
type task struct {
	parent    *folder
	subfolder string
	files     []string
}

// A walker shares the tasks of one walk among its workers.
type walker struct {
	ctx     context.Context
	include *Glob

	mu       sync.Mutex
	taskDone sync.Cond
	tasks    []task // a stack: going deep first keeps few folders open
	running  int    // tasks that workers have taken, and which may yield more
	err      error  // the first error; no task starts after it
}

// walk visits the regular files under root that include matches, in no order,
// and closes root. Each worker calls newVisitor once, so a visitor can own a buffer.
func walk(ctx context.Context, root workspace.File, include *Glob, newVisitor func() visitor) error {
	w := &walker{ctx: ctx, include: include}
	w.taskDone.L = &w.mu
	w.tasks, w.err = w.list(newFolder(root, ""))

	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() { w.work(newVisitor()) })
	}
	workers.Wait()
	return w.err
}

// work does tasks until the walk is over.
func (w *walker) work(visit visitor) {
	for {
		t, ok := w.take()
		if !ok {
			return
		}
		newTasks, err := w.do(t, visit)
		w.finish(newTasks, err)
	}
}

// take waits for a task. It returns false when the walk is over.
func (w *walker) take() (task, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.tasks) == 0 && w.running > 0 {
		w.taskDone.Wait()
	}
	if len(w.tasks) == 0 {
		return task{}, false
	}
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	if w.err != nil {
		w.dropTasks()
		return task{}, false
	}
	last := len(w.tasks) - 1
	t := w.tasks[last]
	w.tasks = w.tasks[:last]
	w.running++
	return t, true
}

// dropTasks gives up the tasks that wait, so that their folders get closed. The
// caller holds w.mu.
func (w *walker) dropTasks() {
	for _, t := range w.tasks {
		t.parent.release()
	}
	w.tasks = nil
}

// finish records the outcome of a task.
func (w *walker) finish(newTasks []task, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.running--
	w.tasks = append(w.tasks, newTasks...)
	if w.err == nil {
		w.err = err
	}
	w.taskDone.Broadcast()
}

// do does a task, and returns the tasks that follow from it.
func (w *walker) do(t task, visit visitor) ([]task, error) {
	defer t.parent.release()
	if t.subfolder != "" {
		return w.enter(t.parent, t.subfolder)
	}
	for _, name := range t.files {
		if err := visit(t.parent, name); err != nil && !canSkip(err) {
			return nil, errorAt(t.parent.pathOf(name), err)
		}
	}
	return nil, nil
}

// enter opens a subfolder, and lists it.
func (w *walker) enter(parent *folder, name string) ([]task, error) {
	file, err := openFolder(parent.file, name)
	if canSkip(err) {
		return nil, nil
	}
	if err != nil {
		return nil, errorAt(parent.pathOf(name), err)
	}
	return w.list(newFolder(file, parent.prefix+name+"/"))
}

// list returns the tasks for what is in f, and releases f. After an error it
// still returns those for the entries that it did get.
func (w *walker) list(f *folder) ([]task, error) {
	defer f.release()
	entries, err := f.file.ReadDir(-1)

	var tasks []task
	var files []string
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case entry.IsDir() && !isIgnoredFolder(name):
			tasks = append(tasks, task{parent: f, subfolder: name})
		case entry.Type().IsRegular() && w.include.match(f.prefix, name):
			files = append(files, name)
		}
	}
	for batch := range slices.Chunk(files, filesPerTask) {
		tasks = append(tasks, task{parent: f, files: batch})
	}
	f.addUsers(len(tasks))

	if err != nil && !canSkip(err) {
		return tasks, errorAt(f.pathOf("."), err)
	}
	return tasks, nil
}

func isIgnoredFolder(name string) bool {
	return name == ".git" || name == "node_modules"
}

// canSkip reports whether a walk may pass over the file or folder that gave err.
// Any other error fails the search, or it would be taken for "no match".
func canSkip(err error) bool {
	// We may not read it.
	if errors.Is(err, fs.ErrPermission) {
		return true
	}
	// It has gone since its folder was listed.
	if workspace.IsMissing(err) {
		return true
	}
	// It has become a symbolic link since then. FreeBSD says EMLINK for that.
	return errors.Is(err, syscall.ELOOP) || errors.Is(err, syscall.EMLINK)
}

func errorAt(path string, err error) error {
	return fmt.Errorf("%s: %w", path, workspace.Cause(err))
}
