//go:build unix

package search

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

func openFolder(parent workspace.File, name string) (*os.File, error) {
	fd, err := openAt(parent, name, unix.O_DIRECTORY)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), parent.Name()+"/"+name), nil
}

// openFile does not block, even if a named pipe has taken the file's place.
func openFile(parent workspace.File, name string) (rawFile, error) {
	fd, err := openAt(parent, name, unix.O_NONBLOCK)
	return rawFile(fd), err
}

// openAt opens a name in parent for reading, unless it is a symbolic link.
func openAt(parent workspace.File, name string, flags int) (fd int, err error) {
	flags |= unix.O_RDONLY | unix.O_NOFOLLOW | unix.O_CLOEXEC
	for {
		fd, err = unix.Openat(int(parent.Fd()), name, flags, 0)
		if !errors.Is(err, unix.EINTR) {
			return fd, err
		}
	}
}

// A rawFile is a bare file descriptor. It spares each of thousands of small
// files the cost of setting up an os.File.
type rawFile int

// ReadAt differs from that of os.File: it may read less than p holds, as Read may.
func (f rawFile) ReadAt(p []byte, offset int64) (int, error) {
	for {
		n, err := unix.Pread(int(f), p, offset)
		switch {
		case errors.Is(err, unix.EINTR):
			continue
		case err != nil:
			return 0, err
		case n == 0:
			return 0, io.EOF
		default:
			return n, nil
		}
	}
}

func (f rawFile) Close() error { return unix.Close(int(f)) }
