//go:build unix

package store

import (
	"io/fs"
	"os"
	"syscall"
)

func linkCount(info fs.FileInfo) int {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return int(stat.Nlink)
	}
	return 1
}

func copyOwner(to *os.File, from fs.FileInfo) error {
	if stat, ok := from.Sys().(*syscall.Stat_t); ok {
		return to.Chown(int(stat.Uid), int(stat.Gid))
	}
	return nil
}
