// Package scratch gives a run its temporary folders, and cleans up after runs
// that were killed.
//
// A run calls [Open] for an [Area], which is one folder in the temporary folder,
// and makes a folder in it for each scenario. The run keeps its area locked,
// and its drivers carry the area's path in their environment. So an area that is
// not locked belongs to a dead run, and so do the processes that name it. Open
// removes both (sweep.go).
//
// When a scenario has failed, [Area.Shortage] says whether the machine may be to
// blame (health.go).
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

	// randomLetters follow the prefix. There are as many in every run, because
	// a result may count the bytes of a path.
	randomLetters = 8

	// markVariable holds the area's path in a driver's environment.
	markVariable = "TOOLPARITY_RUN"

	// lockedFile is made once the area is locked. An area without it may be one
	// that another run is just making.
	lockedFile = "locked"
)

// plainPath matches a folder that scenarios can write into a command, a pattern or
// a patch as it is, and that leaves room for a socket's path of 104 bytes.
var plainPath = regexp.MustCompile(`^[\w./-]{1,64}$`)

// An Area holds the folders of one run.
type Area struct {
	path        string
	lock        *os.File
	folderCount atomic.Int64
}

// Open sweeps up after dead runs, and makes a new area.
func Open() (*Area, error) {
	parent, err := parentFolder()
	if err != nil {
		return nil, err
	}
	sweep(parent)
	name := areaPrefix + strings.ToLower(rand.Text()[:randomLetters])
	a := &Area{path: filepath.Join(parent, name)}
	if err := os.Mkdir(a.path, 0o700); err != nil {
		return nil, err
	}
	if err := a.takeLock(); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// parentFolder returns the temporary folder, or /tmp if its path is not plain.
func parentFolder() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	parent, err = filepath.EvalSymlinks(parent)
	if err != nil {
		return "", err
	}
	if plainPath.MatchString(parent) {
		return parent, nil
	}
	return filepath.EvalSymlinks("/tmp")
}

func (a *Area) takeLock() error {
	lock, err := os.Open(a.path)
	if err != nil {
		return err
	}
	a.lock = lock
	if err := system.TryLock(lock); err != nil {
		return nil //nolint:nilerr // a disk without locks still works, but is never swept
	}
	return os.WriteFile(filepath.Join(a.path, lockedFile), nil, 0o600)
}

// Path returns the area's own folder.
func (a *Area) Path() string { return a.path }

// Mark returns the entry, NAME=value, for the environment of the run's drivers.
func (a *Area) Mark() string { return markOf(a.path) }

func markOf(area string) string { return markVariable + "=" + area }

// NewFolder makes an empty folder in the area.
func (a *Area) NewFolder() (string, error) {
	number := a.folderCount.Add(1)
	path := filepath.Join(a.path, fmt.Sprintf("%06x", number))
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
	if err := os.RemoveAll(folder); err == nil {
		return
	}
	// WalkDir calls this before it reads a folder, so it gets into each.
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(folder)
}
