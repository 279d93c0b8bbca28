//go:build !linux && !darwin && !freebsd

package system

// FreeSpace cannot be told here.
func FreeSpace(string) (bytes, files uint64) { return Unlimited, Unlimited }
