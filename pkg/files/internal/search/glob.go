package search

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

// A Glob matches paths. A nil Glob matches every path.
type Glob struct {
	// patterns are in the syntax of package doublestar. One of them must match.
	patterns []string

	// nameOnly is set if they are for a file's name, whatever folder it is in.
	nameOnly bool
}

var (
	escapeBrackets = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`)

	// starsBeforeText finds ** where it starts a name but is not all of it.
	starsBeforeText = regexp.MustCompile(`(^|/)\*\*([^/*])`)
)

// NewGlob compiles a pattern. The empty one gives nil.
func NewGlob(pattern string) (*Glob, error) {
	if pattern == "" {
		return nil, nil
	}
	if len(pattern) > limits.PatternBytes || hasTooManyAlternatives(pattern) {
		return nil, fmt.Errorf("the glob is too large: the limits are %d bytes and %d combinations of {a,b}",
			limits.PatternBytes, limits.GlobAlternatives)
	}
	g := &Glob{nameOnly: !strings.Contains(pattern, "/")}
	pattern = toDoublestar(pattern)

	// "**/*.go" means the same as "*.go", which is quicker to match.
	if name, ok := strings.CutPrefix(pattern, "**/"); ok && !strings.Contains(name, "/") {
		pattern = name
		g.nameOnly = true
	}

	// Brackets and braces may also stand for themselves, as in app/[id]/page.tsx.
	g.addIfValid(pattern)
	if escaped := escapeBrackets.Replace(pattern); escaped != pattern {
		g.addIfValid(escaped)
	}
	return g, nil
}

// hasTooManyAlternatives reports whether the braces give more combinations than
// the limit. It may count too many, but never too few.
func hasTooManyAlternatives(pattern string) bool {
	combinations := 1
	for _, afterBrace := range strings.Split(pattern, "{")[1:] {
		combinations *= strings.Count(afterBrace, ",") + 1
		if combinations > limits.GlobAlternatives {
			return true
		}
	}
	return false
}

// toDoublestar rewrites what package doublestar would read differently than we do.
func toDoublestar(pattern string) string {
	// The paths of a walk do not start with "./".
	for strings.HasPrefix(pattern, "./") {
		pattern = strings.TrimPrefix(pattern, "./")
	}
	// To doublestar, ** crosses folders only if it stands alone between slashes.
	// So "src/**.go" becomes "src/**/*.go".
	pattern = starsBeforeText.ReplaceAllString(pattern, "$1**/*$2")

	// To doublestar, "a/**" also matches a file called "a".
	if strings.HasSuffix(pattern, "/**") {
		pattern += "/*"
	}
	return pattern
}

func (g *Glob) addIfValid(pattern string) {
	if doublestar.ValidatePattern(pattern) {
		g.patterns = append(g.patterns, pattern)
	}
}

// match reports whether g matches the path prefix+name. The prefix is empty, or
// ends in a slash.
func (g *Glob) match(prefix, name string) bool {
	if g == nil {
		return true
	}
	subject := name
	if !g.nameOnly {
		subject = prefix + name
	}
	for _, pattern := range g.patterns {
		if doublestar.MatchUnvalidated(pattern, subject) {
			return true
		}
	}
	return false
}
