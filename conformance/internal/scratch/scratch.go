// Package scratch gives a run its temporary folders, and cleans up after runs
// that were killed.
//
// A run has one area in the temporary folder and keeps it locked. Its drivers
// carry the area's path in their environment. So an area that is not locked
// belongs to a dead run, and so do the processes that name it.
package scratch

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/toolparity/toolparity/conformance/internal/system"
)

const (
	areaPrefix = "toolparity-run-"
	variable   = "TOOLPARITY_RUN"

	// lockedFile is made once the area is locked. An area without it may be one
	// that another run is just making.
	lockedFile = "locked"
)

// plainPath fits a folder that scenarios can write into a command, a pattern or
// a patch as it is, and that leaves room for a socket's path of 104 bytes.
var plainPath = regexp.MustCompile(`^[\w./-]{1,64}$`)

// An Area holds the folders of one run.
type Area struct {
	path    string
	lock    *os.File
	folders atomic.Int64
}

// Open sweeps up after dead runs, and makes a new area.
func Open() (*Area, error) {
	parent, err := parentFolder()
	if err != nil {
		return nil, err
	}
	sweep(parent)
	// Names have one length in every run, as a result may count their bytes.
	a := &Area{path: filepath.Join(parent, areaPrefix+strings.ToLower(rand.Text()[:8]))}
	if err := os.Mkdir(a.path, 0o700); err != nil {
		return nil, err
	}
	if err := a.claim(); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

func parentFolder() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	parent, err = filepath.EvalSymlinks(parent)
	if err != nil || plainPath.MatchString(parent) {
		return parent, err
	}
	return filepath.EvalSymlinks("/tmp")
}

func (a *Area) claim() (err error) {
	if a.lock, err = os.Open(a.path); err != nil {
		return err
	}
	if locked := system.TryLock(a.lock) == nil; !locked {
		return nil // on a disk without locks, the area is never swept
	}
	return os.WriteFile(filepath.Join(a.path, lockedFile), nil, 0o600)
}

// Path returns the area's own folder.
func (a *Area) Path() string { return a.path }

// Mark returns the entry, NAME=value, for the environment of the run's drivers.
func (a *Area) Mark() string { return markOf(a.path) }

func markOf(area string) string { return variable + "=" + area }

// NewFolder makes an empty folder in the area.
func (a *Area) NewFolder() (string, error) {
	path := filepath.Join(a.path, fmt.Sprintf("%06x", a.folders.Add(1)))
	return path, os.Mkdir(path, 0o700)
}

// Close removes the area. What it cannot remove is left to a later run.
func (a *Area) Close() {
	Remove(a.path)
	_ = a.lock.Close()
}

// Remove removes a folder as far as it can, also the parts that a scenario has
// closed to their owner.
func Remove(folder string) {
	if os.RemoveAll(folder) == nil {
		return
	}
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(folder)
}
