package store

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// A State is what a path holds at one moment.
type State struct {
	Exists bool

	// Content is a file's bytes, or the target of a symbolic link.
	Content string

	// Info describes the file on disk that this state stems from, which gives it
	// its mode and owner. It is nil for a file that the change itself made.
	Info fs.FileInfo
}

// IsLink reports whether the path holds a symbolic link.
func (s State) IsLink() bool {
	return s.Info != nil && isLink(s.Info)
}

func isLink(info fs.FileInfo) bool {
	return info.Mode()&fs.ModeSymlink != 0
}

// A File is one path of a change.
type File struct {
	Path workspace.Path
	Old  State // what the disk had when the file was loaded
	New  State // what it is to have; the methods of [Change] set this
}

// staysSameFile reports whether the path holds the same file before and after
// the change, whatever becomes of its content.
func (f *File) staysSameFile() bool {
	if !f.Old.Exists || !f.New.Exists {
		return false
	}
	// They differ if another file was moved here, or a link gave way to a file.
	return f.New.Info == f.Old.Info
}

// A Change is a set of files to be written together.
type Change struct {
	// Files are in the order in which they were first loaded.
	Files []*File

	disk       workspace.Disk
	byRealPath map[string]*File
}

// NewChange returns an empty change.
func NewChange(disk workspace.Disk) *Change {
	return &Change{disk: disk, byRealPath: map[string]*File{}}
}

// Loaded returns the file at p if the change has it already, and otherwise nil.
func (c *Change) Loaded(p workspace.Path) *File {
	return c.byRealPath[p.Real]
}

// Load returns the file at p, which need not exist. Only the first call for a
// path reads the disk. Later ones return the same File, as changed so far.
func (c *Change) Load(p workspace.Path) (*File, error) {
	if f := c.Loaded(p); f != nil {
		return f, nil
	}
	if endsInSlash(p.Given) {
		return nil, fmt.Errorf("%s ends in a slash, so it names a folder, not a file", p.Given)
	}
	state, err := readState(c.disk, p)
	if err != nil {
		return nil, err
	}
	f := &File{Path: p, Old: state, New: state}
	c.byRealPath[p.Real] = f
	c.Files = append(c.Files, f)
	return f, nil
}

func endsInSlash(path string) bool {
	return path != "" && os.IsPathSeparator(path[len(path)-1])
}

// Content returns what f holds so far. That includes what the change has
// written through another hard link to it.
func (c *Change) Content(f *File) string {
	for _, link := range c.hardLinks(f) {
		if link.New.Content != link.Old.Content {
			return link.New.Content
		}
	}
	return f.New.Content
}

// SetContent gives f new content, and creates it if it does not exist. Any hard
// link to it in the change gets that content too.
func (c *Change) SetContent(f *File, content string) error {
	if len(content) > limits.FileBytes {
		return TooLarge(f.Path, int64(len(content)))
	}
	for _, link := range c.hardLinks(f) {
		link.New.Content = content
	}
	f.New.Exists = true
	f.New.Content = content
	return nil
}

// Add puts a new file at f, where the change has none so far.
func (c *Change) Add(f *File, content string) error {
	// Deleting a file and adding it again is a way to rewrite it, so it stays
	// the file that it was, and keeps its mode.
	if !f.Old.IsLink() {
		f.New.Info = f.Old.Info
	}
	return c.SetContent(f, content)
}

// AddMoved is [Change.Add] for a file that comes from another path, where it had
// the Info original. It keeps that mode and, if the system allows, that owner.
func (c *Change) AddMoved(f *File, content string, original fs.FileInfo) error {
	if original == nil { // the change itself made it
		return c.Add(f, content)
	}
	f.New.Info = original
	return c.SetContent(f, content)
}

// Delete removes f. Of a symbolic link, it removes the link and not its target.
func (c *Change) Delete(f *File) {
	f.New = State{}
}

// hardLinks returns the files of the change that are one file on disk with f,
// including f. It returns nil for a file that has only one name.
func (c *Change) hardLinks(f *File) []*File {
	if !f.staysSameFile() || linkCount(f.Old.Info) < 2 {
		return nil
	}
	var links []*File
	for _, other := range c.Files {
		if other.staysSameFile() && os.SameFile(f.Old.Info, other.Old.Info) {
			links = append(links, other)
		}
	}
	return links
}
