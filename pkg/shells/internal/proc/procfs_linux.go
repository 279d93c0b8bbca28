//go:build !portable

package proc

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// A process is what /proc/PID/stat says.
type process struct {
	pid, parent, group, session int
	start                       uint64 // in clock ticks; 0 where the kernel does not say
	dead                        bool
	forkedOnly                  bool // has not called exec since its fork
	hasMemory, inExec           bool
	trapsTERM                   bool
}

func procPath(pid int, name string) string { return "/proc/" + strconv.Itoa(pid) + "/" + name }

// readOnce reads a /proc file in one call, which gives a consistent view of it.
func readOnce(path string, buf []byte) ([]byte, error) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer unix.Close(fd)
	n, err := unix.Read(fd, buf)
	return buf[:max(n, 0)], err
}

func outOfDescriptors(err error) bool {
	return errors.Is(err, unix.EMFILE) || errors.Is(err, unix.ENFILE)
}

func readNames(path string) ([]string, error) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer unix.Close(fd)
	var buf [16 << 10]byte
	var names []string
	for {
		n, err := unix.ReadDirent(fd, buf[:])
		if n <= 0 {
			return names, err
		}
		_, _, names = unix.ParseDirent(buf[:n], -1, names)
	}
}

func readProcess(pid int) (process, error) {
	var buf [1024]byte
	stat, err := readOnce(procPath(pid, "stat"), buf[:])
	if err != nil {
		return process{}, err
	}
	// Fields are numbered as in proc(5). The second, the name, may hold anything.
	var field [35]uint64
	rest := stat[bytes.LastIndexByte(stat, ')')+1:]
	if len(rest) < 2 {
		return process{}, unix.ESRCH
	}
	for i, n := 0, 2; i < len(rest) && n < len(field); i++ {
		if c := rest[i]; c == ' ' {
			n++
		} else if c >= '0' && c <= '9' {
			field[n] = field[n]*10 + uint64(c-'0')
		}
	}
	const forkNoExec, termBit = 0x40, 1 << (unix.SIGTERM - 1)
	return process{
		pid: pid, parent: int(field[4]), group: int(field[5]), session: int(field[6]), start: field[22],
		// A zombie with more threads is only a main thread that has ended.
		dead:       (rest[1] == 'Z' || rest[1] == 'X') && field[20] <= 1,
		forkedOnly: field[9]&forkNoExec != 0,
		hasMemory:  field[23] != 0,
		inExec:     field[23] != 0 && field[26] == 0,
		trapsTERM:  (field[33]|field[34])&termBit != 0,
	}, nil
}

// environment returns the process's environment, using *buf and growing it.
// During an exec the kernel shows it empty, so an empty one is read again.
func (p process) environment(buf *[]byte) []byte {
	for empties, waits := 0, 0; empties < 3 && waits < 200; {
		env, err := readOnce(procPath(p.pid, "environ"), *buf)
		if len(env) == len(*buf) {
			*buf = make([]byte, 4*len(*buf))
			continue
		}
		if len(env) > 0 || err != nil {
			return env
		}
		if now, err := readProcess(p.pid); err != nil || !now.hasMemory {
			break
		} else if now.inExec {
			waits++
			time.Sleep(250 * time.Microsecond)
		} else {
			empties++
		}
	}
	return nil
}

// writtenPipes returns the inodes of the pipes that the process can write to.
func (p process) writtenPipes() (inodes []uint64) {
	if p.parent == os.Getpid() && p.forkedOnly {
		return nil // it holds all that the host holds, until its exec
	}
	names, _ := readNames(procPath(p.pid, "fd"))
	var buf [64]byte
	for _, name := range names {
		path := procPath(p.pid, "fd/"+name)
		n, _ := unix.Readlink(path, buf[:])
		number, isPipe := bytes.CutPrefix(buf[:max(n, 0)], []byte("pipe:["))
		var link unix.Stat_t
		if isPipe && unix.Lstat(path, &link) == nil && link.Mode&unix.S_IWUSR != 0 {
			inode, _ := strconv.ParseUint(string(bytes.TrimSuffix(number, []byte("]"))), 10, 64)
			inodes = append(inodes, inode)
		}
	}
	return inodes
}

func (m member) alive() bool {
	p, err := readProcess(m.pid)
	return err == nil && p.start == m.start && !p.dead
}

// signal signals the member if its id still means the process that was found.
func (m member) signal(signals ...unix.Signal) {
	t := target{id: m.pid, pidfd: noPidfd}
	if m.pidfd {
		if fd, err := unix.PidfdOpen(m.pid, 0); err == nil {
			defer unix.Close(fd)
			t.pidfd = fd
		}
	}
	if m.alive() {
		for _, sig := range signals {
			_ = signal(t, sig) // it has ended, or is not ours to end
		}
	}
}
