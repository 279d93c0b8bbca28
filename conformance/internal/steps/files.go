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

// inFolder makes a step of f, which gets the scenario's root and in it the
// path that the first parameter names. No step reaches beyond that root.
func inFolder(f func(root *os.Root, path string, v values) error) action {
	return func(w *World, v values) error {
		root, err := os.OpenRoot(w.root)
		if err != nil {
			return w.fileFault(err)
		}
		defer root.Close()
		return w.fileFault(f(root, underRoot(v.text(0)), v))
	}
}

// fileFault blames the port for a file that is missing, closed or in the way,
// but only once the port has had the chance to make it so.
func (w *World) fileFault(err error) error {
	_, hasKind := errors.AsType[*fault.Error](err)
	if err == nil || hasKind || system.IsShortage(err) || !w.portHasActed() {
		return err
	}
	return fault.New(report.Mismatch, "%w", err)
}

func underRoot(path string) string { return filepath.Join("work", path) }

// creating is inFolder for a step that needs the path's parents.
func creating(f func(root *os.Root, path string, v values) error) action {
	return inFolder(func(root *os.Root, path string, v values) error {
		if err := root.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		return f(root, path, v)
	})
}

func createFile(root *os.Root, path string, v values) error {
	return root.WriteFile(path, []byte(v.text(1)), 0o666)
}

func (w *World) createFiles(v values) error {
	if len(v.object(0)) == 0 {
		return fault.Trouble("the files must be a JSON object of paths and contents")
	}
	for path, content := range v.object(0) {
		if _, ok := content.(string); !ok {
			return fault.Trouble("the content of %q is no string", path)
		}
		if err := creating(createFile)(w, values{path, content}); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) createNumberedFiles(v values) error {
	const limit = 10_000
	if v.number(0) > limit {
		return fault.Trouble("at most %d files can be made at once", limit)
	}
	for i := range v.number(0) {
		if err := creating(createFile)(w, values{numbered(v.text(1), i), v.text(2)}); err != nil {
			return err
		}
	}
	return nil
}

func makeFolder(root *os.Root, path string, _ values) error { return root.Mkdir(path, 0o777) }

func makePipe(root *os.Root, path string, _ values) error {
	return system.Mkfifo(filepath.Join(root.Name(), path))
}

func removePath(root *os.Root, path string, _ values) error { return root.RemoveAll(path) }

func makeSymbolicLink(root *os.Root, path string, v values) error {
	return root.Symlink(v.text(2), path)
}

func makeHardLink(root *os.Root, path string, v values) error {
	return root.Link(underRoot(v.text(2)), path)
}

func fileHolds(root *os.Root, path string, v values) error {
	content, err := root.ReadFile(path)
	if err == nil && !matchText(v.text(1), string(content)) {
		return differ("the content of "+v.text(0)+" differs", v.text(1), string(content))
	}
	return err
}

func (w *World) entriesAre(v values) error {
	entries, err := w.Entries()
	if err != nil {
		return w.fileFault(err)
	}
	if !matchJSON(v[0], entries, true) {
		return differJSON("the folder's entries differ", v[0], entries)
	}
	return nil
}

// Entries lists what is in the scenario's folder, sorted: files by their path,
// empty folders with a final slash and links as "path -> target". What lies
// beside the folder starts with "../".
func (w *World) Entries() ([]any, error) {
	var names []string
	err := filepath.WalkDir(w.root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == w.root || path == w.dir || entry.Type() == fs.ModeSocket {
			return err
		}
		name, err := filepath.Rel(w.dir, path)
		if target, notLink := os.Readlink(path); notLink == nil {
			name += " -> " + target
		} else if entry.IsDir() {
			if inside, _ := os.ReadDir(path); len(inside) > 0 {
				return nil
			}
			name += "/"
		}
		names = append(names, filepath.ToSlash(name))
		return err
	})
	slices.SortFunc(names, strings.Compare)
	entries := []any{}
	for _, name := range names {
		entries = append(entries, name)
	}
	return entries, err
}
