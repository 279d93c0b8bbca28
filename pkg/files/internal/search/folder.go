package search

import (
	"sync/atomic"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// A folder is an open folder of a walk. Each name in it is opened relative to
// it, and never through a link. That keeps the walk inside its root, even if
// someone swaps a link in meanwhile.
type folder struct {
	file workspace.File

	// prefix is its path from the root, with a final slash. The root's is empty.
	prefix string

	// users counts who still needs it open: the worker that lists it, and each
	// task inside it.
	users atomic.Int32
}

// newFolder returns a folder with one user, the caller.
func newFolder(file workspace.File, prefix string) *folder {
	f := &folder{file: file, prefix: prefix}
	f.addUsers(1)
	return f
}

func (f *folder) addUsers(n int) {
	f.users.Add(int32(n))
}

// release takes one user away. The last one closes the folder.
func (f *folder) release() {
	usersLeft := f.users.Add(-1)
	if usersLeft == 0 {
		_ = f.file.Close()
	}
}

// pathOf returns the path from the root to a name in the folder.
func (f *folder) pathOf(name string) string {
	return f.prefix + name
}
