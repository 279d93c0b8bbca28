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
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

func load(ctx context.Context, source string) (*spec.Spec, error) {
	fsys := os.DirFS(source)
	if info, err := os.Stat(source); err != nil || !info.IsDir() {
		if fsys, err = fromGit(ctx, source); err != nil {
			return nil, fmt.Errorf("%s is no folder, nor one in git (REV:PATH): %w", source, err)
		}
	}
	s, err := spec.Load(fsys)
	// An unknown keyword is for the comparison to judge.
	var problems spec.Problems
	errors.As(err, &problems)
	if problems = slices.DeleteFunc(problems, func(p spec.Problem) bool { return p.Unsupported }); len(problems) > 0 {
		return nil, fmt.Errorf("the spec in %s is malformed:\n%w", source, problems)
	}
	return s, nil
}

func fromGit(ctx context.Context, source string) (fs.FS, error) {
	if !strings.Contains(source, ":") {
		source += ":spec"
	}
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
	return zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
}

func git(ctx context.Context, args ...string) ([]byte, error) {
	out, err := exec.CommandContext(ctx, "git", args...).Output()
	var failed *exec.ExitError
	if errors.As(err, &failed) {
		err = fmt.Errorf("git: %s", bytes.TrimSpace(failed.Stderr))
	}
	return out, err
}
