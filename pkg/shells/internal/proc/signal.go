//go:build unix

package proc

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

const noPidfd = -1

// A target is a process or a process group whose id the caller has verified.
// With a pidfd, the kernel also rules out a reused id.
type target struct {
	id    int
	group bool
	pidfd int
}

var errForbiddenTarget = errors.New("refusing to signal this id")

// signal is the only place where this library sends a signal. To kill(2), the
// ids 0 and -1 mean "my group" and "everyone", and a failed start leaves a 0.
func signal(t target, sig unix.Signal) error {
	if ownGroup, _ := unix.Getpgid(0); t.id <= 1 || t.id == os.Getpid() || t.id == ownGroup {
		return errForbiddenTarget
	}
	switch {
	case t.pidfd != noPidfd:
		return signalPidfd(t.pidfd, sig, t.group)
	case t.group:
		return unix.Kill(-t.id, sig)
	}
	return unix.Kill(t.id, sig)
}
