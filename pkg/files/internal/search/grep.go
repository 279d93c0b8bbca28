package search

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
)

// maxResultBytes is the most text that a search returns.
const maxResultBytes = limits.FileBytes

// ErrTooLarge refuses a result beyond the limit.
var ErrTooLarge = fmt.Errorf("the result is larger than %d MiB; lower limit or context, or narrow the search", maxResultBytes>>20)

// A Query is a search for lines. Its numbers must not be negative.
type Query struct {
	Pattern *Pattern
	Include *Glob // the files to search; nil for all
	Limit   int   // the most matching lines to print
	Before  int   // lines of context before each match
	After   int   // lines of context after each match
}

// Matches is what a search found.
type Matches struct {
	Text  string // the first matching lines and their context, sorted by path
	Count int    // how many matching lines Text has
	Total int    // how many lines match, printed or not
}

// Folder searches the files under root, and closes root.
func Folder(ctx context.Context, root workspace.File, q Query) (Matches, error) {
	results := &collector{query: q}
	newVisitor := func() visitor {
		s := newScanner(ctx, q)
		return func(parent *folder, name string) error {
			file, err := openFile(parent.file, name)
			if err != nil {
				return err
			}
			defer file.Close()
			return searchFile(s, file, parent.pathOf(name), results)
		}
	}
	if err := walk(ctx, root, q.Include, newVisitor); err != nil {
		return Matches{}, err
	}
	return results.finish()
}

// File searches one file, and prints its name as path.
func File(ctx context.Context, file io.ReaderAt, path string, q Query) (Matches, error) {
	prefix, name := filepath.Split(path)
	if !q.Include.match(filepath.ToSlash(prefix), name) {
		return Matches{}, nil
	}
	results := &collector{query: q}
	if err := searchFile(newScanner(ctx, q), file, path, results); err != nil {
		return Matches{}, err
	}
	return results.finish()
}

// searchFile scans a file, and adds what it finds to results.
func searchFile(s *scanner, file io.ReaderAt, path string, results *collector) error {
	found, total, err := s.scan(file, results.wantedFrom(path))
	if err != nil {
		return err
	}
	if total > 0 {
		found.path = path
		results.add(found, total)
	}
	return nil
}
