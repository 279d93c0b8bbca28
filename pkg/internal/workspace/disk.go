package workspace

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// A Disk is the file system for one call. In a confined workspace it cannot be
// led outside, not even by a link that is swapped in after a path was resolved.
type Disk struct {
	FS
	confined bool
}

// Open returns a disk, which the caller must close.
func (w Workspace) Open() (Disk, error) {
	if !w.confined {
		return Disk{FS: hostFS{}}, nil
	}
	root, err := os.OpenRoot(w.base)
	if err != nil {
		return Disk{}, fmt.Errorf("baseDir %s: %w", w.base, Cause(err))
	}
	return Disk{FS: confinedFS{Root: root}, confined: true}, nil
}

// Name returns the name by which the methods of FS know p.
func (d Disk) Name(p Path) string {
	if d.confined {
		return filepath.FromSlash(p.Rel)
	}
	return p.Real
}

// OpenRegular opens a regular file for reading. It refuses anything else, and
// never blocks.
func (d Disk) OpenRegular(p Path) (File, fs.FileInfo, error) {
	name := d.Name(p)

	// Look before opening, because merely opening a device can have effects.
	if info, err := d.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return nil, nil, notRegular(p, info)
	}

	// Something else may have taken the file's place since. The flags keep a
	// named pipe from blocking us, and a terminal from becoming ours.
	file, err := d.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK|syscall.O_NOCTTY, 0)
	if err != nil {
		return nil, nil, p.Wrap(err)
	}
	info, err := statRegular(p, file)
	if err != nil {
		_ = file.Close()
		return nil, nil, err
	}
	return file, info, nil
}

// statRegular describes an open file, and fails unless it is a regular one.
func statRegular(p Path, file File) (fs.FileInfo, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, p.Wrap(err)
	}
	if !info.Mode().IsRegular() {
		return nil, notRegular(p, info)
	}
	return info, nil
}

func notRegular(p Path, info fs.FileInfo) error {
	return fmt.Errorf("%s is %s, not a regular file", p.Given, describeKind(info.Mode()))
}

func describeKind(mode fs.FileMode) string {
	switch {
	case mode.IsDir():
		return "a folder (directory)"
	case mode&fs.ModeNamedPipe != 0:
		return "a named pipe"
	case mode&fs.ModeDevice != 0:
		return "a device"
	default:
		return "a special file"
	}
}
