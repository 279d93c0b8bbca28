//go:build unix

package search

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

func openAt(parent *os.File, name string, flags int) (int, error) {
	for {
		fd, err := unix.Openat(int(parent.Fd()), name, flags|unix.O_RDONLY|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
		if !errors.Is(err, unix.EINTR) {
			return fd, err
		}
	}
}

func openFolder(parent *os.File, name string) (*os.File, error) {
	fd, err := openAt(parent, name, unix.O_DIRECTORY)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), parent.Name()+"/"+name), nil
}

// A rawFile spares each of thousands of small files the set-up of an os.File.
type rawFile int

func openFile(parent *os.File, name string) (rawFile, error) {
	fd, err := openAt(parent, name, unix.O_NONBLOCK)
	return rawFile(fd), err
}

// ReadAt may read less than p holds, as Read may.
func (f rawFile) ReadAt(p []byte, offset int64) (int, error) {
	for {
		n, err := unix.Pread(int(f), p, offset)
		if n == 0 && err == nil {
			return 0, io.EOF
		} else if !errors.Is(err, unix.EINTR) {
			return max(n, 0), err
		}
	}
}

func (f rawFile) Close() error { return unix.Close(int(f)) }
