//go:build !portable

package proc

import (
	"bytes"
	"errors"
	"math"
	"os"
	"strconv"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

const pidfdSignalProcessGroup = 1 << 2 // Linux 6.9

var detect = sync.OnceValue(func() (can facilities) {
	// A /proc of another pid namespace would name other processes than kill(2) does.
	self, _ := os.Readlink("/proc/self")
	can.procfs = self == strconv.Itoa(os.Getpid())
	fd, err := unix.PidfdOpen(os.Getpid(), 0)
	if err != nil {
		return can
	}
	_ = unix.Close(fd)
	// The kernel looks at a descriptor only if it knows the call and its flags.
	const noDescriptor = math.MaxInt32
	can.pidfd = errors.Is(signalPidfd(noDescriptor, 0, false), unix.EBADF)
	can.groupPidfd = errors.Is(signalPidfd(noDescriptor, 0, true), unix.EBADF)
	return can
})

func requestPidfd(sys *syscall.SysProcAttr, pidfd *int) { sys.PidFD = pidfd }

func signalPidfd(pidfd int, sig unix.Signal, group bool) error {
	if group {
		return unix.PidfdSendSignal(pidfd, sig, nil, pidfdSignalProcessGroup)
	}
	return unix.PidfdSendSignal(pidfd, sig, nil, 0)
}

// clockTick is the time in the unit of a process's start time in /proc.
func clockTick() uint64 {
	const nanosPerTick = 1e7
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_BOOTTIME, &now)
	return uint64(now.Nano() / nanosPerTick)
}

func newPipe() (fds [2]int, err error) {
	err = unix.Pipe2(fds[:], unix.O_CLOEXEC)
	return fds, err
}

// resizePipe does its best, and returns the size that the pipe had.
func resizePipe(fd, size int) (before int) {
	before, _ = unix.FcntlInt(uintptr(fd), unix.F_GETPIPE_SZ, 0)
	_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETPIPE_SZ, size)
	return before
}

// openDescriptors returns the open descriptors from first on, and perhaps more.
// One poll tells them from the closed ones, where fcntl would take a call each.
func openDescriptors(first int) (open []int) {
	all := make([]unix.PollFd, max(descriptorBound()-first, 0))
	for i := range all {
		all[i].Fd = int32(first + i)
	}
	_, _ = unix.Poll(all, 0) // after a failure, none is marked as closed
	for _, fd := range all {
		if fd.Revents&unix.POLLNVAL == 0 {
			open = append(open, int(fd.Fd))
		}
	}
	return open
}

// descriptorBound returns a number above every open descriptor.
func descriptorBound() int {
	var buf [1024]byte
	status, _ := readOnce("/proc/self/status", buf[:])
	_, rest, _ := bytes.Cut(status, []byte("FDSize:"))
	size, _, _ := bytes.Cut(rest, []byte("\n"))
	if n, err := strconv.Atoi(string(bytes.TrimSpace(size))); err == nil {
		return n
	}
	return assumedDescriptorBound
}

func newScratchFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("toolparity-jobs", unix.MFD_CLOEXEC)
	if err != nil {
		return newUnlinkedFile()
	}
	return os.NewFile(uintptr(fd), "jobs"), nil
}
