package search

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// A Glob matches paths. A nil Glob matches all.
type Glob struct {
	patterns []string
	baseOnly bool
}

var (
	escapeBrackets = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`)
	gluedStars     = regexp.MustCompile(`(^|/)\*\*([^/*])`)
)

// NewGlob compiles a pattern; the empty one gives nil.
func NewGlob(pattern string) (*Glob, error) {
	if pattern == "" {
		return nil, nil
	}
	if len(pattern) > limits.PatternBytes || alternatives(pattern) > limits.GlobAlternatives {
		return nil, fmt.Errorf("the glob is too large: the limits are %d bytes and %d combinations of {a,b}", limits.PatternBytes, limits.GlobAlternatives)
	}
	g := &Glob{baseOnly: !strings.Contains(pattern, "/")}
	for strings.HasPrefix(pattern, "./") {
		pattern = pattern[2:]
	}
	// To doublestar, ** is special only as a whole segment, and "a/**" matches "a".
	if pattern = gluedStars.ReplaceAllString(pattern, "$1**/*$2"); strings.HasSuffix(pattern, "/**") {
		pattern += "/*"
	}
	if base, anywhere := strings.CutPrefix(pattern, "**/"); anywhere && !strings.Contains(base, "/") {
		pattern, g.baseOnly = base, true
	}
	// Brackets and braces also stand for themselves, as in app/[id]/page.tsx.
	g.patterns = slices.DeleteFunc(slices.Compact([]string{pattern, escapeBrackets.Replace(pattern)}), func(p string) bool {
		return !doublestar.ValidatePattern(p)
	})
	return g, nil
}

// alternatives returns at least the number of ways through the braces.
func alternatives(pattern string) int {
	ways := 1
	for _, group := range strings.Split(pattern, "{")[1:] {
		ways = min(ways*(strings.Count(group, ",")+1), limits.GlobAlternatives+1)
	}
	return ways
}

func (g *Glob) match(prefix, name string) bool {
	if g == nil {
		return true
	}
	if !g.baseOnly {
		name = prefix + name
	}
	return slices.ContainsFunc(g.patterns, func(p string) bool { return doublestar.MatchUnvalidated(p, name) })
}

// Files returns the first limit paths under root that match, in order, and how
// many match in all. It closes root.
func Files(ctx context.Context, root *os.File, g *Glob, limit int) (paths []string, total int, err error) {
	var mu sync.Mutex
	cut := func() {
		slices.Sort(paths)
		paths = paths[:min(limit, len(paths))]
	}
	collect := func(in *folder, name string) error {
		mu.Lock()
		defer mu.Unlock()
		total++
		if paths = append(paths, in.prefix+name); len(paths)/2 > max(limit, 512) {
			cut()
		}
		return nil
	}
	err = walk(ctx, root, g, func() func(*folder, string) error { return collect })
	cut()
	return paths, total, err
}
