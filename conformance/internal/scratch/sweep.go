package scratch

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/system"
)

// sweep removes this user's areas whose runs have died, and ends their drivers.
func sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), areaPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && system.IsOwn(info) {
			sweepIfDead(filepath.Join(parent, entry.Name()))
		}
	}
}

func sweepIfDead(area string) {
	if _, err := os.Lstat(filepath.Join(area, lockedFile)); err != nil {
		return // its run may not have locked it yet
	}
	lock, err := os.Open(area)
	if err != nil {
		return
	}
	defer lock.Close()
	if err := system.TryLock(lock); err != nil {
		return // its run is alive
	}
	killProcessesOf(area)
	Remove(area)
}

// killProcessesOf goes on until it finds none, because a driver may start
// another process while it is being killed.
func killProcessesOf(area string) {
	const (
		maxRounds     = 20
		betweenRounds = 10 * time.Millisecond
	)
	for range maxRounds {
		killed := system.KillMarked(markOf(area))
		if killed == 0 {
			return
		}
		time.Sleep(betweenRounds)
	}
}
