package steps

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// A scenario has a root folder, and in it the folder that it calls {{dir}}. The
// paths in steps start at {{dir}}. So "../" leads beside it, which a scenario
// needs to test confinement, but no step reaches beyond the root.

const (
	dirName = "work" // of {{dir}}, in the root

	// The modes of what steps create, before the umask.
	fileMode   = 0o666
	folderMode = 0o777
)

// fromRoot turns a path in a step into one that starts at the root.
func fromRoot(path string) string { return filepath.Join(dirName, path) }

// A fileOperation gets the scenario's root, and a name in it.
type fileOperation func(root *os.Root, name string) error

// onPath does an operation on the path that a step names.
func (w *World) onPath(path string, operation fileOperation) error {
	root, err := os.OpenRoot(w.root)
	if err != nil {
		return w.fileFault(err)
	}
	defer root.Close()
	return w.fileFault(operation(root, fromRoot(path)))
}

// onPathWithParents is onPath, after making the folders that lead to the path.
func (w *World) onPathWithParents(path string, operation fileOperation) error {
	return w.onPath(path, func(root *os.Root, name string) error {
		if err := root.MkdirAll(filepath.Dir(name), folderMode); err != nil {
			return err
		}
		return operation(root, name)
	})
}

// withOpenFile opens the file that a step names, for reading.
func (w *World) withOpenFile(path string, use func(*os.File) error) error {
	f, err := os.OpenInRoot(w.root, fromRoot(path))
	if err != nil {
		return w.fileFault(err)
	}
	defer f.Close()
	return use(f)
}

// fileFault blames the port for a file that is missing, closed or in the way, if
// the port can have made it so.
func (w *World) fileFault(err error) error {
	if err == nil {
		return nil
	}
	if _, hasKind := errors.AsType[*fault.Error](err); hasKind {
		return err
	}
	if system.IsShortage(err) {
		return err // the machine's fault
	}
	if !w.portHasActed() {
		return err // the scenario's own fault
	}
	return fault.New(report.Mismatch, "%w", err)
}

// Entries lists what is in the scenario's folder, sorted: files by their path,
// empty folders with a final slash and links as "path -> target". What lies
// beside the folder starts with "../".
func (w *World) Entries() ([]string, error) {
	entries := []string{}
	err := filepath.WalkDir(w.root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if !w.isListed(path, entry) {
			return nil
		}
		name, err := filepath.Rel(w.dir, path)
		if err != nil {
			return err
		}
		if target, err := os.Readlink(path); err == nil {
			name += " -> " + target
		} else if entry.IsDir() {
			name += "/"
		}
		entries = append(entries, filepath.ToSlash(name))
		return nil
	})
	slices.Sort(entries)
	return entries, err
}

func (w *World) isListed(path string, entry fs.DirEntry) bool {
	// The runner has made these, and the probes' socket.
	if path == w.root || path == w.dir || entry.Type() == fs.ModeSocket {
		return false
	}
	// A folder that is not empty shows in the paths of what it holds.
	if entry.IsDir() {
		inside, _ := os.ReadDir(path) // the walk meets the same error next
		return len(inside) == 0
	}
	return true
}

// relativeDir returns a relative path to the scenario's folder. It climbs to the
// top of the file system first, so it also holds for a driver that changes its
// working directory.
func (w *World) relativeDir() string {
	const deepestWorkingDir = 32
	toTop := strings.Repeat("../", deepestWorkingDir)
	return toTop + strings.TrimPrefix(filepath.ToSlash(w.dir), "/")
}

func realWorkingDir() (string, error) {
	workingDir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(workingDir)
}

func (w *World) needFolderOutsideWorkingDir() error {
	workingDir, err := realWorkingDir()
	if err != nil {
		return err
	}
	relative, err := filepath.Rel(workingDir, w.dir)
	if err == nil && filepath.IsLocal(relative) {
		return &system.Lack{What: "a temporary folder outside the working directory"}
	}
	return nil
}
