//go:build darwin || freebsd || netbsd || openbsd || dragonfly

package system

import (
	"errors"

	"golang.org/x/sys/unix"
)

// AwaitExit blocks until a child has exited, and does not collect it. So the
// child's id, and that of its group, cannot be reused yet.
func AwaitExit(pid int) error {
	queue, err := unix.Kqueue()
	if err != nil {
		return err
	}
	defer unix.Close(queue)
	exit := unix.Kevent_t{Fflags: unix.NOTE_EXIT}
	unix.SetKevent(&exit, pid, unix.EVFILT_PROC, unix.EV_ADD|unix.EV_ONESHOT)
	changes := []unix.Kevent_t{exit}
	events := make([]unix.Kevent_t, 1)
	for {
		// A child that has exited already also gives an event: an error.
		_, err := unix.Kevent(queue, changes, events, nil)
		if !errors.Is(err, unix.EINTR) {
			return err
		}
	}
}
