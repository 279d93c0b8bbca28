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
		return
	}
	lock, err := os.Open(area)
	if err != nil {
		return
	}
	defer lock.Close()
	if system.TryLock(lock) != nil {
		return
	}
	// A driver may start another process while it is being killed.
	const rounds, pause = 20, 10 * time.Millisecond
	for range rounds {
		if system.KillMarked(markOf(area)) == 0 {
			break
		}
		time.Sleep(pause)
	}
	Remove(area)
}
