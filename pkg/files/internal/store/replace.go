package store

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// errCannotSwap means that a new file cannot stand in for the old one. Nothing
// has changed yet, and the old file can still be rewritten in place.
var errCannotSwap = errors.New("cannot be swapped")

// replace gives a file that exists new content. It prefers to swap in a new
// file, since readers then never see half a change.
func (w *writer) replace(f *File, needsBackup bool) error {
	// Opening it for writing refuses a read-only file, which a rename would not.
	old, err := w.disk.OpenFile(w.disk.Name(f.Path), os.O_WRONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return err
	}
	defer old.Close()

	// After a swap, the file's other hard links would still have the old content.
	if linkCount(f.Old.Info) != 1 {
		return w.rewriteInPlace(f, old)
	}
	err = w.swap(f, old, needsBackup)
	if errors.Is(err, errCannotSwap) {
		return w.rewriteInPlace(f, old)
	}
	return err
}

// swap writes a new file, and puts it in the old one's place in one step.
func (w *writer) swap(f *File, old workspace.File, needsBackup bool) error {
	copyMetadata := func(temporary workspace.File) error {
		if err := copyOwner(temporary, f.Old.Info); err != nil {
			return errCannotSwap
		}
		if err := copyAttributes(temporary, old); err != nil {
			return errCannotSwap
		}
		return nil
	}
	name := w.disk.Name(f.Path)
	temporary, err := w.writeTemporary(name, f.New, copyMetadata)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		// The file is writable, but its folder is not.
		return errCannotSwap
	}
	if err != nil {
		return err
	}

	if needsBackup {
		err = w.renameWithBackup(temporary, name)
	} else {
		err = w.disk.Rename(temporary, name)
	}
	if err != nil {
		// The file may be a bind mount, or the disk may have no hard links.
		_ = w.disk.Remove(temporary)
		return errCannotSwap
	}
	return nil
}

// renameWithBackup renames temporary to name, and keeps the file that was there.
// The backup is a hard link, so name is never missing, even for a moment.
func (w *writer) renameWithBackup(temporary, name string) error {
	backup := temporaryName(name)
	if err := w.disk.Link(name, backup); err != nil {
		return err
	}
	if err := w.disk.Rename(temporary, name); err != nil {
		_ = w.disk.Remove(backup)
		return err
	}
	w.keepBackup(backup, name)
	return nil
}

// rewriteInPlace writes the new content into the old file.
func (w *writer) rewriteInPlace(f *File, file workspace.File) error {
	content := f.New.Content
	overlap := min(len(f.Old.Content), len(content))

	// Undoing writes back only the old bytes that are gone. Whatever stopped us
	// from writing beyond them would stop it too.
	lostBytes := 0
	w.onFailure(func() error { return w.restoreInPlace(f, lostBytes) })

	// What lies past the old end goes first, so that a full disk shows before any
	// old byte is gone.
	if _, err := file.WriteAt([]byte(content[overlap:]), int64(overlap)); err != nil {
		return err
	}
	written, err := file.WriteString(content[:overlap])
	lostBytes = written
	if err != nil {
		return err
	}
	lostBytes = len(f.Old.Content)
	if err := file.Truncate(int64(len(content))); err != nil {
		return err
	}
	restoreMode(f, file)
	return file.Sync()
}

// restoreInPlace gives f its old size, and its first lostBytes old bytes.
func (w *writer) restoreInPlace(f *File, lostBytes int) error {
	file, err := w.disk.OpenFile(w.disk.Name(f.Path), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, writeErr := file.WriteString(f.Old.Content[:lostBytes])
	truncateErr := file.Truncate(int64(len(f.Old.Content)))
	restoreMode(f, file)
	closeErr := file.Close()
	return errors.Join(writeErr, truncateErr, closeErr)
}

// restoreMode brings back the setuid and setgid bits, which writing clears. Only
// the owner may do that, so it is no error if it fails.
func restoreMode(f *File, file workspace.File) {
	_ = file.Chmod(f.Old.Info.Mode())
}
