//go:build unix

package proc

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	readSize = 128 << 10

	// A large pipe doubles the throughput of a flood, but pipe memory is
	// rationed per user: grow only full pipes, and only a few at a time.
	usualPipeSize = 64 << 10
	largePipeSize = 1 << 20
	maxLargePipes = 8
	floodPause    = 100 * time.Microsecond // a large pipe takes longer to fill
)

var (
	largePipes atomic.Int32
	// A job borrows a buffer only while it has output, so idle jobs are cheap.
	readBuffers = sync.Pool{New: func() any { return new([readSize]byte) }}
)

// openPipe returns a pipe whose end ours (0 to read, 1 to write) goes through
// the runtime's poller. The job's end stays blocking, as programs expect.
func openPipe(ours int) (file *os.File, theirs int, err error) {
	fds, err := newPipe()
	if err != nil {
		return nil, 0, err
	}
	_ = unix.SetNonblock(fds[ours], true) // cannot fail on a fresh descriptor
	return os.NewFile(uintptr(fds[ours]), "pipe"), fds[1-ours], nil
}

// An outlet copies what a job prints to its destination.
type outlet struct {
	conn   syscall.RawConn
	inode  uint64
	closed atomic.Bool
	large  atomic.Bool

	mu   sync.Mutex // keeps reading and writing in one order
	file *os.File
	to   io.Writer
}

func newOutlet(to io.Writer) (o *outlet, theirs int, err error) {
	file, theirs, err := openPipe(0)
	if err != nil {
		return nil, 0, err
	}
	var info unix.Stat_t
	_ = unix.Fstat(theirs, &info)
	conn, _ := file.SyscallConn() // fails only on a nil file
	return &outlet{file: file, conn: conn, to: to, inode: info.Ino}, theirs, nil
}

// copy runs until the last writer closes the pipe.
func (o *outlet) copy() {
	_ = o.conn.Read(func(fd uintptr) bool {
		for {
			n, eof := o.readOnce(fd)
			if n == 0 {
				return eof
			}
			// Reading on a flood's heels makes its writer wait for the pipe's lock.
			if n < readSize && o.large.Load() {
				interval := unix.NsecToTimeval(floodPause.Nanoseconds())
				_, _ = unix.Select(0, nil, nil, nil, &interval) // time.Sleep would round it up to a millisecond
			}
		}
	})
	o.close()
}

func (o *outlet) close() {
	o.closed.Store(true)
	_ = o.file.Close()
	o.mu.Lock()
	defer o.mu.Unlock()
	o.to = io.Discard // a remembered job must not keep the destination alive
	if o.large.Load() {
		largePipes.Add(-1)
	}
}

// flush copies what is in the pipe now. It returns even if a writer keeps
// refilling the pipe.
func (o *outlet) flush() {
	_ = o.conn.Control(func(fd uintptr) {
		for total := 0; total < largePipeSize; {
			n, _ := o.readOnce(fd)
			if n == 0 {
				return
			}
			total += n
		}
	})
}

func (o *outlet) readOnce(fd uintptr) (n int, eof bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	buf, _ := readBuffers.Get().(*[readSize]byte)
	defer readBuffers.Put(buf)
	n, err := unix.Read(int(fd), buf[:])
	for errors.Is(err, unix.EINTR) {
		n, err = unix.Read(int(fd), buf[:])
	}
	if n <= 0 {
		return 0, !errors.Is(err, unix.EAGAIN)
	}
	if n >= usualPipeSize && !o.large.Load() {
		if largePipes.Add(1) <= maxLargePipes && growPipe(fd, largePipeSize) {
			o.large.Store(true)
		} else {
			largePipes.Add(-1)
		}
	}
	_, _ = o.to.Write(buf[:n])
	return n, false
}

// WriteStdin writes text to the job's stdin, and then closes it if asked to.
// The error is [os.ErrDeadlineExceeded] if the job takes nothing for as long
// as patience, and [ErrNoStdin] if there is no pipe or nobody at its end.
func (j *Job) WriteStdin(ctx context.Context, text string, thenClose bool, patience time.Duration) (written int, err error) {
	if j.stdin == nil {
		return 0, ErrNoStdin
	}
	select {
	case j.stdinTurn <- struct{}{}:
		defer func() { <-j.stdinTurn }()
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	// Short deadlines let the loop notice a cancellation without a goroutine.
	const slice = 50 * time.Millisecond
	data, progress := []byte(text), time.Now()
	for {
		_ = j.stdin.SetWriteDeadline(time.Now().Add(slice))
		n, err := j.stdin.Write(data[written:])
		if written += n; n > 0 {
			progress = time.Now()
		}
		switch {
		case err == nil && thenClose:
			return written, j.stdin.Close()
		case err == nil:
			return written, nil
		case !errors.Is(err, os.ErrDeadlineExceeded):
			return written, ErrNoStdin
		case ctx.Err() != nil:
			return written, ctx.Err()
		case time.Since(progress) >= patience:
			return written, os.ErrDeadlineExceeded
		}
	}
}
