package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// errCannotSwap means that a new file cannot stand in for the old one.
var errCannotSwap = errors.New("cannot be swapped")

// A commit writes files one by one, and knows how to take each step back.
type commit struct {
	workspace.Disk
	undo   []func() error // run backwards after a failure
	finish []func()       // run after success
}

// Commit writes the change. After an error, everything is as it was.
func (c *Change) Commit() error {
	w := &commit{Disk: c.disk}
	err := w.apply(c.Files)
	if err == nil {
		for _, finish := range w.finish {
			finish()
		}
		return nil
	}
	for _, undo := range slices.Backward(w.undo) {
		if undoErr := undo(); undoErr != nil {
			err = fmt.Errorf("%w; and restoring failed: %w", err, undoErr)
		}
	}
	return err
}

func (w *commit) apply(files []*File) error {
	// Deletions go first, since a new folder may take a deleted file's name.
	for _, f := range files {
		if f.Old.Exists && !f.keepsIdentity() {
			if err := w.remove(w.Name(f.Path)); err != nil {
				return f.Path.Wrap(err)
			}
		}
	}
	for i, f := range files {
		var err error
		switch {
		case !f.New.Exists:
		case !f.keepsIdentity():
			err = w.create(f)
		case f.New.Content != f.Old.Content:
			err = w.replace(f, i < len(files)-1)
		}
		if err != nil {
			return f.Path.Wrap(err)
		}
	}
	return nil
}

func beside(name string) string {
	return filepath.Join(filepath.Dir(name), ".toolparity-"+rand.Text()[:12])
}

// remove moves the file aside until the end, so that undoing needs no space.
func (w *commit) remove(name string) error {
	aside := beside(name)
	if err := w.Rename(name, aside); err != nil {
		return err
	}
	w.keepUntilFinished(aside, name)
	return nil
}

func (w *commit) keepUntilFinished(aside, name string) {
	w.undo = append(w.undo, func() error { return w.Rename(aside, name) })
	w.finish = append(w.finish, func() { _ = w.Remove(aside) })
}

func (w *commit) makeFolders(dir string) error {
	if _, err := w.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return err
	}
	if err := w.makeFolders(filepath.Dir(dir)); err != nil {
		return err
	}
	err := w.Mkdir(dir, 0o777)
	if err == nil {
		w.undo = append(w.undo, func() error { return w.Remove(dir) })
	} else if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

func (w *commit) create(f *File) error {
	name := w.Name(f.Path)
	if err := w.makeFolders(filepath.Dir(name)); err != nil {
		return err
	}
	staged, err := w.stage(name, f.New, func(to *os.File) error {
		if f.New.Info != nil { // it was moved here; its owner is kept where that is allowed
			_ = copyOwner(to, f.New.Info)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := w.Rename(staged, name); err != nil {
		_ = w.Remove(staged)
		return err
	}
	w.undo = append(w.undo, func() error { return w.Remove(name) })
	return nil
}

// stage writes a complete file beside name, and returns its name.
func (w *commit) stage(name string, s State, prepare func(*os.File) error) (staged string, err error) {
	staged, mode := beside(name), fs.FileMode(0o666)
	if s.Info != nil {
		mode = 0o600 // nobody else may open it before it has its real mode
	}
	f, err := w.OpenFile(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", err
	}
	if _, err = f.WriteString(s.Content); err == nil {
		err = prepare(f)
	}
	if err == nil && s.Info != nil { // last, since writing and chown clear the setuid bit
		err = f.Chmod(s.Info.Mode())
	}
	if err == nil {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		_ = w.Remove(staged)
	}
	return staged, err
}

func (w *commit) replace(f *File, mayBeUndone bool) error {
	// Opening it for writing also refuses a read-only file, as a rename would not.
	old, err := w.OpenFile(w.Name(f.Path), os.O_WRONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return err
	}
	defer old.Close()
	if linkCount(f.Old.Info) == 1 {
		if err := w.swap(f, old, mayBeUndone); !errors.Is(err, errCannotSwap) {
			return err
		}
	}
	return w.rewrite(f, old)
}

// swap puts a new file in the old one's place, in one step.
func (w *commit) swap(f *File, old *os.File, mayBeUndone bool) error {
	name := w.Name(f.Path)
	staged, err := w.stage(name, f.New, func(to *os.File) error {
		if copyOwner(to, f.Old.Info) != nil || copyAttributes(to, old) != nil {
			return errCannotSwap
		}
		return nil
	})
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) { // only the file is writable, not its folder
		return errCannotSwap
	} else if err != nil {
		return err
	}
	aside := beside(name)
	if mayBeUndone && w.Link(name, aside) != nil || w.Rename(staged, name) != nil { // a bind mount, say
		_, _ = w.Remove(staged), w.Remove(aside)
		return errCannotSwap
	}
	if mayBeUndone {
		w.keepUntilFinished(aside, name)
	}
	return nil
}

// rewrite changes the file in place. What needs new space is written first, so
// that a full disk is met before any old byte is gone.
func (w *commit) rewrite(f *File, file *os.File) error {
	old, content := f.Old.Content, f.New.Content
	overlap, touched := min(len(old), len(content)), 0
	w.undo = append(w.undo, func() error {
		file, err := w.OpenFile(w.Name(f.Path), os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		_, err = file.WriteString(old[:touched])
		return errors.Join(err, file.Truncate(int64(len(old))), file.Close())
	})
	if _, err := file.WriteAt([]byte(content[overlap:]), int64(overlap)); err != nil {
		return err
	}
	var err error
	if touched, err = file.WriteString(content[:overlap]); err != nil {
		return err
	}
	touched = len(old)
	if err := file.Truncate(int64(len(content))); err != nil {
		return err
	}
	_ = file.Chmod(f.Old.Info.Mode()) // restores a setuid bit; only the owner may
	return file.Sync()
}
