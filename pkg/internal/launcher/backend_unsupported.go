//go:build !unix

package launcher

import (
	"errors"
	"os"
	"syscall"
	"time"
)

// Supported reports whether this system can run jobs. [Supervisor.Run] works
// without them.
const Supported = false

// unsupportedBackend refuses every job: this system has no sessions, process
// groups or signals to stop one with.
type unsupportedBackend struct{}

var _ backend = unsupportedBackend{}

func nativeBackend() backend { return unsupportedBackend{} }

func (unsupportedBackend) abilities() abilities { return abilities{} }

func (unsupportedBackend) now() tick { return 0 }

func (unsupportedBackend) start(program) (pid, pidfd int, err error) {
	return 0, noPidfd, errors.ErrUnsupported
}

func (unsupportedBackend) signalUnchecked(target, syscall.Signal) error {
	return errors.ErrUnsupported
}

func (unsupportedBackend) findMembers(search) (members []member, complete bool) {
	return nil, false
}

func (unsupportedBackend) newPipe() (pipeEnds, error) { return pipeEnds{}, errors.ErrUnsupported }

func (unsupportedBackend) resizePipe(int, int) (former int) { return 0 }

func (unsupportedBackend) newScratchFile() (*os.File, error) { return nil, errors.ErrUnsupported }

// The rest stands in for syscalls_unix.go, so that the package compiles. None of
// it is reached, because no job ever starts.

const sigContinue = sigProbe

func ownGroup() int                         { return 0 }
func reap(int) exitStatus                   { return exitStatus{} }
func reapIfExited(int) (exitStatus, bool)   { return exitStatus{}, false }
func openNull(int) (int, error)             { return 0, errors.ErrUnsupported }
func closeDescriptor(int)                   {}
func duplicate(int) (int, error)            { return 0, errors.ErrUnsupported }
func newPolledFile(int, string) *os.File    { return nil }
func inodeOf(int) uint64                    { return 0 }
func readAvailable(int, []byte) (int, bool) { return 0, true }
func staysEmpty(int, time.Duration) bool    { return true }
