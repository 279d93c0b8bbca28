//go:build unix

package workspace_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

func TestResolveFollowsLinksAsTheSystemDoes(t *testing.T) {
	tree := newTree(t)
	confinedOrNot(t, func(t *testing.T, confine bool) {
		// The base folder is itself reached through a link.
		w := newWorkspace(t, tree.top+"/to-base", confine)
		for given, rel := range map[string]string{
			"":                     ".",
			"file":                 "file",
			"./dir//deep/":         "dir/deep",
			"new/folder/file":      "new/folder/file",
			"to-file":              "file",
			"to-link":              "file",
			"to-nothing":           "nothing",
			"to-absolute/deep":     "dir/deep",
			"to-deep/../beside":    "dir/beside", // not "beside"
			"../base/file":         "file",
			"..dots":               "..dots",
			tree.base + "/to-file": "file",
		} {
			want := workspace.Path{Given: given, Real: filepath.Join(tree.base, rel), Rel: rel}
			if got := resolve(t, w, given); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
	})
}

func TestResolveEntryKeepsOnlyTheLastLink(t *testing.T) {
	w := newWorkspace(t, newTree(t).base, confined)
	for given, want := range map[string]string{
		"to-file":      "to-file",
		"to-secret":    "to-secret",
		"loop":         "loop",
		"to-deep/file": "dir/deep/file",
		"to-deep/":     "dir/deep",
	} {
		p, err := w.ResolveEntry("apply_patch", given)
		if err != nil || p.Rel != want {
			t.Errorf("%s: got %q and %v, want %q", given, p.Rel, err, want)
		}
	}
}

func TestOnlyAConfinedWorkspaceRefusesPathsOutside(t *testing.T) {
	tree := newTree(t)
	for given, rel := range map[string]string{
		"..":                 "..",
		"../secret":          "../secret",
		"../base-two/file":   "../base-two/file", // its name starts with that of the base
		"to-secret":          "../secret",
		"new/../../secret":   "../secret",
		tree.top + "/secret": "../secret",
	} {
		_, err := newWorkspace(t, tree.base, confined).Resolve("read", given)
		expectError(t, err, "read: "+given+" resolves outside baseDir "+tree.base)

		if got := resolve(t, newWorkspace(t, tree.base, unconfined), given); got.Rel != rel {
			t.Errorf("%s: got %q, want %q", given, got.Rel, rel)
		}
	}
}

func TestResolveRefusesImpossiblePaths(t *testing.T) {
	tree := newTree(t)
	w := newWorkspace(t, tree.base, unconfined)
	longest := strings.Repeat("x", 4096)
	resolve(t, w, longest)
	for given, want := range map[string]string{
		longest + "x": "the path is 4097 bytes long, and the limit is 4096",
		"a\x00b":      `the path "a\x00b" contains a NUL byte`,
		"loop/file":   "loop/file: too many levels of symbolic links",
	} {
		_, err := w.Resolve("read", given)
		expectError(t, err, want)
	}

	_, err := newWorkspace(t, tree.base+"/loop", unconfined).Resolve("read", "file")
	expectError(t, err, tree.base+"/loop: too many levels of symbolic links")
}

func TestResolveFollowsFortyLinksAtMost(t *testing.T) {
	tree := newTree(t)
	target := "file"
	for length := 1; length <= 41; length++ {
		link := fmt.Sprint("chain-of-", length)
		must(t, os.Symlink(target, filepath.Join(tree.base, link)))
		target = link
	}
	w := newWorkspace(t, tree.base, confined)
	if got := resolve(t, w, "chain-of-40"); got.Rel != "file" {
		t.Errorf("got %q", got.Rel)
	}
	_, err := w.Resolve("read", "chain-of-41")
	expectError(t, err, "chain-of-41: too many levels of symbolic links")
}

func TestReported(t *testing.T) {
	tree := newTree(t)
	t.Chdir(tree.base)
	for _, c := range []struct{ baseDir, given, want string }{
		{baseDir: tree.base, given: "./to-file", want: "file"},
		{baseDir: "dir", given: "../file", want: "../file"},
		{baseDir: "", given: "./to-file", want: "./to-file"},
		{baseDir: "", given: tree.base + "/to-file", want: "file"},
	} {
		w := newWorkspace(t, c.baseDir, unconfined)
		if got := w.Reported(resolve(t, w, c.given)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestDir(t *testing.T) {
	tree := newTree(t)
	baseDir := tree.top + "/to-base"
	w := newWorkspace(t, baseDir, confined)
	for given, want := range map[string]string{
		"":        baseDir,
		"to-deep": tree.base + "/dir/deep",
	} {
		if got, err := w.Dir("bash", given); err != nil || got != want {
			t.Errorf("%q: got %q and %v, want %q", given, got, err, want)
		}
	}
	_, err := w.Dir("bash", "..")
	expectError(t, err, "bash: .. resolves outside baseDir "+baseDir)
}

func TestNewNeedsTheWorkingDirectoryOnlyForARelativeBase(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other systems may still name a working directory that is gone")
	}
	tree := newTree(t)
	t.Chdir(tree.base + "/dir/deep")
	must(t, os.Remove(tree.base+"/dir/deep"))

	newWorkspace(t, tree.base, confined)
	_, err := workspace.New("", confined)
	if err == nil || !strings.HasPrefix(err.Error(), "finding the working directory") {
		t.Errorf("got the error %v", err)
	}
}
