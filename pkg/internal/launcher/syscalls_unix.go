//go:build unix

package launcher

// This file wraps the system calls that are the same on every Unix.

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const sigContinue = unix.SIGCONT

// ownGroup returns the id of the host's process group.
func ownGroup() int {
	id, _ := unix.Getpgid(0)
	return id
}

// signalByID is kill(2). Only a backend's signalUnchecked may call it.
func signalByID(t target, sig syscall.Signal) error {
	if t.group {
		return unix.Kill(-t.id, sig)
	}
	return unix.Kill(t.id, sig)
}

// reap blocks its thread until the child has exited.
func reap(pid int) exitStatus {
	status, _ := wait4(pid, 0)
	return status
}

// reapIfExited returns at once.
func reapIfExited(pid int) (status exitStatus, reaped bool) {
	return wait4(pid, unix.WNOHANG)
}

func wait4(pid, options int) (status exitStatus, reaped bool) {
	for {
		var raw unix.WaitStatus
		exitedPid, err := unix.Wait4(pid, &raw, options, nil)
		switch {
		case err == unix.EINTR:
			continue
		case err != nil:
			// The host ignores SIGCHLD, so the system has reaped the child for us.
			return exitStatus{code: noExitCode}, true
		case exitedPid == 0:
			return exitStatus{}, false
		case raw.Signaled():
			return exitStatus{code: noExitCode, signal: raw.Signal(), dumpedCore: raw.CoreDump()}, true
		default:
			return exitStatus{code: raw.ExitStatus()}, true
		}
	}
}

// openNull opens /dev/null with [os.O_RDONLY] or [os.O_WRONLY].
func openNull(mode int) (fd int, err error) {
	return unix.Open(os.DevNull, mode|unix.O_CLOEXEC, 0)
}

func closeDescriptor(fd int) { _ = unix.Close(fd) }

func duplicate(fd int) (int, error) {
	return unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, 0)
}

// newPolledFile hands a descriptor to the Go runtime's poller, where a goroutine
// can wait for it without holding a thread. The file owns the descriptor.
func newPolledFile(fd int, name string) *os.File {
	_ = unix.SetNonblock(fd, true) // cannot fail on a pipe; child.wait copes with a pidfd that is not polled
	return os.NewFile(uintptr(fd), name)
}

func inodeOf(fd int) uint64 {
	var info unix.Stat_t
	_ = unix.Fstat(fd, &info)
	return info.Ino
}

// readAvailable reads from a descriptor that does not block. If nothing has
// arrived yet, n is 0. Any other failure counts as the end.
//
// It compares errors with ==, because a call of errors.Is from this deep would
// double the stack of each idle job's reader.
func readAvailable(fd int, buf []byte) (n int, eof bool) {
	for {
		n, err := unix.Read(fd, buf)
		switch {
		case n > 0:
			return n, false
		case err == unix.EINTR:
			continue
		case err == unix.EAGAIN:
			return 0, false
		default:
			return 0, true
		}
	}
}

// staysEmpty blocks its thread until a pipe can be read, and reports whether
// the whole time passed without that.
func staysEmpty(fd int, wait time.Duration) bool {
	request := [1]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}
	ready, _ := unix.Poll(request[:], int(wait.Milliseconds())) // -1 if interrupted
	return ready == 0
}

func newUnlinkedFile() (*os.File, error) {
	file, err := os.CreateTemp("", "toolparity-jobs-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name())
	return file, nil
}
