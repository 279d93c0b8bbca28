package launcher

import (
	"io"
	"time"
)

// A Command describes a job to start.
type Command struct {
	Path string   // of the program; it is not looked up
	Args []string // with the program's name first
	Env  Environment
	Dir  string // empty for the host's working directory

	Grace        time.Duration // between SIGTERM and SIGKILL
	KeepEscapees bool          // a stop reaches only the process group
	KeepStdin    bool          // stdin is a pipe for [Job.WriteStdin], instead of empty

	// Output gets stdout and stderr, in the order in which they were written.
	Output Sink

	// Stderr, if not nil, gets stderr, and Output gets stdout alone.
	Stderr Sink

	// Copy, if not nil, is a second reader. It gets every byte that is read for
	// Output, even one that Output then drops. It is called from inside
	// [Sink.Receive], so it must not block or call the job. After its first
	// error it gets nothing more, and Output carries on.
	Copy io.Writer

	// OnEnd is called once, when the leader has exited and the output has closed.
	OnEnd func(exitCode int)
}

// A Sink takes a job's output. It is called from one goroutine at a time, and
// must not block.
type Sink interface {
	// Receive must call read exactly once. read puts new output into the slice
	// that it is given, and returns the number of bytes, which may be zero.
	//
	// The sink may pass scratch, which is valid during the call only. Or it may
	// pass the memory where the output is to stay, and so save a copy.
	Receive(scratch []byte, read func([]byte) int)
}
