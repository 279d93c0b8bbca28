package launcher

import (
	"errors"
	"os"
	"strconv"
	"sync"
	"syscall"
)

// A child is a process that we started: a job's leader, or the guardian. It
// leads its own session and group, so its pid is also the id of those.
//
// That id is ours until the child is reaped, and after that for as long as the
// group or the session has members. Then it may be given to a stranger.
type child struct {
	backend backend
	pid     int
	exited  chan struct{} // closed once the child is reaped
	status  exitStatus    // valid once exited is closed

	mu        sync.Mutex
	pidfd     int      // or noPidfd
	pidfdFile *os.File // owns pidfd; nil without one
	reaped    bool
	groupGone bool // once set, the group is never signalled again
	oursUntil tick // the latest time at which the id was certainly ours
}

// noExitCode stands for the exit code of a process that has none.
const noExitCode = -1

// An exitStatus says how a process ended.
type exitStatus struct {
	code       int            // noExitCode after a signal, or if the status was lost
	signal     syscall.Signal // 0 unless a signal ended it
	dumpedCore bool
}

// String gives the status in the words of package os.
func (s exitStatus) String() string {
	switch {
	case s.dumpedCore:
		return "signal: " + s.signal.String() + " (core dumped)"
	case s.signal != 0:
		return "signal: " + s.signal.String()
	default:
		return "exit status " + strconv.Itoa(s.code)
	}
}

// startChild starts a program. The caller must see to it that wait is called.
func startChild(b backend, p program) (*child, error) {
	pid, pidfd, err := b.start(p)
	if err != nil {
		return nil, err
	}
	c := &child{backend: b, pid: pid, pidfd: pidfd, exited: make(chan struct{})}
	if pidfd != noPidfd {
		c.pidfdFile = newPolledFile(pidfd, "pidfd")
	}
	return c, nil
}

// wait returns when the child has exited and is reaped.
func (c *child) wait() {
	defer close(c.exited)
	if err := c.waitInPoller(); err != nil {
		c.waitOnThread()
	}
}

// waitInPoller holds no thread, but needs a pidfd.
func (c *child) waitInPoller() error {
	if c.pidfdFile == nil {
		return errors.ErrUnsupported
	}
	conn, err := c.pidfdFile.SyscallConn()
	if err != nil {
		return err
	}
	// Read calls this now, and again whenever the pidfd is ready, until it is done.
	return conn.Read(func(uintptr) (done bool) {
		// The lock keeps a signal from falling between the reaping and the note of it.
		c.mu.Lock()
		defer c.mu.Unlock()
		status, reaped := reapIfExited(c.pid)
		if reaped {
			c.noteReaped(status)
		}
		return reaped
	})
}

func (c *child) waitOnThread() {
	status := reap(c.pid) // without the lock, or the child could never be signalled
	c.mu.Lock()
	defer c.mu.Unlock()
	c.noteReaped(status)
}

// noteReaped needs c.mu held.
func (c *child) noteReaped(status exitStatus) {
	c.reaped = true
	c.status = status
	c.oursUntil = c.backend.now()
}

func (c *child) hasExited() bool {
	select {
	case <-c.exited:
		return true
	default:
		return false
	}
}

// probeGroup reports whether the child's group has members, zombies included.
// Like any signal, it brings groupGone and oursUntil up to date.
func (c *child) probeGroup() bool { return c.signalGroup(sigProbe) }

// signalGroup signals the child's process group if that is safe, and reports
// whether the signal was sent.
func (c *child) signalGroup(sig syscall.Signal) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.groupGone {
		return false
	}
	can := c.backend.abilities()
	group := target{id: c.pid, group: true, pidfd: noPidfd}
	if can.groupPidfd {
		group.pidfd = c.pidfd
	}

	certainlyOurs := !c.reaped || group.pidfd != noPidfd
	if !certainlyOurs {
		if c.pidWasReused() {
			c.groupGone = true
			return false
		}
		// Where members can be listed, a stop verifies and signals each by itself,
		// which is safer.
		if can.procfs && sig != sigProbe {
			return false
		}
	}

	beforeSignal := c.backend.now()
	if err := signal(c.backend, group, sig); err != nil {
		if c.reaped {
			c.groupGone = true
		}
		return false
	}
	if certainlyOurs {
		c.oursUntil = beforeSignal
	}
	return true
}

// pidWasReused is for a reaped child: any process with its pid is a stranger.
func (c *child) pidWasReused() bool {
	err := signal(c.backend, target{id: c.pid, pidfd: noPidfd}, sigProbe)
	return !errors.Is(err, syscall.ESRCH)
}

// forget gives up the group of a reaped child, and closes its pidfd.
func (c *child) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.groupGone = true
	if c.pidfdFile != nil {
		_ = c.pidfdFile.Close()
		c.pidfdFile = nil
		c.pidfd = noPidfd
	}
}
