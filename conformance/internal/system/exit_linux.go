package system

import (
	"errors"

	"golang.org/x/sys/unix"
)

// AwaitExit blocks until a child has exited, and does not collect it. So the
// child's id, and that of its group, cannot be reused yet.
func AwaitExit(pid int) error {
	for {
		err := unix.Waitid(unix.P_PID, pid, new(unix.Siginfo), unix.WEXITED|unix.WNOWAIT, nil)
		if !errors.Is(err, unix.EINTR) {
			return err
		}
	}
}
