package store

import (
	"cmp"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

const (
	temporaryPrefix  = ".toolparity-"
	randomCharacters = 12
)

// The system takes the umask from each of these.
const (
	newFileMode   fs.FileMode = 0o666
	newFolderMode fs.FileMode = 0o777
	ownerOnlyMode fs.FileMode = 0o600
)

// temporaryName returns a fresh name in the same folder as name, since a rename
// cannot cross from one file system to another.
func temporaryName(name string) string {
	return filepath.Join(filepath.Dir(name), temporaryPrefix+rand.Text()[:randomCharacters])
}

// A metadataFunc gives a temporary file its owner and extended attributes.
type metadataFunc func(temporary workspace.File) error

// writeTemporary writes a complete, synced file beside name, and returns what it
// is called. After an error, that file is gone again.
func (w *writer) writeTemporary(name string, state State, setMetadata metadataFunc) (string, error) {
	mode := newFileMode
	if state.Info != nil {
		// The file may be private. Nobody else may open it before it has its mode.
		mode = ownerOnlyMode
	}
	temporary := temporaryName(name)
	file, err := w.disk.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", err
	}
	fillErr := fill(file, state, setMetadata)
	closeErr := file.Close()
	if err := cmp.Or(fillErr, closeErr); err != nil {
		_ = w.disk.Remove(temporary)
		return "", err
	}
	return temporary, nil
}

// fill gives an empty file its content and its metadata.
func fill(file workspace.File, state State, setMetadata metadataFunc) error {
	if _, err := file.WriteString(state.Content); err != nil {
		return err
	}
	if err := setMetadata(file); err != nil {
		return err
	}
	// The mode comes last, since writing and a change of owner clear the setuid bit.
	if state.Info != nil {
		if err := file.Chmod(state.Info.Mode()); err != nil {
			return err
		}
	}
	return file.Sync()
}
