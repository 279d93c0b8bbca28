//go:build linux || darwin || freebsd

package system

import "golang.org/x/sys/unix"

// FreeSpace returns how many bytes and files a folder's disk has room for.
func FreeSpace(dir string) (bytes, files uint64) {
	var disk unix.Statfs_t
	if unix.Statfs(dir, &disk) != nil || disk.Blocks == 0 {
		return Unlimited, Unlimited
	}
	//nolint:unconvert // the types of these fields differ between systems
	bytes, files = uint64(max(disk.Bavail, 0))*uint64(disk.Bsize), uint64(disk.Ffree)
	if disk.Files == 0 {
		files = Unlimited // this kind of disk does not count them
	}
	return bytes, files
}
