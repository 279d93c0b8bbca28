package store

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// create puts a new or moved file at a path that is free.
func (w *writer) create(f *File) error {
	name := w.disk.Name(f.Path)
	if err := w.makeFolders(filepath.Dir(name)); err != nil {
		return err
	}
	keepOwnerIfAllowed := func(temporary workspace.File) error {
		if wasMoved := f.New.Info != nil; wasMoved {
			_ = copyOwner(temporary, f.New.Info)
		}
		return nil
	}
	temporary, err := w.writeTemporary(name, f.New, keepOwnerIfAllowed)
	if err != nil {
		return err
	}
	if err := w.disk.Rename(temporary, name); err != nil {
		_ = w.disk.Remove(temporary)
		return err
	}
	w.onFailure(func() error { return w.disk.Remove(name) })
	return nil
}

// makeFolders is like [os.MkdirAll], but records each folder that it makes, so
// that a failed commit removes those and no others.
func (w *writer) makeFolders(dir string) error {
	_, err := w.disk.Lstat(dir)
	if !errors.Is(err, fs.ErrNotExist) {
		return err // nil if it exists
	}
	parent := filepath.Dir(dir)
	if parent == dir { // the top itself is missing
		return err
	}
	if err := w.makeFolders(parent); err != nil {
		return err
	}
	err = w.disk.Mkdir(dir, newFolderMode)
	if errors.Is(err, fs.ErrExist) { // someone else has just made it
		return nil
	}
	if err != nil {
		return err
	}
	w.onFailure(func() error { return w.disk.Remove(dir) })
	return nil
}
