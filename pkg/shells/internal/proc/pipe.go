//go:build unix

package proc

import (
	"errors"
	"os"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/unix"
)

const (
	readSize = 128 << 10

	// A job that has written this much more may be flooding. It gets a
	// thread and a large pipe, but only a few do: pipe memory is rationed per user.
	floodBytes    = 1 << 20
	largePipeSize = 1 << 20
	maxFloods     = 4
	floodEndMs    = 20
)

var (
	floods atomic.Int32
	// A job borrows a buffer only while it has output, so idle jobs are cheap.
	readBuffers = sync.Pool{New: func() any { return new([readSize]byte) }}
)

// openPipe returns a pipe whose end ours (0 to read, 1 to write) does not block.
// The job's end does, as programs expect.
func openPipe(ours int) (file *os.File, fds [2]int, err error) {
	if fds, err = newPipe(); err != nil {
		return nil, fds, err
	}
	_ = unix.SetNonblock(fds[ours], true) // cannot fail on a fresh descriptor
	return os.NewFile(uintptr(fds[ours]), "pipe"), fds, nil
}

// An outlet copies what a job prints to its destination.
type outlet struct {
	file   *os.File // fd, in the runtime's poller; only the copier uses it
	inode  uint64
	closed atomic.Bool

	mu sync.Mutex // keeps reading and writing in one order
	fd int
	to Sink

	// readInto and its latest outcome, kept here so that a read allocates nothing.
	read func([]byte) int
	n    int
	err  error
}

func newOutlet(to Sink) (o *outlet, theirs int, err error) {
	file, fds, err := openPipe(0)
	if err != nil {
		return nil, 0, err
	}
	var info unix.Stat_t
	_ = unix.Fstat(fds[0], &info)
	o = &outlet{file: file, fd: fds[0], to: to, inode: info.Ino}
	o.read = o.readInto
	return o, fds[1], nil
}

// copy runs until the last writer closes the pipe.
func (o *outlet) copy() {
	defer o.close()
	for eof := false; !eof; {
		total := 0
		conn, _ := o.file.SyscallConn() // fails only on a nil file
		err := conn.Read(func(uintptr) bool {
			for n := 1; n > 0 && total < floodBytes; total += n {
				n, eof = o.readOnce()
			}
			return eof || total >= floodBytes
		})
		if eof = eof || err != nil; !eof {
			o.rideFlood()
		}
	}
}

// rideFlood takes the pipe out of the runtime's poller until it falls quiet.
// There, every write would wake a thread only to say that there is more.
func (o *outlet) rideFlood() {
	defer floods.Add(-1)
	if floods.Add(1) > maxFloods {
		return
	}
	fd, err := unix.FcntlInt(uintptr(o.fd), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return
	}
	o.mu.Lock()
	_ = o.file.Close()
	o.fd = fd
	o.mu.Unlock()
	defer resizePipe(fd, resizePipe(fd, largePipeSize))
	for ready := []unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}; ; {
		n, eof := o.readOnce()
		if n == 0 && !eof {
			n, _ = unix.Poll(ready, floodEndMs)
		}
		if n == 0 {
			break
		}
	}
	o.file = os.NewFile(uintptr(fd), "pipe")
}

func (o *outlet) close() {
	o.closed.Store(true)
	o.mu.Lock()
	defer o.mu.Unlock()
	_ = o.file.Close()
	o.fd, o.to = -1, nil // a remembered job must not keep the destination alive
}

// flush copies what is in the pipe now. It returns even if a writer keeps
// refilling the pipe.
func (o *outlet) flush() {
	for n, total := 1, 0; n > 0 && total < largePipeSize; total += n {
		n, _ = o.readOnce()
	}
}

func (o *outlet) readOnce() (n int, eof bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.fd < 0 {
		return 0, true
	}
	buf, _ := readBuffers.Get().(*[readSize]byte)
	defer readBuffers.Put(buf)
	o.to.Receive(buf[:], o.read)
	return o.n, o.n == 0 && !errors.Is(o.err, unix.EAGAIN)
}

func (o *outlet) readInto(p []byte) int {
	for o.err = unix.EINTR; errors.Is(o.err, unix.EINTR); {
		o.n, o.err = unix.Read(o.fd, p)
	}
	o.n = max(o.n, 0)
	return o.n
}
