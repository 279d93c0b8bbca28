//go:build !linux && !darwin && !freebsd

package system

// FreeSpace cannot be found out here.
func FreeSpace(string) (bytes, files uint64) { return Unlimited, Unlimited }
