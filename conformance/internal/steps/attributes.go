package steps

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

// specialBits maps the fourth octal digit of a mode to Go's own bits.
var specialBits = map[uint64]fs.FileMode{0o4000: fs.ModeSetuid, 0o2000: fs.ModeSetgid, 0o1000: fs.ModeSticky}

func setSize(root *os.Root, path string, v values) error {
	f, err := root.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Truncate(int64(v.number(2))), f.Close())
}

// setMode takes the mode as it was written: 755 stands for octal 755.
func setMode(root *os.Root, path string, v values) error {
	bits, err := strconv.ParseUint(strconv.Itoa(v.number(2)), 8, 12)
	if err != nil {
		return fault.Trouble("the mode must be octal: %w", err)
	}
	mode := fs.FileMode(bits).Perm()
	for bit, flag := range specialBits {
		if bits&bit != 0 {
			mode |= flag
		}
	}
	return root.Chmod(path, mode)
}

func fileHasMode(root *os.Root, path string, v values) error {
	info, err := root.Stat(path)
	if err != nil {
		return err
	}
	bits := uint64(info.Mode().Perm())
	for bit, flag := range specialBits {
		// A folder may inherit these from the temporary folder.
		if info.Mode()&flag != 0 && !info.IsDir() {
			bits |= bit
		}
	}
	if expected, actual := strconv.Itoa(v.number(1)), fmt.Sprintf("%o", bits); actual != expected {
		return differ("the mode of "+v.text(0)+" differs", expected, actual)
	}
	return nil
}

// withFile opens the file that a step's first parameter names.
func (w *World) withFile(v values, use func(*os.File) error) error {
	f, err := os.OpenInRoot(w.root, underRoot(v.text(0)))
	if err != nil {
		return w.fileFault(err)
	}
	defer f.Close()
	return use(f)
}

func ownerAndAttribute(f *os.File) string {
	return fmt.Sprintf("the owner %s and the attribute %q", system.Owner(f), system.Attribute(f))
}

// marking makes a step that gives a file an owner or attribute, and remembers it.
func marking(mark func(*os.File) error) action {
	return func(w *World, v values) error {
		return w.withFile(v, func(f *os.File) error {
			err := mark(f)
			w.marks[v.text(0)] = ownerAndAttribute(f)
			return err
		})
	}
}

func setAttribute(f *os.File) error { return system.SetAttribute(f, "kept") }

func (w *World) fileKeptMarks(v values) error {
	expected, marked := w.marks[v.text(0)]
	if !marked {
		return fault.Trouble("no step has given %s an owner or an attribute", v.text(0))
	}
	return w.withFile(v, func(f *os.File) error {
		if actual := ownerAndAttribute(f); actual != expected {
			what := "the owner or attribute of " + v.text(0) + " differs"
			return mismatch(what, expected, actual).SeenAs(what) // the ids depend on who runs the suite
		}
		return nil
	})
}
