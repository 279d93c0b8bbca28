//go:build linux || darwin || freebsd

package system

import "golang.org/x/sys/unix"

// FreeSpace returns how many bytes and files a folder's disk has room for.
func FreeSpace(dir string) (bytes, files uint64) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	if err != nil || disk.Blocks == 0 {
		return Unlimited, Unlimited
	}
	bytes = uint64(max(disk.Bavail, 0)) * uint64(disk.Bsize) //nolint:unconvert // the types differ between systems
	if disk.Files == 0 {
		return bytes, Unlimited // this kind of disk does not count files
	}
	return bytes, uint64(disk.Ffree) //nolint:unconvert // its type differs between systems
}
