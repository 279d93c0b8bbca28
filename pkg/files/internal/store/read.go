package store

import (
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// A file is read through a buffer whose size lies between these.
const (
	minBufferBytes = 4 << 10
	maxBufferBytes = 32 << 10
)

// readState returns what is at p: nothing, a symbolic link or a regular file.
// Anything else is an error.
func readState(disk workspace.Disk, p workspace.Path) (State, error) {
	info, err := disk.Lstat(disk.Name(p))
	if workspace.IsMissing(err) {
		return State{}, nil
	}
	if err == nil && isLink(info) {
		return readLink(disk, p, info)
	}
	// If Lstat failed for another reason, opening the file reports that reason.
	return readRegular(disk, p)
}

func readLink(disk workspace.Disk, p workspace.Path, info fs.FileInfo) (State, error) {
	target, err := disk.Readlink(disk.Name(p))
	if err != nil {
		return State{}, p.Wrap(err)
	}
	return State{Exists: true, Content: target, Info: info}, nil
}

func readRegular(disk workspace.Disk, p workspace.Path) (State, error) {
	file, info, err := disk.OpenRegular(p)
	if err != nil {
		return State{}, err
	}
	defer file.Close()
	content, err := ReadAll(p, file, info.Size())
	if err != nil {
		return State{}, err
	}
	return State{Exists: true, Content: content, Info: info}, nil
}

// ReadAll reads the open file at p, which claims to have size bytes. It refuses
// a file of more than [limits.FileBytes].
func ReadAll(p workspace.Path, file io.Reader, size int64) (string, error) {
	if size > limits.FileBytes {
		return "", TooLarge(p, size)
	}
	var content strings.Builder
	content.Grow(int(size))
	buffer := make([]byte, min(size+minBufferBytes, maxBufferBytes))

	// The size proves nothing: a file may grow, and those in /proc claim zero.
	n, err := io.CopyBuffer(&content, io.LimitReader(file, limits.FileBytes+1), buffer)
	if n > limits.FileBytes {
		return "", TooLarge(p, n)
	}
	if err != nil {
		return "", p.Wrap(err)
	}
	return content.String(), nil
}

// TooLarge returns the refusal of a file that is, or would become, too large.
func TooLarge(p workspace.Path, size int64) error {
	const advice = "read a part with offset and limit, or use a command such as sed"
	return fmt.Errorf("%s is too large: %d bytes, and the limit is %d MiB; %s", p.Given, size, limits.FileBytes>>20, advice)
}
