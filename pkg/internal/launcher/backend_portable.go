//go:build unix && (!linux || portable)

package launcher

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// Supported reports whether this system can run jobs.
const Supported = true

// portableBackend uses only what every Unix has. It cannot list processes, so a
// stop reaches a job's process group and nothing else.
type portableBackend struct{}

var _ backend = portableBackend{}

func nativeBackend() backend { return portableBackend{} }

func (portableBackend) abilities() abilities { return abilities{} }

func (portableBackend) now() tick { return 0 }

func (portableBackend) start(p program) (pid, pidfd int, err error) {
	// Nothing tells which descriptors are open, so each likely number is tried.
	var maybeOpen []int
	for fd := len(p.files); fd < assumedDescriptorBound; fd++ {
		maybeOpen = append(maybeOpen, fd)
	}
	pid, err = startSessionLeader(p, &syscall.SysProcAttr{}, maybeOpen)
	return pid, noPidfd, err
}

func (portableBackend) signalUnchecked(t target, sig syscall.Signal) error {
	return signalByID(t, sig)
}

func (portableBackend) findMembers(search) (members []member, complete bool) {
	return nil, false
}

func (portableBackend) newPipe() (pipeEnds, error) {
	// The lock keeps a fork from inheriting the ends before they are marked.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	var fds [2]int
	if err := unix.Pipe(fds[:]); err != nil {
		return pipeEnds{}, err
	}
	unix.CloseOnExec(fds[0])
	unix.CloseOnExec(fds[1])
	return pipeEnds{read: fds[0], write: fds[1]}, nil
}

func (portableBackend) resizePipe(int, int) (former int) { return 0 }

func (portableBackend) newScratchFile() (*os.File, error) { return newUnlinkedFile() }
