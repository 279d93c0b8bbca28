//go:build !linux || portable

package system

// KillMarked kills nothing: only Linux lets a process be verified and then
// signalled without a race.
func KillMarked(string) (killed int) { return 0 }
