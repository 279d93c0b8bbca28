package steps

import (
	"fmt"
	"io/fs"
	"os"
	"strconv"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

// specialBits maps the fourth octal digit of a mode to Go's own bits.
var specialBits = map[uint64]fs.FileMode{
	0o4000: fs.ModeSetuid,
	0o2000: fs.ModeSetgid,
	0o1000: fs.ModeSticky,
}

// parseMode takes the digits as they were written: 755 stands for octal 755.
func parseMode(digits int) (fs.FileMode, error) {
	const bitsInAMode = 12
	bits, err := strconv.ParseUint(strconv.Itoa(digits), 8, bitsInAMode)
	if err != nil {
		return 0, fault.Trouble("the mode must be octal: %w", err)
	}
	mode := fs.FileMode(bits).Perm()
	for bit, flag := range specialBits {
		if bits&bit != 0 {
			mode |= flag
		}
	}
	return mode, nil
}

// octalMode gives a mode in the digits that a step would use.
func octalMode(mode fs.FileMode) string {
	bits := uint64(mode.Perm())
	// A folder may inherit the special bits from the temporary folder.
	if !mode.IsDir() {
		for bit, flag := range specialBits {
			if mode&flag != 0 {
				bits |= bit
			}
		}
	}
	return strconv.FormatUint(bits, 8)
}

func (w *World) setMode(path string, digits int) error {
	mode, err := parseMode(digits)
	if err != nil {
		return err
	}
	return w.onPath(path, func(root *os.Root, name string) error {
		return root.Chmod(name, mode)
	})
}

func (w *World) giveAnotherOwner(path string) error { return w.markFile(path, system.GiveAway) }

func (w *World) giveAttribute(path string) error {
	return w.markFile(path, func(f *os.File) error { return system.SetAttribute(f, "kept") })
}

// markFile changes a file's owner or attribute, and remembers both for
// [World.fileKeptMarks].
func (w *World) markFile(path string, change func(*os.File) error) error {
	return w.withOpenFile(path, func(f *os.File) error {
		if err := change(f); err != nil {
			return err
		}
		w.marks[path] = marksOf(f)
		return nil
	})
}

func marksOf(f *os.File) string {
	return fmt.Sprintf("the owner %s and the attribute %q", system.Owner(f), system.Attribute(f))
}
