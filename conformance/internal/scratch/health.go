package scratch

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/toolparity/toolparity/conformance/internal/system"
)

// The least that a machine must have for a failure to be the port's own.
const (
	// Some scenarios write 64 MiB. One that fills the disk can fail those beside
	// it, and has given its room back by the time that we look.
	leastBytes = 256 << 20

	leastFiles       = 10_000
	leastDescriptors = 256 // that a process may have
	spareDescriptors = 16  // that the runner can still open
)

// Shortage returns what the machine is short of, or nil. A driver shares the
// runner's disk and limits, so a shortage can make a right port fail.
func (a *Area) Shortage() error {
	tempDir := filepath.Dir(a.path)
	bytes, files := system.FreeSpace(a.path)
	if bytes < leastBytes {
		return fmt.Errorf("%s has only %d KiB free, and the scenarios may need %d MiB; free some space or set TMPDIR",
			tempDir, bytes>>10, leastBytes>>20)
	}
	if files < leastFiles {
		return fmt.Errorf("%s has room for only %d more files; free some or set TMPDIR", tempDir, files)
	}
	if limit := system.DescriptorLimit(); limit < leastDescriptors {
		return fmt.Errorf("a process may have only %d descriptors, and needs %d; see ulimit -n", limit, leastDescriptors)
	}
	if err := a.tryWriting(); system.IsShortage(err) {
		return err
	}
	if err := tryDescriptors(); err != nil {
		return fmt.Errorf("the runner is running out of descriptors; see ulimit -n, or lower --jobs: %w", err)
	}
	if err := exec.Command("sh", "-c", ":").Run(); system.IsShortage(err) {
		return fmt.Errorf("no process can be started: %w", err)
	}
	return nil
}

// tryWriting finds a quota or a limit on the size of files, which the free
// space does not show.
func (a *Area) tryWriting() error {
	const size = 1 << 20
	f, err := os.CreateTemp(a.path, "trial-")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	defer f.Close()
	_, err = f.Write(make([]byte, size))
	return err
}

// tryDescriptors holds several descriptors open at once.
func tryDescriptors() error {
	for range spareDescriptors {
		f, err := os.Open(os.DevNull)
		if err != nil {
			return err
		}
		defer f.Close()
	}
	return nil
}
