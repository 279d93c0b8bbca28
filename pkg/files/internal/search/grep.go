package search

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// A Query is a search for lines. Its numbers are not negative.
type Query struct {
	Pattern       *Pattern
	Include       *Glob
	Limit         int
	Before, After int
}

// Matches is what a search found.
type Matches struct {
	Text         string
	Count, Total int // matching lines in Text, and in all
}

// ErrTooLarge refuses a result beyond the limit.
var ErrTooLarge = fmt.Errorf("the result is larger than %d MiB; lower limit or context, or narrow the search", limits.FileBytes>>20)

type line struct {
	number int
	text   string
}

// size is roughly what the line takes, in memory and in the output.
func (l line) size() int { return len(l.text) + 8 }

type fileMatches struct {
	path    string
	numbers []int
	lines   []line
}

// A collector keeps only the files that may still be among the first, so its
// memory depends on the limit and not on how much matches.
type collector struct {
	Query

	mu          sync.Mutex
	files       []fileMatches
	kept, total int
	size        int
	pruneAt     int
	cutoff      string // no later path can be among the first; empty if any can
}

// Folder searches the files under root, and closes it.
func Folder(ctx context.Context, root *os.File, q Query) (Matches, error) {
	c := &collector{Query: q}
	err := walk(ctx, root, q.Include, func() func(*folder, string) error {
		s := newScanner(ctx, q)
		return func(in *folder, name string) error {
			file, err := openFile(in.file, name)
			if err != nil {
				return err
			}
			defer file.Close()
			return c.search(s, file, in.prefix+name)
		}
	})
	if err != nil {
		return Matches{}, err
	}
	return c.render()
}

// File searches one file, and prints it as path.
func File(ctx context.Context, file io.ReaderAt, path string, q Query) (Matches, error) {
	c := &collector{Query: q}
	if folder, name := filepath.Split(path); q.Include.match(filepath.ToSlash(folder), name) {
		if err := c.search(newScanner(ctx, q), file, path); err != nil {
			return Matches{}, err
		}
	}
	return c.render()
}

func (c *collector) search(s *scanner, file io.ReaderAt, path string) (err error) {
	c.mu.Lock()
	keep := min(c.Limit, limits.FileBytes/line{}.size()+1)
	if c.cutoff != "" && path > c.cutoff {
		keep = 0
	}
	c.mu.Unlock()

	found, count := fileMatches{path: path}, 0
	if found.numbers, count, err = s.find(file, keep); err == nil && len(found.numbers) > 0 {
		found.lines, err = s.excerpt(file, found.numbers)
	}
	if err != nil || count == 0 {
		return err
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if c.total += count; len(found.numbers) > 0 {
		c.files = append(c.files, found)
		c.kept, c.size = c.kept+len(found.numbers), c.size+found.size()
	}
	if c.kept >= c.Limit && len(c.files) >= c.pruneAt || c.size > 2*limits.FileBytes || c.kept/4 > c.Limit {
		c.prune()
	}
	return nil
}

func (f fileMatches) size() (size int) {
	for _, l := range f.lines {
		size += l.size()
	}
	return size
}

// prune sorts the files, and drops those beyond the limits.
func (c *collector) prune() {
	slices.SortFunc(c.files, func(a, b fileMatches) int { return strings.Compare(a.path, b.path) })
	c.kept, c.size = 0, 0
	for i := range c.files {
		f := &c.files[i]
		if room := c.Limit - c.kept; len(f.numbers) > room {
			f.numbers = f.numbers[:room]
			f.lines = slices.DeleteFunc(f.lines, func(l line) bool { return l.number-f.numbers[room-1] > c.After })
		}
		if c.kept, c.size = c.kept+len(f.numbers), c.size+f.size(); c.kept == c.Limit || c.size > limits.FileBytes {
			c.cutoff, c.files = f.path, slices.Delete(c.files, i+1, len(c.files))
			break
		}
	}
	c.pruneAt = len(c.files) + len(c.files)/4 + 1
}

func (c *collector) render() (Matches, error) {
	c.prune()
	var out []string
	size := 0
	for _, f := range c.files {
		for i, l := range f.lines {
			if apart := i == 0 || f.lines[i-1].number+1 < l.number; apart && out != nil && max(c.Before, c.After) > 0 {
				out = append(out, tools.GrepSeparatorText())
			}
			format := tools.GrepContextText
			if _, matches := slices.BinarySearch(f.numbers, l.number); matches {
				format = tools.GrepMatchText
			}
			out = append(out, format(f.path, l.number, l.text))
			if size += len(out[len(out)-1]) + 1; max(size, c.size) > limits.FileBytes {
				return Matches{}, ErrTooLarge
			}
		}
	}
	return Matches{strings.Join(out, "\n"), c.kept, c.total}, nil
}
