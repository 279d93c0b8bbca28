package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// FS is the part of [os.Root] that the tools use.
type FS interface {
	OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error)
	Lstat(name string) (fs.FileInfo, error)
	Readlink(name string) (string, error)
	Mkdir(name string, perm fs.FileMode) error
	Rename(oldname, newname string) error
	Link(oldname, newname string) error
	Remove(name string) error
	Close() error
}

// A Disk is the file system for one call. In a confined workspace it cannot be
// led outside, not even by a link that is swapped in after a path was resolved.
type Disk struct {
	FS
	confined bool
}

// Open returns a disk, which the caller must close.
func (w Workspace) Open() (Disk, error) {
	if !w.confine {
		return Disk{FS: host{}}, nil
	}
	root, err := os.OpenRoot(w.base)
	if err != nil {
		return Disk{}, fmt.Errorf("baseDir %s: %w", w.base, Cause(err))
	}
	return Disk{root, true}, nil
}

// Name returns what the methods of FS call p.
func (d Disk) Name(p Path) string {
	if d.confined {
		return filepath.FromSlash(p.Rel)
	}
	return p.Real
}

// Wrap returns err with the path as the caller gave it.
func (p Path) Wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", p.Given, Cause(err))
}

// IsMissing reports whether err means that nothing is at a path.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// OpenRegular opens a regular file, and refuses anything else without blocking.
func (d Disk) OpenRegular(p Path, flag int) (*os.File, fs.FileInfo, error) {
	// Looking first spares a device the side effects of being opened.
	if info, err := d.Lstat(d.Name(p)); err == nil && !info.Mode().IsRegular() {
		return nil, nil, notRegular(p, info)
	}
	f, err := d.OpenFile(d.Name(p), flag|syscall.O_NONBLOCK|syscall.O_NOCTTY, 0)
	if err != nil {
		return nil, nil, p.Wrap(err)
	}
	info, err := f.Stat()
	if err = p.Wrap(err); err == nil && !info.Mode().IsRegular() {
		err = notRegular(p, info)
	}
	if err != nil {
		_ = f.Close()
		return nil, nil, err
	}
	return f, info, nil
}

func notRegular(p Path, info fs.FileInfo) error {
	kind := "a special file"
	switch mode := info.Mode(); {
	case mode.IsDir():
		kind = "a folder (directory)"
	case mode&fs.ModeNamedPipe != 0:
		kind = "a named pipe"
	case mode&fs.ModeDevice != 0:
		kind = "a device"
	}
	return fmt.Errorf("%s is %s, not a regular file", p.Given, kind)
}

type host struct{}

func (host) OpenFile(name string, flag int, perm fs.FileMode) (*os.File, error) {
	return os.OpenFile(name, flag, perm)
}
func (host) Lstat(name string) (fs.FileInfo, error)    { return os.Lstat(name) }
func (host) Readlink(name string) (string, error)      { return os.Readlink(name) }
func (host) Mkdir(name string, perm fs.FileMode) error { return os.Mkdir(name, perm) }
func (host) Rename(oldname, newname string) error      { return os.Rename(oldname, newname) }
func (host) Link(oldname, newname string) error        { return os.Link(oldname, newname) }
func (host) Remove(name string) error                  { return os.Remove(name) }
func (host) Close() error                              { return nil }
