package store

import (
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// Commit writes the change. After an error everything is as it was, unless the
// error says that restoring failed too.
func (c *Change) Commit() error {
	w := &writer{disk: c.disk}
	if err := w.writeAll(c.Files); err != nil {
		return w.rollBack(err)
	}
	w.removeBackups()
	return nil
}

// A writer does the steps of one commit, and knows how to take each of them back.
type writer struct {
	disk workspace.Disk

	// undo has a function for each step so far, oldest first.
	undo []func() error

	// backups are the temporary names under which deleted and replaced files
	// wait for the end of the commit.
	backups []string
}

func (w *writer) writeAll(files []*File) error {
	// Deletions go first, since a new folder may take a deleted file's name.
	for _, f := range files {
		if !f.Old.Exists || f.staysSameFile() {
			continue
		}
		if err := w.delete(f); err != nil {
			return f.Path.Wrap(err)
		}
	}
	for i, f := range files {
		// Nothing can fail after the last file, so it is spared the backup.
		needsBackup := i < len(files)-1
		if err := w.write(f, needsBackup); err != nil {
			return f.Path.Wrap(err)
		}
	}
	return nil
}

// delete only renames the file, so that undoing it needs no free space.
func (w *writer) delete(f *File) error {
	name := w.disk.Name(f.Path)
	backup := temporaryName(name)
	if err := w.disk.Rename(name, backup); err != nil {
		return err
	}
	w.keepBackup(backup, name)
	return nil
}

// write gives f its new content, if it has any.
func (w *writer) write(f *File, needsBackup bool) error {
	switch {
	case !f.New.Exists:
		return nil
	case !f.staysSameFile():
		return w.create(f)
	case f.New.Content == f.Old.Content:
		return nil
	default:
		return w.replace(f, needsBackup)
	}
}

// onFailure records how to take back a step.
func (w *writer) onFailure(undo func() error) {
	w.undo = append(w.undo, undo)
}

// keepBackup records that backup holds the file that was at name. It goes back
// there if the commit fails, and is removed otherwise.
func (w *writer) keepBackup(backup, name string) {
	w.backups = append(w.backups, backup)
	w.onFailure(func() error { return w.disk.Rename(backup, name) })
}

// rollBack undoes every step, newest first, and goes on past those that fail.
// It returns cause, with their errors added.
func (w *writer) rollBack(cause error) error {
	for _, undo := range slices.Backward(w.undo) {
		if err := undo(); err != nil {
			cause = fmt.Errorf("%w; and restoring failed: %w", cause, err)
		}
	}
	return cause
}

// removeBackups ends a commit that worked. A backup that cannot be removed
// stays behind, which is no reason to report the change as failed.
func (w *writer) removeBackups() {
	for _, backup := range w.backups {
		_ = w.disk.Remove(backup)
	}
}
