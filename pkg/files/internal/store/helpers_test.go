//go:build unix

package store_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
	"github.com/toolparity/toolparity/pkg/internal/workspace/disktest"
)

// What the files of a fixture hold at first.
const (
	plainText   = "the plain file\n"
	programText = "the program\n"
	sharedText  = "the file with two names\n"
)

// programMode has a bit that every write by an ordinary user clears.
const programMode = 0o750 | fs.ModeSetuid

// A fixture is a folder with these entries, and a change to it:
//
//	plain    a file
//	program  a file with programMode
//	shared   a file with programMode
//	twin     a hard link to shared
//	link     a symbolic link to plain
//	empty    a folder
type fixture struct {
	t         *testing.T
	dir       string
	workspace workspace.Workspace
	change    *store.Change

	// hook runs before each operation of the change, unless it is nil.
	hook disktest.Hook

	openFiles int
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	f := &fixture{t: t, dir: t.TempDir()}
	must(t, os.WriteFile(f.path("plain"), []byte(plainText), 0o644))
	must(t, os.WriteFile(f.path("program"), []byte(programText), 0o644))
	must(t, os.WriteFile(f.path("shared"), []byte(sharedText), 0o644))
	must(t, os.Chmod(f.path("program"), programMode))
	must(t, os.Chmod(f.path("shared"), programMode))
	must(t, os.Link(f.path("shared"), f.path("twin")))
	must(t, os.Symlink("plain", f.path("link")))
	must(t, os.Mkdir(f.path("empty"), 0o755))

	const confine = true
	var err error
	f.workspace, err = workspace.New(f.dir, confine)
	must(t, err)
	disk, err := f.workspace.Open()
	must(t, err)
	t.Cleanup(func() { must(t, disk.Close()) })
	t.Cleanup(f.expectAllClosed)
	f.change = store.NewChange(disktest.Intercept(disk, f.callHook))
	return f
}

func (f *fixture) callHook(step disktest.Step) error {
	var err error
	if f.hook != nil {
		err = f.hook(step)
	}
	if step.Op == disktest.Open && err == nil {
		f.openFiles++
	}
	if step.Op == disktest.Close {
		f.openFiles--
	}
	return err
}

func (f *fixture) expectAllClosed() {
	if f.openFiles != 0 {
		f.t.Errorf("%d files stay open", f.openFiles)
	}
}

func (f *fixture) path(name string) string {
	return filepath.Join(f.dir, name)
}

func (f *fixture) resolve(name string) workspace.Path {
	f.t.Helper()
	p, err := f.workspace.ResolveEntry("write", name)
	must(f.t, err)
	return p
}

func (f *fixture) load(name string) *store.File {
	f.t.Helper()
	file, err := f.change.Load(f.resolve(name))
	must(f.t, err)
	return file
}

func (f *fixture) write(name, content string) {
	f.t.Helper()
	must(f.t, f.change.SetContent(f.load(name), content))
}

func (f *fixture) add(name, content string) {
	f.t.Helper()
	must(f.t, f.change.Add(f.load(name), content))
}

func (f *fixture) delete(name string) {
	f.t.Helper()
	f.change.Delete(f.load(name))
}

func (f *fixture) move(from, to string) {
	f.t.Helper()
	state := f.load(from).New
	f.delete(from)
	must(f.t, f.change.AddMoved(f.load(to), state.Content, state.Info))
}

func (f *fixture) commit() {
	f.t.Helper()
	must(f.t, f.change.Commit())
}

func (f *fixture) stat(name string) fs.FileInfo {
	f.t.Helper()
	info, err := os.Lstat(f.path(name))
	must(f.t, err)
	return info
}

// A listing has the content of everything in a folder, by its path. A folder
// holds aFolder, and a symbolic link "-> " and its target.
type listing map[string]string

const (
	aFolder = "(a folder)"
	deleted = "(deleted)" // only for the argument of with
)

func (f *fixture) list() listing {
	f.t.Helper()
	all := listing{}
	err := fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && name != "." {
			all[name] = f.content(name, entry.Type())
		}
		return err
	})
	must(f.t, err)
	return all
}

func (f *fixture) content(name string, kind fs.FileMode) string {
	f.t.Helper()
	switch kind {
	case fs.ModeDir:
		return aFolder
	case fs.ModeSymlink:
		target, err := os.Readlink(f.path(name))
		must(f.t, err)
		return "-> " + target
	default:
		content, err := os.ReadFile(f.path(name))
		must(f.t, err)
		return string(content)
	}
}

// with returns a copy of l with some entries added, replaced or deleted.
func (l listing) with(changes listing) listing {
	changed := maps.Clone(l)
	maps.Copy(changed, changes)
	maps.DeleteFunc(changed, func(_, content string) bool { return content == deleted })
	return changed
}

func (l listing) withoutTemporaryFiles() listing {
	rest := maps.Clone(l)
	maps.DeleteFunc(rest, func(name, _ string) bool { return isTemporary(name) })
	return rest
}

func isTemporary(name string) bool {
	return strings.HasPrefix(filepath.Base(name), ".toolparity-")
}

func expectListing(t *testing.T, got, want listing) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds\n%q, want\n%q", got, want)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got the error %v, want %s", err, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
