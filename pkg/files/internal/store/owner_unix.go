//go:build unix

package store

import (
	"io/fs"
	"syscall"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// linkCount returns how many names (hard links) a file has.
func linkCount(info fs.FileInfo) int {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return int(stat.Nlink)
	}
	return 1
}

// copyOwner gives an open file the user and the group of another file.
func copyOwner(to workspace.File, from fs.FileInfo) error {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok {
		return to.Chown(int(stat.Uid), int(stat.Gid))
	}
	return nil
}
