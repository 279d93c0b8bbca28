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
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// Grep implements [tools.GrepHandler].
func (h *Handler) Grep(ctx context.Context, in tools.GrepArgs) (tools.GrepResult, error) {
	query, err := newQuery(in)
	if err != nil {
		return tools.GrepResult{}, err
	}
	path := args.Value(in.Path)
	root, isFolder, err := h.openSearchRoot(tools.GrepName, path)
	if err != nil {
		return tools.GrepResult{}, err
	}

	var found search.Matches
	if isFolder {
		found, err = search.Folder(ctx, root, query) // which closes root
	} else {
		defer root.Close()
		found, err = search.File(ctx, root, path, query)
	}
	if ctx.Err() != nil {
		return tools.GrepResult{}, errCancelled
	}
	if err != nil {
		return tools.GrepResult{}, err
	}

	metadata := tools.GrepMetadata{Count: &found.Count}
	if found.Total > found.Count {
		metadata.Truncated = new(true)
		metadata.Total = &found.Total
	}
	return tools.GrepLines(found.Text).With(metadata), nil
}

func newQuery(in tools.GrepArgs) (search.Query, error) {
	pattern, err := search.NewPattern(in.Pattern)
	if err != nil {
		return search.Query{}, tools.GrepInvalidRegex(err.Error()).Err()
	}
	include, err := search.NewGlob(args.Value(in.Include))
	if err != nil {
		return search.Query{}, err
	}
	// The arguments before and after each win over context, even when they are 0.
	before := args.Value(cmp.Or(in.Before, in.Context))
	after := args.Value(cmp.Or(in.After, in.Context))
	return search.Query{
		Pattern: pattern,
		Include: include,
		Limit:   max(in.LimitOrDefault(), 0),
		Before:  max(before, 0),
		After:   max(after, 0),
	}, nil
}

// Glob implements [tools.GlobHandler].
func (h *Handler) Glob(ctx context.Context, in tools.GlobArgs) (tools.GlobResult, error) {
	glob, err := search.NewGlob(in.Pattern)
	if err != nil {
		return tools.GlobResult{}, err
	}
	path := args.Value(in.Path)
	root, isFolder, err := h.openSearchRoot(tools.GlobName, path)
	if err != nil {
		return tools.GlobResult{}, err
	}
	if !isFolder {
		_ = root.Close()
		return tools.GlobResult{}, fmt.Errorf("%s is a file, not a folder", path)
	}

	paths, total, err := search.Files(ctx, root, glob, max(in.LimitOrDefault(), 0)) // which closes root
	text := strings.Join(paths, "\n")
	if len(text) > limits.FileBytes {
		return tools.GlobResult{}, search.ErrTooLarge
	}
	if ctx.Err() != nil {
		return tools.GlobResult{}, errCancelled
	}
	if err != nil {
		return tools.GlobResult{}, err
	}

	metadata := tools.GlobMetadata{Count: new(len(paths))}
	if total > len(paths) {
		metadata.Truncated = new(true)
		metadata.Total = new(total)
	}
	return tools.GlobPaths(text).With(metadata), nil
}

// openSearchRoot opens the folder or regular file at which a search starts. The
// empty path means the base folder.
func (h *Handler) openSearchRoot(tool, path string) (root workspace.File, isFolder bool, err error) {
	p, err := h.workspace.Resolve(tool, path)
	if err != nil {
		return nil, false, err
	}
	if p.Given == "" {
		p.Given = p.Real // so that an error has a name to show
	}
	disk, err := h.workspace.Open()
	if err != nil {
		return nil, false, err
	}
	defer disk.Close()

	if info, err := disk.Lstat(disk.Name(p)); err == nil && info.IsDir() {
		// A named pipe that takes the folder's place just now must not block us.
		folder, err := disk.OpenFile(disk.Name(p), os.O_RDONLY|syscall.O_NONBLOCK, 0)
		return folder, true, p.Wrap(err)
	}
	file, _, err := disk.OpenRegular(p)
	return file, false, err
}
