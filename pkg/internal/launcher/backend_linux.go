//go:build !portable

package launcher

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

// Supported reports whether this system can run jobs.
const Supported = true

// pidfdSignalProcessGroup is PIDFD_SIGNAL_PROCESS_GROUP, a flag of Linux 6.9.
const pidfdSignalProcessGroup = 1 << 2

// linuxBackend uses as much as the kernel offers. Its findMembers is in
// members_linux.go.
type linuxBackend struct {
	can abilities
}

var _ backend = linuxBackend{}

var nativeBackend = sync.OnceValue(func() backend {
	return linuxBackend{can: detectAbilities()}
})

func detectAbilities() abilities {
	var can abilities

	// A /proc of another pid namespace would number processes differently from kill(2).
	self, _ := os.Readlink("/proc/self")
	can.procfs = self == strconv.Itoa(os.Getpid())

	pidfd, err := unix.PidfdOpen(os.Getpid(), 0)
	if err != nil {
		return can
	}
	closeDescriptor(pidfd)
	can.pidfd = kernelKnowsPidfdSignal(0)
	can.groupPidfd = kernelKnowsPidfdSignal(pidfdSignalProcessGroup)
	return can
}

// kernelKnowsPidfdSignal makes the call with a descriptor that cannot exist. The
// kernel gets as far as complaining about that only if it knows call and flags.
func kernelKnowsPidfdSignal(flags int) bool {
	const noSuchDescriptor = math.MaxInt32
	err := unix.PidfdSendSignal(noSuchDescriptor, sigProbe, nil, flags)
	return errors.Is(err, unix.EBADF)
}

func (b linuxBackend) abilities() abilities { return b.can }

func (linuxBackend) now() tick {
	const nanosecondsPerTick = 1e7
	var sinceBoot unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_BOOTTIME, &sinceBoot)
	return tick(sinceBoot.Nano() / nanosecondsPerTick)
}

func (b linuxBackend) start(p program) (pid, pidfd int, err error) {
	pidfd = noPidfd
	var attributes syscall.SysProcAttr
	if b.can.pidfd {
		attributes.PidFD = &pidfd
	}
	pid, err = startSessionLeader(p, &attributes, openDescriptors(len(p.files)))
	return pid, pidfd, err
}

func (linuxBackend) signalUnchecked(t target, sig syscall.Signal) error {
	switch {
	case t.pidfd == noPidfd:
		return signalByID(t, sig)
	case t.group:
		return unix.PidfdSendSignal(t.pidfd, sig, nil, pidfdSignalProcessGroup)
	default:
		return unix.PidfdSendSignal(t.pidfd, sig, nil, 0)
	}
}

func (linuxBackend) newPipe() (pipeEnds, error) {
	var fds [2]int
	err := unix.Pipe2(fds[:], unix.O_CLOEXEC)
	return pipeEnds{read: fds[0], write: fds[1]}, err
}

func (linuxBackend) resizePipe(fd, size int) (former int) {
	former, _ = unix.FcntlInt(uintptr(fd), unix.F_GETPIPE_SZ, 0)
	_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETPIPE_SZ, size)
	return former
}

func (linuxBackend) newScratchFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("toolparity-jobs", unix.MFD_CLOEXEC)
	if err != nil {
		return newUnlinkedFile()
	}
	return os.NewFile(uintptr(fd), "jobs"), nil
}

// openDescriptors returns the host's open descriptors from first on, and perhaps
// some closed ones. One poll checks them all, where fcntl would take a call each.
func openDescriptors(first int) []int {
	candidates := make([]unix.PollFd, max(descriptorBound()-first, 0))
	for i := range candidates {
		candidates[i].Fd = int32(first + i)
	}
	_, _ = unix.Poll(candidates, 0) // after a failure, all count as open

	var open []int
	for _, candidate := range candidates {
		if candidate.Revents&unix.POLLNVAL == 0 {
			open = append(open, int(candidate.Fd))
		}
	}
	return open
}

// descriptorBound returns a number above every open descriptor.
func descriptorBound() int {
	var buf [1024]byte
	status, _ := readProcFile("/proc/self/status", buf[:])
	_, rest, _ := bytes.Cut(status, []byte("FDSize:"))
	size, _, _ := bytes.Cut(rest, []byte("\n"))
	bound, err := strconv.Atoi(string(bytes.TrimSpace(size)))
	if err != nil {
		return assumedDescriptorBound
	}
	return bound
}
