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
// in its environment, and returns how many those were. It kills none if this
// process has the mark too, because a marked process has then started this one.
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
		if err != nil || pid <= 1 {
			continue // no process, or init
		}
		if wasKilled := killIfMarked(pid, mark); wasKilled {
			killed++
		}
	}
	return killed
}

// killIfMarked opens a handle to the process before it looks at it. If the
// id is reused in between, the signal still goes to the old process, which is gone.
func killIfMarked(pid int, mark string) bool {
	handle, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		return false
	}
	defer unix.Close(handle)
	if !isMarked(pid, mark) {
		return false
	}
	err = unix.PidfdSendSignal(handle, unix.SIGKILL, nil, 0)
	return err == nil
}

func isMarked(pid int, mark string) bool {
	environment, err := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/environ")
	if err != nil {
		return false
	}
	entries := strings.Split(string(environment), "\x00")
	return slices.Contains(entries, mark)
}
