// Package workspace is the one place where a path from a model becomes a path
// on disk: it applies baseDir, follows links and enforces confinement.
//
// A tool gets from a path to a file in two steps:
//
//  1. [Workspace.Resolve] follows the symbolic links in the path (links.go),
//     and returns a [Path]. A confined workspace refuses a path that ends up
//     outside baseDir.
//  2. [Workspace.Open] returns a [Disk], through which the tool reaches that
//     Path (disk.go). Someone may swap in a link between the two steps, so a
//     confined Disk checks every access again, by way of [os.Root].
//
// A Disk does all its work through the interfaces [FS] and [File] (fs.go).
// Tests put their own in between, to make a step fail: see package disktest.
//
// Messages name a path as the model wrote it, not as it is on disk (errors.go).
package workspace

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// A Workspace is a base folder, and whether paths may leave it.
type Workspace struct {
	base       string // absolute, but it may lead through links
	hasBaseDir bool   // otherwise base is the working directory
	confined   bool
}

// New returns a workspace. An empty baseDir means the working directory.
func New(baseDir string, confine bool) (Workspace, error) {
	base, err := filepath.Abs(baseDir)
	if err != nil {
		return Workspace{}, fmt.Errorf("finding the working directory, for baseDir: %w", err)
	}
	return Workspace{base: base, hasBaseDir: baseDir != "", confined: confine}, nil
}

// A Path is a place on disk, with no link on the way to it.
type Path struct {
	Given string // as the caller wrote it, for messages
	Real  string // absolute
	Rel   string // Real as seen from baseDir, with slashes
}

// Resolve follows every link in given, also one whose target does not exist.
// The tool's name goes into the refusal of a path outside a confined workspace.
func (w Workspace) Resolve(tool, given string) (Path, error) {
	return w.resolve(tool, given, followLastLink)
}

// ResolveEntry is like [Workspace.Resolve], but does not follow a link at the
// end of given. It suits a tool that works on the link itself, as deleting does.
func (w Workspace) ResolveEntry(tool, given string) (Path, error) {
	return w.resolve(tool, given, keepLastLink)
}

func (w Workspace) resolve(tool, given string, last lastLinkRule) (Path, error) {
	if err := checkPath(given); err != nil {
		return Path{}, err
	}
	realBase, err := followLinks("", w.base, followLastLink)
	if err != nil {
		return Path{}, fmt.Errorf("%s: %w", w.base, err)
	}
	realPath, err := followLinks(realBase, given, last)
	if err != nil {
		return Path{}, fmt.Errorf("%s: %w", given, err)
	}
	rel, err := filepath.Rel(realBase, realPath)
	if err != nil {
		// No relative path leads to another volume, on Windows.
		rel = realPath
	}
	if w.confined && !filepath.IsLocal(rel) {
		return Path{}, tools.OutsideBaseDir(tool, given, w.base)
	}
	return Path{Given: given, Real: realPath, Rel: filepath.ToSlash(rel)}, nil
}

// checkPath refuses a path that no file can have.
func checkPath(given string) error {
	if len(given) > limits.PathBytes {
		return fmt.Errorf("the path is %d bytes long, and the limit is %d", len(given), limits.PathBytes)
	}
	if strings.ContainsRune(given, 0) {
		return fmt.Errorf("the path %q contains a NUL byte", given)
	}
	return nil
}

// Reported returns the name that p has in a result's list of files and in its
// diff. Without a baseDir, a relative path stays as it was given.
func (w Workspace) Reported(p Path) string {
	if !w.hasBaseDir && !filepath.IsAbs(p.Given) {
		return filepath.ToSlash(p.Given)
	}
	return p.Rel
}

// Dir returns the folder for a command to run in. The empty path means the base
// folder.
func (w Workspace) Dir(tool, given string) (string, error) {
	if given == "" {
		return w.base, nil
	}
	p, err := w.Resolve(tool, given)
	return p.Real, err
}
