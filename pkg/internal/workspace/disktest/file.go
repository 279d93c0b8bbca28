package disktest

import (
	"cmp"
	"io/fs"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

type hookedFile struct {
	workspace.File
	name string // under which it was opened
	hook Hook
}

func (f hookedFile) Stat() (fs.FileInfo, error) {
	if err := f.hook.before(Stat, f.name); err != nil {
		return nil, err
	}
	return f.File.Stat()
}

func (f hookedFile) Read(p []byte) (int, error) {
	if err := f.hook.before(Read, f.name); err != nil {
		return 0, err
	}
	return f.File.Read(p)
}

func (f hookedFile) ReadAt(p []byte, offset int64) (int, error) {
	if err := f.hook.before(Read, f.name); err != nil {
		return 0, err
	}
	return f.File.ReadAt(p, offset)
}

func (f hookedFile) WriteString(s string) (int, error) {
	if err := f.hook.before(Write, f.name); err != nil {
		n, _ := f.File.WriteString(s[:len(s)/2])
		return n, err
	}
	return f.File.WriteString(s)
}

func (f hookedFile) WriteAt(p []byte, offset int64) (int, error) {
	if err := f.hook.before(Write, f.name); err != nil {
		n, _ := f.File.WriteAt(p[:len(p)/2], offset)
		return n, err
	}
	return f.File.WriteAt(p, offset)
}

func (f hookedFile) Truncate(size int64) error {
	if err := f.hook.before(Truncate, f.name); err != nil {
		return err
	}
	return f.File.Truncate(size)
}

func (f hookedFile) Chmod(mode fs.FileMode) error {
	if err := f.hook.before(Chmod, f.name); err != nil {
		return err
	}
	return f.File.Chmod(mode)
}

func (f hookedFile) Chown(uid, gid int) error {
	if err := f.hook.before(Chown, f.name); err != nil {
		return err
	}
	return f.File.Chown(uid, gid)
}

func (f hookedFile) Sync() error {
	if err := f.hook.before(Sync, f.name); err != nil {
		return err
	}
	return f.File.Sync()
}

func (f hookedFile) Close() error {
	hookErr := f.hook.before(Close, f.name)
	closeErr := f.File.Close()
	return cmp.Or(hookErr, closeErr)
}

func (f hookedFile) Fd() uintptr {
	const invalid = ^uintptr(0) // as a closed os.File has
	if err := f.hook.before(Fd, f.name); err != nil {
		return invalid
	}
	return f.File.Fd()
}
