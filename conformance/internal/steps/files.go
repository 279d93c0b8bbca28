package steps

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

const maxNumberedFiles = 10_000

func (w *World) createFile(path, content string) error {
	return w.onPathWithParents(path, func(root *os.Root, name string) error {
		return root.WriteFile(name, []byte(content), fileMode)
	})
}

func (w *World) createFiles(contentByPath any) error {
	files := asObject(contentByPath)
	if len(files) == 0 {
		return fault.Trouble("the files must be a JSON object of paths and contents")
	}
	for path, data := range files {
		content, isString := data.(string)
		if !isString {
			return fault.Trouble("the content of %q is no string", path)
		}
		if err := w.createFile(path, content); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) createNumberedFiles(count int, path, content string) error {
	if count > maxNumberedFiles {
		return fault.Trouble("at most %d files can be made at once", maxNumberedFiles)
	}
	for i := range count {
		if err := w.createFile(numbered(path, i), content); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) makeFolder(path string) error {
	return w.onPathWithParents(path, func(root *os.Root, name string) error {
		return root.Mkdir(name, folderMode)
	})
}

func (w *World) makePipe(path string) error {
	return w.onPathWithParents(path, func(root *os.Root, name string) error {
		return system.Mkfifo(filepath.Join(root.Name(), name))
	})
}

func (w *World) removePath(path string) error {
	return w.onPathWithParents(path, (*os.Root).RemoveAll)
}

// makeSymbolicLink stores the target as it is written.
func (w *World) makeSymbolicLink(path, target string) error {
	return w.onPathWithParents(path, func(root *os.Root, name string) error {
		return root.Symlink(target, name)
	})
}

func (w *World) makeHardLink(path, target string) error {
	return w.onPathWithParents(path, func(root *os.Root, name string) error {
		return root.Link(fromRoot(target), name)
	})
}

func (w *World) setSize(path string, size int) error {
	return w.onPath(path, func(root *os.Root, name string) error {
		f, err := root.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		truncateErr := f.Truncate(int64(size))
		return errors.Join(truncateErr, f.Close())
	})
}
