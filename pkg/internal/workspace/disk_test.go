//go:build unix

package workspace_test

import (
	"errors"
	"io"
	"io/fs"
	"net"
	"os"
	"slices"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
	"github.com/toolparity/toolparity/pkg/internal/workspace/disktest"
)

func TestDiskWorksOnResolvedPaths(t *testing.T) {
	confinedOrNot(t, func(t *testing.T, confine bool) {
		tree := newTree(t)
		w := newWorkspace(t, tree.base, confine)
		disk := openDisk(t, w)
		name := func(given string) string {
			p, err := w.ResolveEntry("write", given)
			must(t, err)
			return disk.Name(p)
		}

		must(t, disk.Mkdir(name("new"), 0o777))
		must(t, disk.Link(name("file"), name("new/linked")))
		must(t, disk.Rename(name("new/linked"), name("new/renamed")))
		must(t, disk.Remove(name("file")))

		if content, err := os.ReadFile(tree.base + "/new/renamed"); string(content) != "content" {
			t.Errorf("the file holds %q (%v)", content, err)
		}
		for _, gone := range []string{"file", "new/linked"} {
			if _, err := disk.Lstat(name(gone)); !workspace.IsMissing(err) {
				t.Errorf("%s: got the error %v", gone, err)
			}
		}
		if file, err := disk.OpenFile(name("file"), os.O_RDONLY, 0); file != nil || err == nil {
			t.Errorf("opening a missing file gave %v and %v", file, err)
		}
		if target, err := disk.Readlink(name("to-file")); target != "file" {
			t.Errorf("the link leads to %q (%v)", target, err)
		}
	})
}

func TestConfinedDiskNeedsItsBase(t *testing.T) {
	missing := newTree(t).base + "/missing"
	_, err := newWorkspace(t, missing, confined).Open()
	expectError(t, err, "baseDir "+missing+": no such file or directory")
}

func TestConfinedDiskRefusesALinkSwappedInAfterResolving(t *testing.T) {
	tree := newTree(t)
	w := newWorkspace(t, tree.base, confined)
	disk := openDisk(t, w)
	p := resolve(t, w, "dir/secret")
	must(t, os.RemoveAll(tree.base+"/dir"))
	must(t, os.Symlink(tree.top, tree.base+"/dir"))

	_, _, err := disk.OpenRegular(p)
	expectError(t, err, "dir/secret: path escapes from parent")
	expectError(t, p.Wrap(disk.Rename("file", disk.Name(p))), "dir/secret: path escapes from parent")
	expectError(t, p.Wrap(disk.Remove(disk.Name(p))), "dir/secret: path escapes from parent")
}

func TestOpenRegularReadsAFile(t *testing.T) {
	confinedOrNot(t, func(t *testing.T, confine bool) {
		w := newWorkspace(t, newTree(t).base, confine)
		file, info, err := openDisk(t, w).OpenRegular(resolve(t, w, "to-file"))
		must(t, err)
		defer file.Close()
		content, err := io.ReadAll(file)
		must(t, err)
		if string(content) != "content" || info.Size() != int64(len(content)) {
			t.Errorf("got %q, and the size %d", content, info.Size())
		}
	})
}

// record returns a hook that appends each operation to ops, and then calls next.
func record(ops *[]disktest.Op, next disktest.Hook) disktest.Hook {
	return func(step disktest.Step) error {
		*ops = append(*ops, step.Op)
		return next(step)
	}
}

func TestOpenRegularRefusesOtherKindsWithoutOpeningThem(t *testing.T) {
	tree := newTree(t)
	must(t, syscall.Mkfifo(tree.base+"/pipe", 0o666))
	t.Chdir(tree.base) // the whole path could be too long for a socket
	socket, err := net.Listen("unix", "socket")
	must(t, err)
	defer socket.Close()

	w := newWorkspace(t, tree.base, unconfined)
	disk := disktest.Intercept(openDisk(t, w), disktest.Fail(disktest.Open, errors.New("it was opened")))
	for given, kind := range map[string]string{
		"dir":      "a folder (directory)",
		"pipe":     "a named pipe",
		"socket":   "a special file",
		os.DevNull: "a device",
	} {
		_, _, err := disk.OpenRegular(resolve(t, w, given))
		expectError(t, err, given+" is "+kind+", not a regular file")
	}
}

func TestOpenRegularRefusesAPipeSwappedInAtTheLastMoment(t *testing.T) {
	confinedOrNot(t, func(t *testing.T, confine bool) {
		tree := newTree(t)
		swapInPipe := func(step disktest.Step) error {
			if step.Op == disktest.Open {
				must(t, os.Remove(tree.base+"/file"))
				must(t, syscall.Mkfifo(tree.base+"/file", 0o666))
			}
			return nil
		}
		var ops []disktest.Op
		w := newWorkspace(t, tree.base, confine)
		disk := disktest.Intercept(openDisk(t, w), record(&ops, swapInPipe))

		_, _, err := disk.OpenRegular(resolve(t, w, "file"))
		expectError(t, err, "file is a named pipe, not a regular file")
		if !slices.Contains(ops, disktest.Close) {
			t.Errorf("the pipe stays open after %v", ops)
		}
	})
}

func TestOpenRegularOnAFailingDisk(t *testing.T) {
	w := newWorkspace(t, newTree(t).base, unconfined)
	p := resolve(t, w, "to-file")
	for failing, wantOps := range map[disktest.Op][]disktest.Op{
		disktest.Open: {disktest.Lstat, disktest.Open},
		disktest.Stat: {disktest.Lstat, disktest.Open, disktest.Stat, disktest.Close},
	} {
		var ops []disktest.Op
		disk := disktest.Intercept(openDisk(t, w), record(&ops, disktest.Fail(failing, syscall.EIO)))
		_, _, err := disk.OpenRegular(p)
		expectError(t, err, "to-file: input/output error")
		if !slices.Equal(ops, wantOps) {
			t.Errorf("when %s fails: got %v, want %v", failing, ops, wantOps)
		}
	}
}

func TestWrapNamesThePathAsGiven(t *testing.T) {
	p := workspace.Path{Given: "given", Real: "/real"}
	must(t, p.Wrap(nil))

	pathErr := &fs.PathError{Op: "open", Path: "/real", Err: syscall.EIO}
	for _, err := range []error{
		syscall.EIO,
		pathErr,
		&os.LinkError{Op: "rename", Old: "/real", New: "/other", Err: syscall.EIO},
		&os.LinkError{Op: "rename", Old: "/real", New: "/other", Err: pathErr},
	} {
		wrapped := p.Wrap(err)
		expectError(t, wrapped, "given: input/output error")
		if !errors.Is(wrapped, syscall.EIO) {
			t.Errorf("%v has lost its cause", err)
		}
	}
}

func TestIsMissing(t *testing.T) {
	tree := newTree(t)
	for path, want := range map[string]bool{
		"file":        false,
		"nothing":     true,
		"file/inside": true,
		"loop":        false,
	} {
		_, err := os.Stat(tree.base + "/" + path)
		if got := workspace.IsMissing(err); got != want {
			t.Errorf("%s: got %v for the error %v", path, got, err)
		}
	}
}
