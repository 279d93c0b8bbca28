package files

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/files/internal/search"
	"github.com/toolparity/toolparity/pkg/internal/args"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// Grep implements [tools.GrepHandler].
func (h *Handler) Grep(ctx context.Context, in tools.GrepArgs) (none tools.GrepResult, err error) {
	q := search.Query{
		Limit:  max(in.LimitOrDefault(), 0),
		Before: max(args.Value(cmp.Or(in.Before, in.Context)), 0),
		After:  max(args.Value(cmp.Or(in.After, in.Context)), 0),
	}
	if q.Pattern, err = search.NewPattern(in.Pattern); err != nil {
		return none, tools.GrepInvalidRegex(err.Error()).Err()
	}
	if q.Include, err = search.NewGlob(args.Value(in.Include)); err != nil {
		return none, err
	}
	root, isFolder, err := h.openRoot(tools.GrepName, args.Value(in.Path))
	if err != nil {
		return none, err
	}
	var found search.Matches
	if isFolder {
		found, err = search.Folder(ctx, root, q)
	} else {
		defer root.Close()
		found, err = search.File(ctx, root, args.Value(in.Path), q)
	}
	metadata := tools.GrepMetadata{Count: &found.Count}
	if found.Total > found.Count {
		metadata.Truncated, metadata.Total = new(true), &found.Total
	}
	return tools.GrepLines(found.Text).With(metadata), unlessCancelled(ctx, err)
}

// Glob implements [tools.GlobHandler].
func (h *Handler) Glob(ctx context.Context, in tools.GlobArgs) (none tools.GlobResult, _ error) {
	glob, err := search.NewGlob(in.Pattern)
	if err != nil {
		return none, err
	}
	root, isFolder, err := h.openRoot(tools.GlobName, args.Value(in.Path))
	if err != nil {
		return none, err
	}
	if !isFolder {
		_ = root.Close()
		return none, fmt.Errorf("%s is a file, not a folder", args.Value(in.Path))
	}
	paths, total, err := search.Files(ctx, root, glob, max(in.LimitOrDefault(), 0))
	metadata := tools.GlobMetadata{Count: new(len(paths))}
	if total > len(paths) {
		metadata.Truncated, metadata.Total = new(true), &total
	}
	result := tools.GlobPaths(strings.Join(paths, "\n")).With(metadata)
	if len(result.Text) > limits.FileBytes {
		return none, search.ErrTooLarge
	}
	return result, unlessCancelled(ctx, err)
}

// openRoot opens the folder or regular file at which a search starts.
func (h *Handler) openRoot(tool, path string) (root *os.File, isFolder bool, err error) {
	p, disk, err := h.reach(tool, path)
	if err != nil {
		return nil, false, err
	}
	defer disk.Close()
	p.Given = cmp.Or(p.Given, p.Real)
	if info, err := disk.Lstat(disk.Name(p)); err == nil && info.IsDir() {
		root, err = disk.OpenFile(disk.Name(p), os.O_RDONLY|syscall.O_NONBLOCK, 0)
		return root, true, p.Wrap(err)
	}
	root, _, err = disk.OpenRegular(p, os.O_RDONLY)
	return root, false, err
}

func unlessCancelled(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errCancelled
	}
	return err
}
