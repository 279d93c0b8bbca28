package launcher

import (
	"os"
	"syscall"
)

// A backend holds what differs from system to system. Each build has one, which
// nativeBackend returns:
//
//   - backend_linux.go uses pidfds and /proc where the kernel has them.
//   - backend_portable.go uses only what every Unix has. It serves macOS and
//     the BSDs, and Linux under the build tag "portable".
//   - backend_unsupported.go refuses every job. It serves Windows.
type backend interface {
	abilities() abilities

	// now returns the present time, or 0 on a system that lists no processes.
	now() tick

	// start starts a program as the leader of a new session. The pidfd is
	// noPidfd if the system gives none.
	start(p program) (pid, pidfd int, err error)

	// signalUnchecked sends a signal. Only the function signal may call it.
	signalUnchecked(t target, sig syscall.Signal) error

	// findMembers lists the living processes that a search asks for. complete
	// is false if the system could not list them all, or cannot list any.
	findMembers(q search) (members []member, complete bool)

	// newPipe returns a pipe whose ends are closed on exec.
	newPipe() (pipeEnds, error)

	// resizePipe tries to set a pipe's capacity, and returns the former one.
	resizePipe(fd, size int) (former int)

	// newScratchFile returns a file without a name.
	newScratchFile() (*os.File, error)
}

// abilities says what a system offers beyond what every Unix has.
type abilities struct {
	pidfd      bool // wait for a child without holding a thread
	groupPidfd bool // signal a group through its leader's pidfd, even after the leader is gone
	procfs     bool // list processes, to find escapees and to tell zombies from the living
}

// A tick is a time in the unit in which the system tells when a process started.
type tick uint64

// A program is one process to start.
type program struct {
	path  string
	args  []string
	env   []string
	dir   string
	files []uintptr // become its descriptors 0, 1, 2 and so on; it gets no others
}

// pipeEnds are the two descriptors of a pipe.
type pipeEnds struct {
	read, write int
}

// A search says whose processes to look for.
type search struct {
	marker string // the name of the supervisor's marker
	since  tick   // a process that started earlier belongs to none of the jobs
	jobs   []*Job

	// alsoWanted, if not nil, picks further jobs by their id. The supervisor may
	// have forgotten those, so only the marker can show their processes.
	alsoWanted func(jobID uint64) bool
}

// A member is a living process that a search found.
type member struct {
	identity    identity
	groupOf     *Job // the job whose process group it is in; nil for an escapee
	handlesTERM bool // it catches or ignores SIGTERM

	// isAlive looks at the process again.
	isAlive func() bool

	// signal sends the signals, unless the pid has come to mean another process.
	signal func(...syscall.Signal)
}

// An identity tells a process from a later one with the same pid.
type identity struct {
	pid     int
	started tick // 0 where the kernel does not say
}
