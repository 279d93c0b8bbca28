// Package disktest lets a test step in between the code and a real disk.
//
// [Intercept] returns a disk that calls a [Hook] before each operation, whether
// on a name or on an open file. The hook can let the operation through, or make it
// fail. It can also look at the folder, to see what a crash at that moment would
// leave, or change it, as another program might. This disk is full:
//
//	full := disktest.Intercept(disk, disktest.Fail(disktest.Write, syscall.ENOSPC))
package disktest

import (
	"io/fs"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// An Op is a kind of operation.
type Op string

// The operations on names.
const (
	Open     Op = "open"
	Lstat    Op = "lstat"
	Readlink Op = "readlink"
	Mkdir    Op = "mkdir"
	Rename   Op = "rename"
	Link     Op = "link"
	Remove   Op = "remove"
)

// The operations on open files.
const (
	Stat     Op = "stat"
	Read     Op = "read"
	Write    Op = "write" // one that fails has written half of its bytes
	Truncate Op = "truncate"
	Chmod    Op = "chmod"
	Chown    Op = "chown"
	Sync     Op = "sync"
	Close    Op = "close" // one that fails has closed the file all the same
	Fd       Op = "fd"    // one that fails gives a descriptor that is not valid
)

// A Step is an operation that is about to happen.
type Step struct {
	Op   Op
	Name string // as [workspace.Disk.Name] gives it; of two names, the old one
}

// A Hook runs before a step. If it returns an error, the step fails with that.
type Hook func(Step) error

// Fail returns a hook that fails every operation of one kind.
func Fail(op Op, err error) Hook {
	return func(step Step) error {
		if step.Op == op {
			return err
		}
		return nil
	}
}

// Intercept returns a disk that calls hook before each operation on disk.
func Intercept(disk workspace.Disk, hook Hook) workspace.Disk {
	disk.FS = hookedFS{FS: disk.FS, hook: hook}
	return disk
}

// before calls the hook, and gives its error the form that package os would.
func (hook Hook) before(op Op, name string) error {
	if err := hook(Step{Op: op, Name: name}); err != nil {
		return &fs.PathError{Op: string(op), Path: name, Err: err}
	}
	return nil
}

type hookedFS struct {
	workspace.FS
	hook Hook
}

func (h hookedFS) OpenFile(name string, flag int, perm fs.FileMode) (workspace.File, error) {
	if err := h.hook.before(Open, name); err != nil {
		return nil, err
	}
	file, err := h.FS.OpenFile(name, flag, perm)
	if err != nil {
		return nil, err
	}
	return hookedFile{File: file, name: name, hook: h.hook}, nil
}

func (h hookedFS) Lstat(name string) (fs.FileInfo, error) {
	if err := h.hook.before(Lstat, name); err != nil {
		return nil, err
	}
	return h.FS.Lstat(name)
}

func (h hookedFS) Readlink(name string) (string, error) {
	if err := h.hook.before(Readlink, name); err != nil {
		return "", err
	}
	return h.FS.Readlink(name)
}

func (h hookedFS) Mkdir(name string, perm fs.FileMode) error {
	if err := h.hook.before(Mkdir, name); err != nil {
		return err
	}
	return h.FS.Mkdir(name, perm)
}

func (h hookedFS) Rename(oldname, newname string) error {
	if err := h.hook.before(Rename, oldname); err != nil {
		return err
	}
	return h.FS.Rename(oldname, newname)
}

func (h hookedFS) Link(oldname, newname string) error {
	if err := h.hook.before(Link, oldname); err != nil {
		return err
	}
	return h.FS.Link(oldname, newname)
}

func (h hookedFS) Remove(name string) error {
	if err := h.hook.before(Remove, name); err != nil {
		return err
	}
	return h.FS.Remove(name)
}
