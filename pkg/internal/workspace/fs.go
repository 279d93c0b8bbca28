package workspace

import (
	"io"
	"io/fs"
	"os"
)

// An FS is a file system. Its methods are those of [os.Root] that the tools use.
type FS interface {
	OpenFile(name string, flag int, perm fs.FileMode) (File, error)
	Lstat(name string) (fs.FileInfo, error)
	Readlink(name string) (string, error)
	Mkdir(name string, perm fs.FileMode) error
	Rename(oldname, newname string) error
	Link(oldname, newname string) error
	Remove(name string) error
	Close() error
}

// A File is an open file or folder. Its methods are those of [os.File] that the
// tools use.
type File interface {
	io.Reader
	io.ReaderAt
	io.StringWriter
	io.WriterAt
	io.Closer
	Name() string
	Fd() uintptr
	Stat() (fs.FileInfo, error)
	ReadDir(n int) ([]fs.DirEntry, error)
	Truncate(size int64) error
	Chmod(mode fs.FileMode) error
	Chown(uid, gid int) error
	Sync() error
}

// A confinedFS reaches only what is inside one folder. Its names are relative
// to that folder.
type confinedFS struct{ *os.Root }

func (c confinedFS) OpenFile(name string, flag int, perm fs.FileMode) (File, error) {
	return asFile(c.Root.OpenFile(name, flag, perm))
}

// A hostFS reaches every file of the machine. Its names are absolute.
type hostFS struct{}

func (hostFS) OpenFile(name string, flag int, perm fs.FileMode) (File, error) {
	return asFile(os.OpenFile(name, flag, perm))
}

func (hostFS) Lstat(name string) (fs.FileInfo, error)    { return os.Lstat(name) }
func (hostFS) Readlink(name string) (string, error)      { return os.Readlink(name) }
func (hostFS) Mkdir(name string, perm fs.FileMode) error { return os.Mkdir(name, perm) }
func (hostFS) Rename(oldname, newname string) error      { return os.Rename(oldname, newname) }
func (hostFS) Link(oldname, newname string) error        { return os.Link(oldname, newname) }
func (hostFS) Remove(name string) error                  { return os.Remove(name) }
func (hostFS) Close() error                              { return nil }

// asFile keeps a nil *os.File from becoming a File that is not nil.
func asFile(file *os.File, err error) (File, error) {
	if err != nil {
		return nil, err
	}
	return file, nil
}
