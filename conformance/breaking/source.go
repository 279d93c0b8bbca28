package breaking

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// open returns a folder, or one in git.
func open(ctx context.Context, source string) (fs.FS, error) {
	if isFolder(source) {
		return os.DirFS(source), nil
	}
	return fromGit(ctx, inGit(source))
}

func isFolder(source string) bool {
	info, err := os.Stat(source)
	return err == nil && info.IsDir()
}

// inGit adds the path to a bare revision.
func inGit(source string) string {
	if !strings.Contains(source, ":") {
		return source + ":spec"
	}
	return source
}

// beside returns the folder of that name next to a spec, or nil.
func beside(ctx context.Context, source, name string) fs.FS {
	if isFolder(source) {
		if sibling := filepath.Join(source, "..", name); isFolder(sibling) {
			return os.DirFS(sibling)
		}
		return nil
	}
	revision, folder, _ := strings.Cut(inGit(source), ":")
	parent, _ := path.Split(strings.TrimRight(folder, "/")) // which keeps a ./, as git needs it
	sibling, _ := fromGit(ctx, revision+":"+parent+name)
	return sibling
}

// load reads a spec. Keywords that its format does not have are no error here:
// they are returned, for the comparison to judge.
func load(ctx context.Context, source string) (_ *spec.Spec, unsupported spec.Problems, _ error) {
	fsys, err := open(ctx, source)
	if err != nil {
		return nil, nil, fmt.Errorf("%s is no folder, nor one in git (REV:PATH): %w", source, err)
	}
	s, err := spec.Load(fsys)
	problems, _ := errors.AsType[spec.Problems](err)
	malformed := slices.DeleteFunc(slices.Clone(problems), func(p spec.Problem) bool { return p.Unsupported })
	if len(malformed) > 0 {
		return nil, nil, fmt.Errorf("the spec in %s is malformed:\n%w", source, malformed)
	}
	return s, problems, nil
}

func fromGit(ctx context.Context, source string) (fs.FS, error) {
	tree, err := git(ctx, "rev-parse", "--verify", "--end-of-options", source)
	if err != nil {
		return nil, err
	}
	// In a subfolder, git would archive only that part of the tree.
	up, err := git(ctx, "rev-parse", "--show-cdup")
	if err != nil {
		return nil, err
	}
	archive, err := git(ctx, "-C", strings.TrimSpace(string(up)), "archive", "--format=zip", "-0", strings.TrimSpace(string(tree)))
	if err != nil {
		return nil, err
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	return files, nil
}

func git(ctx context.Context, args ...string) ([]byte, error) {
	out, err := exec.CommandContext(ctx, "git", args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("git: %s", bytes.TrimSpace(failed.Stderr))
	}
	return out, err
}
