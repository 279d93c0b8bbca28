//go:build unix

package system

import (
	"errors"
	"fmt"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// NewSession is the attribute of a process that leads a session of its own.
func NewSession() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// SignalGroup is the only place where the kit signals a group. The leader must
// be a child that has not yet been waited for, which keeps its id from being
// reused.
func SignalGroup(leader *os.Process, sig syscall.Signal) error {
	if leader == nil || !isSafeToSignal(leader.Pid) {
		return errors.New("refusing to signal this group")
	}
	return unix.Kill(-leader.Pid, sig)
}

func isSafeToSignal(group int) bool {
	// To kill(2), the group 0 is our own and the group 1 is every process.
	if group <= 1 {
		return false
	}
	own, _ := unix.Getpgid(0) // cannot fail for the caller itself
	return group != own
}

// Setsid moves this process into a new session.
func Setsid() error {
	_, err := unix.Setsid()
	return err
}

// Session returns the id of this process's session.
func Session() int {
	id, _ := unix.Getsid(0) // cannot fail for the caller itself
	return id
}

// Mkfifo creates a named pipe.
func Mkfifo(path string) error { return unix.Mkfifo(path, 0o666) }

// InGroup is the attribute of a process that joins a group, or with 0 leads one.
func InGroup(id int) *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true, Pgid: id} }

// SIGCONT is missing from package syscall on some systems.
const SIGCONT = syscall.SIGCONT

// GiveAway changes a file's owner as far as this user may: root changes user
// and group, and anybody else the group.
func GiveAway(f *os.File) error {
	const (
		stranger = 54321 // the id of some other user, and of some other group
		sameUser = -1
	)
	if os.Geteuid() == 0 {
		if err := f.Chown(stranger, stranger); err == nil {
			return nil
		}
	}
	groups, _ := os.Getgroups()
	for _, group := range groups {
		if group == os.Getegid() {
			continue
		}
		if err := f.Chown(sameUser, group); err == nil {
			return nil
		}
	}
	return &Lack{What: SecondOwner}
}

// Owner returns a file's user and group, as "1000:1000", or "".
func Owner(f *os.File) string {
	var stat unix.Stat_t
	if err := unix.Fstat(int(f.Fd()), &stat); err != nil {
		return ""
	}
	return fmt.Sprintf("%d:%d", stat.Uid, stat.Gid)
}

// DescriptorLimit returns the most descriptors that a child may allow itself.
func DescriptorLimit() uint64 {
	var limit unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_NOFILE, &limit); err != nil {
		return Unlimited
	}
	return uint64(limit.Max) //nolint:unconvert // its type differs between systems
}

// TryLock locks an open file or folder until it is closed or this process dies.
// It fails if another holds the lock.
func TryLock(f *os.File) error { return unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB) }

// IsOwn reports whether this user owns a file.
func IsOwn(info os.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == os.Geteuid()
}
