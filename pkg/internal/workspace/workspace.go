// Package workspace is the one place where a path from a model becomes a path
// on disk: it applies baseDir, follows links and enforces confinement.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// A Workspace is a base folder, and whether paths may leave it.
type Workspace struct {
	base       string
	hasBaseDir bool // otherwise base is the working directory
	confine    bool
}

// New returns a workspace. An empty baseDir means the working directory.
func New(baseDir string, confine bool) (Workspace, error) {
	base, err := filepath.Abs(baseDir)
	if err != nil {
		return Workspace{}, fmt.Errorf("finding the working directory, for baseDir: %w", err)
	}
	return Workspace{base: base, hasBaseDir: baseDir != "", confine: confine}, nil
}

// A Path is a place on disk, with no link on the way to it.
type Path struct {
	Given string // as the caller wrote it, for messages
	Real  string // absolute
	Rel   string // Real as seen from baseDir, with slashes
}

// Resolve follows every link in given, also a dangling one. The tool's name is
// for the refusal of a path outside a confined workspace.
func (w Workspace) Resolve(tool, given string) (Path, error) { return w.resolve(tool, given, true) }

// ResolveEntry is [Workspace.Resolve] except that a link at the end of given
// is itself the result, as for deleting it.
func (w Workspace) ResolveEntry(tool, given string) (Path, error) {
	return w.resolve(tool, given, false)
}

func (w Workspace) resolve(tool, given string, followLast bool) (Path, error) {
	if len(given) > limits.PathBytes {
		return Path{}, fmt.Errorf("the path is %d bytes long, and the limit is %d", len(given), limits.PathBytes)
	}
	if strings.ContainsRune(given, 0) {
		return Path{}, fmt.Errorf("the path %q contains a NUL byte", given)
	}
	base, err := canonical("", w.base, true)
	if err != nil {
		return Path{}, fmt.Errorf("%s: %w", w.base, err)
	}
	p := Path{Given: given}
	if p.Real, err = canonical(base, given, followLast); err != nil {
		return Path{}, fmt.Errorf("%s: %w", given, err)
	}
	rel, err := filepath.Rel(base, p.Real)
	if err != nil { // on another volume
		rel = p.Real
	}
	if w.confine && !filepath.IsLocal(rel) {
		return Path{}, tools.OutsideBaseDir(tool, given, w.base)
	}
	p.Rel = filepath.ToSlash(rel)
	return p, nil
}

// Reported returns the name of p in the files and diff of a result.
func (w Workspace) Reported(p Path) string {
	if !w.hasBaseDir && !filepath.IsAbs(p.Given) {
		return filepath.ToSlash(p.Given)
	}
	return p.Rel
}

// Dir returns the folder for a command to run in.
func (w Workspace) Dir(tool, given string) (string, error) {
	if given == "" {
		return w.base, nil
	}
	p, err := w.Resolve(tool, given)
	return p.Real, err
}

// canonical walks path from the canonical folder at, as the system would: ".."
// leaves the folder that a link led to. Parts that do not exist stay as written.
func canonical(at, path string, followLast bool) (string, error) {
	var rest []string
	enter := func(path string) {
		path = filepath.FromSlash(path)
		volume := filepath.VolumeName(path)
		if path = path[len(volume):]; strings.HasPrefix(path, string(filepath.Separator)) {
			if volume == "" {
				volume = filepath.VolumeName(at)
			}
			at = volume + string(filepath.Separator)
		}
		rest = append(strings.Split(path, string(filepath.Separator)), rest...)
	}
	enter(path)
	for links := 0; len(rest) > 0; {
		next := filepath.Join(at, rest[0])
		rest = rest[1:]
		if next == at {
			continue
		}
		target, err := os.Readlink(next)
		if err != nil || len(rest) == 0 && !followLast {
			at = next
			continue
		}
		if links++; links > limits.SymbolicLinks {
			return "", errors.New("too many levels of symbolic links")
		}
		enter(target)
	}
	return at, nil
}

// Cause strips the operation and the real path from an error of package os, so
// that a message can name the path as the caller gave it.
func Cause(err error) error {
	var pathErr *fs.PathError
	var linkErr *os.LinkError
	switch {
	case errors.As(err, &pathErr):
		return Cause(pathErr.Err)
	case errors.As(err, &linkErr):
		return Cause(linkErr.Err)
	}
	return err
}
