package launcher

import (
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

const (
	readSize = 128 << 10

	// A flood is output that comes as fast as we can read it. Each time that a job
	// has written floodBytes more, we suspect one and switch to copyFlood, until the
	// job pauses for floodPause.
	floodBytes = 1 << 20
	floodPause = 20 * time.Millisecond

	// A flood gets a large pipe. Only a few do at once, because the system limits
	// each user's pipe memory.
	floodPipeSize = 1 << 20
	maxFloods     = 4
)

// floods counts the calls of copyFlood under way, in all supervisors.
var floods atomic.Int32

// readBuffers lends a buffer for one read at a time, so that an idle job holds none.
var readBuffers = sync.Pool{New: func() any { return new([readSize]byte) }}

// A destination is where an output goes.
type destination struct {
	sink Sink
	copy io.Writer // may be nil
}

// An outputPipe is our end of a job's stdout or stderr. One goroutine runs
// copyToEnd, and any other may call flush meanwhile.
type outputPipe struct {
	backend backend
	inode   uint64      // by which a search knows the pipe in other processes
	file    *os.File    // fd in the runtime's poller; not for flush to use
	closed  atomic.Bool // every writer has closed its end

	mu sync.Mutex // held from a read to its delivery, which keeps the bytes in order
	fd int        // closedDescriptor after close
	to destination

	// The method readInto, and what it last found. They are fields so that a read
	// allocates nothing.
	readFunc func([]byte) int
	lastSize int
	lastEOF  bool
}

const closedDescriptor = -1

func newOutputPipe(b backend, fd int, to destination) *outputPipe {
	p := &outputPipe{
		backend: b,
		inode:   inodeOf(fd),
		file:    newPolledFile(fd, "pipe"),
		fd:      fd,
		to:      to,
	}
	p.readFunc = p.readInto
	return p
}

// copyToEnd delivers output until the last writer has closed the pipe.
func (p *outputPipe) copyToEnd() {
	defer p.close()
	for {
		if eof := p.copyInPoller(); eof {
			return
		}
		p.copyFlood()
	}
}

// copyInPoller delivers output until it ends or floodBytes have come. It holds
// no thread while it waits.
func (p *outputPipe) copyInPoller() (eof bool) {
	conn, _ := p.file.SyscallConn() // fails only on a nil file
	total := 0
	// Read calls this now, and again whenever the pipe is ready, until it is done.
	err := conn.Read(func(uintptr) (done bool) {
		for total < floodBytes {
			var n int
			n, eof = p.deliverOnce()
			if n == 0 {
				return eof
			}
			total += n
		}
		return true
	})
	return eof || err != nil
}

// copyFlood delivers output until it pauses or ends, on a thread of its own. In
// the poller, every write of the job would wake a thread only to announce more.
func (p *outputPipe) copyFlood() {
	concurrent := floods.Add(1)
	defer floods.Add(-1)
	if concurrent > maxFloods {
		return
	}
	if err := p.leavePoller(); err != nil {
		return
	}
	formerSize := p.backend.resizePipe(p.fd, floodPipeSize)

	for {
		n, eof := p.deliverOnce()
		if eof {
			break
		}
		if n == 0 && staysEmpty(p.fd, floodPause) {
			break
		}
	}

	p.backend.resizePipe(p.fd, formerSize)
	p.file = os.NewFile(uintptr(p.fd), "pipe") // back into the poller
}

// leavePoller carries on with a duplicate of the descriptor, because only
// closing a file takes it out of the poller.
func (p *outputPipe) leavePoller() error {
	fd, err := duplicate(p.fd)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = p.file.Close()
	p.fd = fd
	return nil
}

// flush delivers what is in the pipe now. It reads no more than a pipe can hold,
// so it returns even if a writer keeps refilling it.
func (p *outputPipe) flush() {
	for total := 0; total < floodPipeSize; {
		n, _ := p.deliverOnce()
		if n == 0 {
			return
		}
		total += n
	}
}

// deliverOnce has the sink make one read, which does not wait.
func (p *outputPipe) deliverOnce() (n int, eof bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.fd == closedDescriptor {
		return 0, true
	}
	scratch, _ := readBuffers.Get().(*[readSize]byte)
	defer readBuffers.Put(scratch)
	p.to.sink.Receive(scratch[:], p.readFunc)
	return p.lastSize, p.lastEOF
}

// readInto is the read that the sink is given. Every byte of output passes here,
// wherever the sink has it put, so this is where the copy is made.
func (p *outputPipe) readInto(buf []byte) int {
	p.lastSize, p.lastEOF = readAvailable(p.fd, buf)
	if p.to.copy != nil && p.lastSize > 0 {
		if _, err := p.to.copy.Write(buf[:p.lastSize]); err != nil {
			p.to.copy = nil
		}
	}
	return p.lastSize
}

func (p *outputPipe) close() {
	p.closed.Store(true)
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = p.file.Close()
	p.fd = closedDescriptor
	p.to = destination{} // a remembered job must not keep the caller's memory alive
}
