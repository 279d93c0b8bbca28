package launcher

import (
	"errors"
	"os"
	"syscall"
)

const (
	// sigProbe is not delivered. It only asks whether the target exists.
	sigProbe = syscall.Signal(0)

	noPidfd = -1
)

// A target is a process or a process group whose id the caller has verified.
type target struct {
	id    int
	group bool
	pidfd int // or noPidfd; with one, the kernel also rules out a reused id
}

var errForbiddenTarget = errors.New("refusing to signal this id")

// signal is the only way in which the library sends a signal to a job.
func signal(b backend, t target, sig syscall.Signal) error {
	if isForbiddenID(t.id) {
		return errForbiddenTarget
	}
	return b.signalUnchecked(t, sig)
}

func isForbiddenID(id int) bool {
	// To kill(2), 0 means "my own group" and -1 means "everyone". A failed start
	// leaves a pid of 0, and the group 1 would be passed as -1.
	if id <= 1 {
		return true
	}
	return id == os.Getpid() || id == ownGroup()
}
