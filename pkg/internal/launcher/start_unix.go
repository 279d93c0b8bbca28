//go:build unix

package launcher

import (
	"syscall"

	"golang.org/x/sys/unix"
)

// assumedDescriptorBound is taken to be above every open descriptor, where the
// system does not tell the real bound.
const assumedDescriptorBound = 1024

// startSessionLeader starts a program in a new session. maybeOpen lists the
// descriptors of the host that the program must not inherit.
func startSessionLeader(p program, attributes *syscall.SysProcAttr, maybeOpen []int) (pid int, err error) {
	attributes.Setsid = true
	return syscall.ForkExec(p.path, p.args, &syscall.ProcAttr{
		Dir:   p.dir,
		Env:   p.env,
		Files: withoutInherited(p.files, maybeOpen),
		Sys:   attributes,
	})
}

// withoutInherited extends a child's files so that the child closes every
// descriptor that would survive exec. Go opens none of that kind, but the host
// may have inherited some, or opened them in C.
func withoutInherited(files []uintptr, maybeOpen []int) []uintptr {
	const closeInChild = ^uintptr(0) // ForkExec takes -1 to mean that
	for _, fd := range maybeOpen {
		if !survivesExec(fd) {
			continue
		}
		if tooHighToCloseInChild(fd) {
			unix.CloseOnExec(fd) // in the host, and so only once
			continue
		}
		for len(files) <= fd {
			files = append(files, closeInChild)
		}
	}
	return files
}

func survivesExec(fd int) bool {
	flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0)
	return err == nil && flags&unix.FD_CLOEXEC == 0
}

func tooHighToCloseInChild(fd int) bool {
	// To close fd, ForkExec closes every lower number too, with a call for each.
	const firstCostly = 32
	if fd >= firstCostly {
		return true
	}
	// ForkExec also needs a few free numbers above the last of its files.
	const spare = 8
	var limit unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_NOFILE, &limit); err != nil {
		return false
	}
	return uint64(fd+spare) >= uint64(limit.Cur) //nolint:unconvert // signed on FreeBSD
}
