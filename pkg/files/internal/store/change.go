// Package store is the one writer of the file tools. A tool describes its
// changes in memory, and they then reach the disk all or not at all.
package store

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// A State is a file at one moment.
type State struct {
	Exists  bool
	Content string      // of a symbolic link, its target
	Info    fs.FileInfo // its mode and owner; nil for a new file
}

// IsLink reports whether the file is a symbolic link.
func (s State) IsLink() bool { return s.Info != nil && s.Info.Mode()&fs.ModeSymlink != 0 }

// A File is one path of a change. Tools set New.
type File struct {
	Path     workspace.Path
	Old, New State
}

// A Change is a set of files to be written together.
type Change struct {
	disk   workspace.Disk
	byPath map[string]*File
	Files  []*File // in the order in which they were first loaded
}

// NewChange returns an empty change.
func NewChange(disk workspace.Disk) *Change { return &Change{disk: disk, byPath: map[string]*File{}} }

// Loaded returns the file at p if the change has it already.
func (c *Change) Loaded(p workspace.Path) *File { return c.byPath[p.Real] }

// Load returns the file at p, which need not exist, as the change has it so far.
func (c *Change) Load(p workspace.Path) (*File, error) {
	if f := c.byPath[p.Real]; f != nil {
		return f, nil
	}
	if p.Given != "" && os.IsPathSeparator(p.Given[len(p.Given)-1]) {
		return nil, fmt.Errorf("%s ends in a slash, so it names a folder, not a file", p.Given)
	}
	state, err := c.read(p)
	if err != nil {
		return nil, err
	}
	f := &File{p, state, state}
	c.byPath[p.Real], c.Files = f, append(c.Files, f)
	return f, nil
}

// SetContent gives f new content, and so too any hard link to it in the change.
func (c *Change) SetContent(f *File, content string) error {
	if len(content) > limits.FileBytes {
		return TooLarge(f.Path, int64(len(content)))
	}
	for _, other := range c.sameFile(f) {
		other.New.Content = content
	}
	f.New.Exists, f.New.Content = true, content
	return nil
}

// Content returns what f holds so far, also through another hard link to it.
func (c *Change) Content(f *File) string {
	for _, other := range c.sameFile(f) {
		if other.New.Content != other.Old.Content {
			return other.New.Content
		}
	}
	return f.New.Content
}

func (c *Change) sameFile(f *File) []*File {
	if !f.keepsIdentity() || linkCount(f.Old.Info) < 2 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.Files), func(other *File) bool {
		return !other.keepsIdentity() || !os.SameFile(f.Old.Info, other.Old.Info)
	})
}

// keepsIdentity reports whether the file stays the one it was, rather than
// being created, deleted, or deleted and added again.
func (f *File) keepsIdentity() bool { return f.Old.Exists && f.New.Exists && f.New.Info == f.Old.Info }

func (c *Change) read(p workspace.Path) (State, error) {
	info, err := c.disk.Lstat(c.disk.Name(p))
	switch {
	case workspace.IsMissing(err):
		return State{}, nil
	case err == nil && info.Mode()&fs.ModeSymlink != 0:
		target, err := c.disk.Readlink(c.disk.Name(p))
		return State{true, target, info}, p.Wrap(err)
	}
	f, info, err := c.disk.OpenRegular(p, os.O_RDONLY)
	if err != nil {
		return State{}, err
	}
	defer f.Close()
	content, err := ReadAll(p, f, info)
	return State{true, content, info}, err
}

// ReadAll reads an open file, if it is within the limit.
func ReadAll(p workspace.Path, f *os.File, info fs.FileInfo) (string, error) {
	if info.Size() > limits.FileBytes {
		return "", TooLarge(p, info.Size())
	}
	var content strings.Builder
	content.Grow(int(info.Size()))
	n, err := io.Copy(&content, io.LimitReader(f, limits.FileBytes+1)) // it may grow, or lie about its size
	if n > limits.FileBytes {
		return "", TooLarge(p, n)
	}
	return content.String(), p.Wrap(err)
}

// TooLarge is the refusal of a file that is, or would become, too large.
func TooLarge(p workspace.Path, size int64) error {
	return fmt.Errorf("%s is too large: %d bytes, and the limit is %d MiB; read a part with offset and limit, or use a command such as sed", p.Given, size, limits.FileBytes>>20)
}
