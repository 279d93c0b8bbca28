//go:build unix

package workspace_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// A tree is this, in a temporary folder:
//
//	secret
//	base/file
//	base/dir/deep/
//	base/to-file     -> file
//	base/to-link     -> to-file
//	base/to-deep     -> dir/deep
//	base/to-nothing  -> nothing
//	base/to-secret   -> ../secret
//	base/to-absolute -> TOP/base/dir
//	base/loop        -> loop
//	to-base          -> base
type tree struct {
	top  string // with no link in it
	base string
}

func newTree(t *testing.T) tree {
	t.Helper()
	top, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	base := filepath.Join(top, "base")
	must(t, os.MkdirAll(base+"/dir/deep", 0o777))
	must(t, os.WriteFile(top+"/secret", []byte("secret"), 0o666))
	must(t, os.WriteFile(base+"/file", []byte("content"), 0o666))
	for link, target := range map[string]string{
		"base/to-file":     "file",
		"base/to-link":     "to-file",
		"base/to-deep":     "dir/deep",
		"base/to-nothing":  "nothing",
		"base/to-secret":   "../secret",
		"base/to-absolute": base + "/dir",
		"base/loop":        "loop",
		"to-base":          "base",
	} {
		must(t, os.Symlink(target, filepath.Join(top, link)))
	}
	return tree{top: top, base: base}
}

// The second argument of workspace.New.
const (
	confined   = true
	unconfined = false
)

// confinedOrNot runs a test once in each kind of workspace.
func confinedOrNot(t *testing.T, test func(t *testing.T, confine bool)) {
	t.Run("confined", func(t *testing.T) { test(t, confined) })
	t.Run("unconfined", func(t *testing.T) { test(t, unconfined) })
}

func newWorkspace(t *testing.T, baseDir string, confine bool) workspace.Workspace {
	t.Helper()
	w, err := workspace.New(baseDir, confine)
	must(t, err)
	return w
}

func resolve(t *testing.T, w workspace.Workspace, given string) workspace.Path {
	t.Helper()
	p, err := w.Resolve("read", given)
	must(t, err)
	return p
}

func openDisk(t *testing.T, w workspace.Workspace) workspace.Disk {
	t.Helper()
	disk, err := w.Open()
	must(t, err)
	t.Cleanup(func() { must(t, disk.Close()) })
	return disk
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got the error %v, want %s", err, want)
	}
}
