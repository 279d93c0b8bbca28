//go:build unix && (!linux || portable)

package proc

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func detect() facilities                       { return facilities{} }
func requestPidfd(*syscall.SysProcAttr, *int)  {}
func signalPidfd(int, unix.Signal, bool) error { return errors.ErrUnsupported }
func clockTick() uint64                        { return 0 }
func resizePipe(int, int) int                  { return 0 }
func newScratchFile() (*os.File, error)        { return newUnlinkedFile() }

func (*search) members() ([]member, bool) { return nil, false }
func (member) alive() bool                { return false }
func (member) signal(...unix.Signal)      {}

func newPipe() (fds [2]int, err error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	if err = unix.Pipe(fds[:]); err == nil {
		unix.CloseOnExec(fds[0])
		unix.CloseOnExec(fds[1])
	}
	return fds, err
}

// openDescriptors returns every number that is likely to be an open descriptor.
func openDescriptors(first int) (open []int) {
	for fd := first; fd < assumedDescriptorBound; fd++ {
		open = append(open, fd)
	}
	return open
}
