//go:build !portable

package launcher

// This file reads /proc. It uses bare system calls, because a stop reads files
// of every process, and package os would add several calls for each.

import (
	"bytes"
	"errors"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// A process is what /proc/PID/stat says.
type process struct {
	identity
	parent  int
	group   int
	session int

	dead        bool // it has exited, and only waits to be reaped
	hasMemory   bool // false for a kernel thread, and for a process late in its exit
	beforeExec  bool // it has not called exec since its fork
	duringExec  bool
	handlesTERM bool // it catches or ignores SIGTERM
}

func (p process) isExiting() bool {
	isKernelThread := p.session == 0
	return p.dead || (!p.hasMemory && !isKernelThread)
}

// The fields of /proc/PID/stat, numbered as in proc(5).
const (
	statName           = 2
	statParent         = 4
	statGroup          = 5
	statSession        = 6
	statFlags          = 9
	statThreads        = 20
	statStartTime      = 22
	statMemorySize     = 23
	statCodeStart      = 26
	statIgnoredSignals = 33
	statCaughtSignals  = 34
)

func readProcess(pid int) (process, error) {
	var buf [1024]byte
	stat, err := readProcFile(procPath(pid, "stat"), buf[:])
	if err != nil {
		return process{}, err
	}
	// The name is in parentheses, and may itself hold spaces and parentheses.
	afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
	if len(afterName) < len(" R") {
		return process{}, unix.ESRCH
	}
	state := afterName[1]
	field := parseStatNumbers(afterName)

	const (
		forkedWithoutExec = 0x40 // PF_FORKNOEXEC
		termBit           = 1 << (unix.SIGTERM - 1)
	)
	isZombie := state == 'Z' || state == 'X'
	hasMemory := field[statMemorySize] != 0
	return process{
		identity: identity{pid: pid, started: tick(field[statStartTime])},
		parent:   int(field[statParent]),
		group:    int(field[statGroup]),
		session:  int(field[statSession]),
		// In a zombie with more threads, only the main thread has ended.
		dead:        isZombie && field[statThreads] <= 1,
		hasMemory:   hasMemory,
		beforeExec:  field[statFlags]&forkedWithoutExec != 0,
		duringExec:  hasMemory && field[statCodeStart] == 0,
		handlesTERM: (field[statIgnoredSignals]|field[statCaughtSignals])&termBit != 0,
	}, nil
}

// parseStatNumbers returns the fields that follow the name, by their number. It
// ignores signs, since none of the fields that we use is negative.
func parseStatNumbers(afterName []byte) (field [statCaughtSignals + 1]uint64) {
	number := statName
	for _, c := range afterName {
		switch {
		case c == ' ':
			number++
			if number == len(field) {
				return field
			}
		case '0' <= c && c <= '9':
			field[number] = field[number]*10 + uint64(c-'0')
		}
	}
	return field
}

// isAlive reports whether the pid still means the same process, and that runs.
func isAlive(id identity) bool {
	p, err := readProcess(id.pid)
	return err == nil && p.started == id.started && !p.dead
}

func listPids() ([]int, error) {
	names, err := listProcDir("/proc")
	pids := make([]int, 0, len(names))
	for _, name := range names {
		if name[0] > '9' {
			continue // such as "self" and "meminfo"
		}
		pid, _ := strconv.Atoi(name)
		pids = append(pids, pid)
	}
	return pids, err
}

// An environmentReader reads the environments of processes into one buffer. The
// zero value is ready for use.
type environmentReader struct {
	buf []byte
}

// read returns a process's variables, each ended by a NUL, or nothing if they
// cannot be read. The result is valid until the next call.
//
// During an exec the kernel shows the environment as empty. So read waits for an
// exec to finish, and believes an empty result only after several tries.
func (r *environmentReader) read(pid int) []byte {
	const (
		maxEmptyReads = 3
		maxExecPauses = 200
		execPause     = 250 * time.Microsecond
	)
	var emptyReads, execPauses int
	for emptyReads < maxEmptyReads && execPauses < maxExecPauses {
		env, err := r.readWhole(procPath(pid, "environ"))
		if len(env) > 0 || err != nil {
			return env
		}
		p, err := readProcess(pid)
		switch {
		case err != nil || !p.hasMemory:
			return nil
		case p.duringExec:
			execPauses++
			time.Sleep(execPause)
		default:
			emptyReads++
		}
	}
	return nil
}

// readWhole grows the buffer until the file fits into it.
func (r *environmentReader) readWhole(path string) ([]byte, error) {
	const firstSize = 16 << 10
	if r.buf == nil {
		r.buf = make([]byte, firstSize)
	}
	for {
		content, err := readProcFile(path, r.buf)
		if len(content) < len(r.buf) {
			return content, err
		}
		r.buf = make([]byte, 4*len(r.buf))
	}
}

// writablePipes returns the inodes of the pipes that a process can write to.
func writablePipes(pid int) []uint64 {
	var inodes []uint64
	descriptors, _ := listProcDir(procPath(pid, "fd"))
	for _, fd := range descriptors {
		link := procPath(pid, "fd/"+fd)
		if inode, isPipe := pipeBehind(link); isPipe && isOpenForWriting(link) {
			inodes = append(inodes, inode)
		}
	}
	return inodes
}

// pipeBehind reads a link in /proc/PID/fd. That of a pipe reads "pipe:[INODE]".
func pipeBehind(link string) (inode uint64, isPipe bool) {
	var buf [64]byte
	n, _ := unix.Readlink(link, buf[:])
	rest, isPipe := bytes.CutPrefix(buf[:max(n, 0)], []byte("pipe:["))
	if !isPipe {
		return 0, false
	}
	inode, _ = strconv.ParseUint(string(bytes.TrimSuffix(rest, []byte("]"))), 10, 64)
	return inode, true
}

// isOpenForWriting reads the mode of a link in /proc/PID/fd, which shows how the
// descriptor was opened.
func isOpenForWriting(link string) bool {
	var info unix.Stat_t
	err := unix.Lstat(link, &info)
	return err == nil && info.Mode&unix.S_IWUSR != 0
}

func procPath(pid int, name string) string {
	return "/proc/" + strconv.Itoa(pid) + "/" + name
}

// readProcFile reads a file in a single call, which gives a consistent view of it.
func readProcFile(path string, buf []byte) ([]byte, error) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer closeDescriptor(fd)
	n, err := unix.Read(fd, buf)
	return buf[:max(n, 0)], err
}

func listProcDir(path string) (names []string, err error) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer closeDescriptor(fd)
	const noLimit = -1
	var buf [16 << 10]byte
	for {
		n, err := unix.ReadDirent(fd, buf[:])
		if n <= 0 {
			return names, err
		}
		_, _, names = unix.ParseDirent(buf[:n], noLimit, names)
	}
}

func isOutOfDescriptors(err error) bool {
	return errors.Is(err, unix.EMFILE) || errors.Is(err, unix.ENFILE)
}
