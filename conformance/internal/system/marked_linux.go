//go:build !portable

package system

import (
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// KillMarked sends SIGKILL to each process that has the entry mark (NAME=value)
// in its environment, and returns how many those were. If this process has the
// mark too, then somebody still works below the marked ones, and none is killed.
func KillMarked(mark string) (killed int) {
	self, _ := os.Readlink("/proc/self")
	if self != strconv.Itoa(os.Getpid()) {
		return 0 // this /proc shows the ids of another namespace
	}
	if isMarked(os.Getpid(), mark) {
		return 0
	}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err == nil && pid > 1 && killIfMarked(pid, mark) {
			killed++
		}
	}
	return killed
}

// killIfMarked takes hold of the process before it looks at it. If the id is
// reused in between, the signal still goes to the old process, which is gone.
func killIfMarked(pid int, mark string) bool {
	handle, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		return false
	}
	defer unix.Close(handle)
	return isMarked(pid, mark) && unix.PidfdSendSignal(handle, unix.SIGKILL, nil, 0) == nil
}

func isMarked(pid int, mark string) bool {
	environment, err := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/environ")
	return err == nil && slices.Contains(strings.Split(string(environment), "\x00"), mark)
}
