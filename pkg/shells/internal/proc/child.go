//go:build unix

package proc

import (
	"errors"
	"os"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// facilities says what the system offers. With none, the code is portable.
type facilities struct {
	pidfd      bool // wait without holding a thread
	groupPidfd bool // signal a group through its leader's pidfd, even after the leader is gone
	procfs     bool // list processes, to find escapees and to tell zombies from the living
}

// A child is a process of ours that leads a session, and so a group, of its own.
type child struct {
	pid    int
	can    facilities
	exited chan struct{}
	code   int // valid once exited is closed

	mu        sync.Mutex
	handle    *os.File // the pidfd, if any
	pidfd     int
	reaped    bool
	groupGone bool   // for good: the id may belong to others now
	heldUntil uint64 // the latest clock tick at which the id was certainly ours
}

func startChild(can facilities, path string, args, env []string, dir string, files []uintptr) (*child, error) {
	c := &child{can: can, pidfd: noPidfd, exited: make(chan struct{})}
	sys := &syscall.SysProcAttr{Setsid: true}
	if can.pidfd {
		requestPidfd(sys, &c.pidfd)
	}
	var err error
	c.pid, err = syscall.ForkExec(path, args, &syscall.ProcAttr{Dir: dir, Env: env, Files: closingInherited(files), Sys: sys})
	if err != nil {
		return nil, err
	}
	if c.pidfd != noPidfd {
		_ = unix.SetNonblock(c.pidfd, true) // if not, wait blocks a thread instead
		c.handle = os.NewFile(uintptr(c.pidfd), "pidfd")
	}
	return c, nil
}

// closingInherited extends a child's files so that it closes those descriptors
// of the host that would survive exec, such as ones the host itself inherited.
func closingInherited(files []uintptr) []uintptr {
	const closeInChild = ^uintptr(0)
	for _, fd := range openDescriptors(len(files)) {
		if flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0); err != nil || flags&unix.FD_CLOEXEC != 0 {
			continue
		}
		// ForkExec closes every number up to fd, one call each, and needs a few
		// numbers above it. So a high one is marked in the host instead, once.
		const high, spare = 32, 8
		var limit unix.Rlimit
		if fd >= high || unix.Getrlimit(unix.RLIMIT_NOFILE, &limit) == nil && uint64(fd+spare) >= uint64(limit.Cur) { //nolint:unconvert // signed on FreeBSD
			unix.CloseOnExec(fd)
			continue
		}
		for len(files) <= fd {
			files = append(files, closeInChild)
		}
	}
	return files
}

// wait reaps the child and closes exited.
func (c *child) wait() {
	defer close(c.exited)
	if c.handle != nil {
		conn, err := c.handle.SyscallConn()
		if err == nil && conn.Read(func(uintptr) bool { return c.reap(unix.WNOHANG) }) == nil {
			return
		}
	}
	for !c.reap(0) {
		continue
	}
}

func (c *child) reap(options int) bool {
	if options&unix.WNOHANG != 0 {
		// Under the lock, no signal falls between the reaping and the note of it.
		c.mu.Lock()
		defer c.mu.Unlock()
	}
	var status unix.WaitStatus
	pid, err := unix.Wait4(c.pid, &status, options, nil)
	if pid == 0 || errors.Is(err, unix.EINTR) {
		return false
	}
	if options&unix.WNOHANG == 0 {
		c.mu.Lock()
		defer c.mu.Unlock()
	}
	c.reaped, c.heldUntil, c.code = true, clockTick(), -1
	if err == nil { // otherwise the host ignores SIGCHLD, and the status is lost
		c.code = status.ExitStatus()
	}
	return true
}

func (c *child) hasExited() bool {
	select {
	case <-c.exited:
		return true
	default:
		return false
	}
}

// signalGroup reports whether it could signal the child's process group.
// Signal 0 asks whether the group has members, zombies included.
func (c *child) signalGroup(sig unix.Signal) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.groupGone {
		return false
	}
	group := target{id: c.pid, group: true, pidfd: noPidfd}
	if c.can.groupPidfd {
		group.pidfd = c.pidfd
	}
	certain := !c.reaped || group.pidfd != noPidfd
	if !certain {
		// The id stays ours while the group has members. If it was given out
		// again since we last looked, some process other than our child has it.
		if !errors.Is(signal(target{id: c.pid, pidfd: noPidfd}, 0), unix.ESRCH) {
			c.groupGone = true
			return false
		}
		if c.can.procfs && sig != 0 {
			return false // signalling the members one by one, each verified, is safer
		}
	}
	now := clockTick()
	err := signal(group, sig)
	if err == nil && certain {
		c.heldUntil = now
	}
	c.groupGone = c.reaped && err != nil
	return err == nil
}

// forget gives up the group of a reaped child, and the pidfd with it.
func (c *child) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.groupGone = true
	if c.handle != nil {
		_ = c.handle.Close()
		c.handle, c.pidfd = nil, noPidfd
	}
}
