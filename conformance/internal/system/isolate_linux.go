//go:build !portable

package system

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"

	"golang.org/x/sys/unix"
)

// IsLinux says whether the scenarios tagged @linux can run.
const IsLinux = true

// StartUnprivileged starts cmd so that file permissions apply to it. Under root
// it stays root, and so can still reach its own files, but loses the
// capabilities that override permissions.
func StartUnprivileged(cmd *exec.Cmd) error {
	if os.Geteuid() != 0 {
		return cmd.Start()
	}
	started := make(chan error)
	go func() {
		// Capabilities belong to a thread. This one stays locked, so it ends
		// with the goroutine and nothing else ever runs on it.
		runtime.LockOSThread()
		if err := dropFileCapabilities(); err != nil {
			started <- &Lack{What: DroppingPrivileges, Cause: err}
			return
		}
		started <- cmd.Start()
	}()
	return <-started
}

// fileCapabilities let root ignore the permissions and the owner of a file.
var fileCapabilities = []uintptr{
	unix.CAP_DAC_OVERRIDE,
	unix.CAP_DAC_READ_SEARCH,
	unix.CAP_FOWNER,
	unix.CAP_CHOWN,
	unix.CAP_FSETID,
}

// dropFileCapabilities takes them from this thread's bounding set and its
// inheritable set. A program that root starts gets its capabilities from those two.
func dropFileCapabilities() error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var sets [2]unix.CapUserData // the first holds capabilities 0 to 31, which ours are among
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	for _, capability := range fileCapabilities {
		if err := unix.Prctl(unix.PR_CAPBSET_DROP, capability, 0, 0, 0); err != nil {
			return err
		}
		sets[0].Inheritable &^= 1 << capability
	}
	return unix.Capset(&header, &sets[0])
}

// StartWithOwnMounts starts cmd in a new mount namespace, in which it and its
// children may call [HideShell].
func StartWithOwnMounts(cmd *exec.Cmd) error {
	attributes := cmd.SysProcAttr
	attributes.Cloneflags |= unix.CLONE_NEWNS
	if user := os.Geteuid(); user != 0 {
		// An ordinary user may mount only in a user namespace of its own.
		group := os.Getegid()
		attributes.Cloneflags |= unix.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: user, HostID: user, Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: group, HostID: group, Size: 1}}
		attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN}
	}
	err := cmd.Start()
	if err == nil {
		return nil
	}
	// Here ENOSPC is no full disk. It means that no more namespaces are allowed.
	if IsShortage(err) && !errors.Is(err, unix.ENOSPC) {
		return err
	}
	return &Lack{What: MountNamespaces, Cause: err}
}

// MountNamespace returns a name for this process's mount namespace, or "".
func MountNamespace() string {
	name, _ := os.Readlink("/proc/self/ns/mnt")
	return name
}

// HideShell covers every sh that a port could find with a dangling link, so
// that it seems not to exist. It refuses to do so in the mount namespace of the
// runner, whose name it is given.
func HideShell(runnersNamespace string) error {
	own := MountNamespace()
	bothAreKnown := own != "" && runnersNamespace != ""
	if !bothAreKnown || own == runnersNamespace {
		return errors.New("refusing to hide the shell outside a namespace of its own")
	}
	// Without this, the mounts could spread back to the runner's namespace.
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "toolparity-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	danglingLink := filepath.Join(scratch, "link")
	if err := os.Symlink("toolparity-has-hidden-this", danglingLink); err != nil {
		return err
	}
	folders := append(filepath.SplitList(os.Getenv("PATH")), "/bin", "/usr/bin")
	for _, folder := range folders {
		shell := filepath.Join(folder, "sh")
		if _, err := os.Stat(shell); err != nil {
			continue
		}
		if err := mountLink(danglingLink, shell); err != nil {
			return err
		}
	}
	return nil
}

// mountLink uses the calls of Linux 5.2, because mount(2) would follow the link.
func mountLink(link, over string) error {
	const flags = unix.OPEN_TREE_CLONE | unix.OPEN_TREE_CLOEXEC | unix.AT_SYMLINK_NOFOLLOW
	tree, err := unix.OpenTree(unix.AT_FDCWD, link, flags)
	if err != nil {
		return err
	}
	defer unix.Close(tree)
	return unix.MoveMount(tree, "", unix.AT_FDCWD, over, unix.MOVE_MOUNT_F_EMPTY_PATH)
}
