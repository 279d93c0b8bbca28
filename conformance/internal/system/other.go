//go:build !unix

package system

import (
	"errors"
	"os"
	"syscall"
)

// NewSession has no meaning here.
func NewSession() *syscall.SysProcAttr { return nil }

// SignalGroup ends the leader alone.
func SignalGroup(leader *os.Process, _ syscall.Signal) error { return leader.Kill() }

// Setsid is not supported.
func Setsid() error { return errors.ErrUnsupported }

// Session has no meaning here.
func Session() int { return 0 }

// Mkfifo is not supported.
func Mkfifo(string) error { return errors.ErrUnsupported }

// InGroup has no meaning here.
func InGroup(int) *syscall.SysProcAttr { return nil }

// SIGCONT has no meaning here.
const SIGCONT = syscall.Signal(0)

// GiveAway is not supported.
func GiveAway(*os.File) error { return &Lack{What: SecondOwner} }

// Owner has no meaning here.
func Owner(*os.File) string { return "" }

// DescriptorLimit has no meaning here.
func DescriptorLimit() uint64 { return Unlimited }

// TryLock is not supported.
func TryLock(*os.File) error { return errors.ErrUnsupported }

// IsOwn cannot be found out here.
func IsOwn(os.FileInfo) bool { return false }
