//go:build !linux || portable

package system

import (
	"errors"
	"os"
	"os/exec"
)

// IsLinux says whether the scenarios tagged @linux can run.
const IsLinux = false

// StartUnprivileged starts cmd, unless this is root.
func StartUnprivileged(cmd *exec.Cmd) error {
	if os.Geteuid() == 0 {
		return &Lack{What: DroppingPrivileges}
	}
	return cmd.Start()
}

// StartWithOwnMounts is not supported.
func StartWithOwnMounts(*exec.Cmd) error { return &Lack{What: MountNamespaces} }

// MountNamespace has no meaning here.
func MountNamespace() string { return "" }

// HideShell is not supported.
func HideShell(string) error { return errors.ErrUnsupported }
