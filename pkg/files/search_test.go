package files_test

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A naiveGrep does what grep does in the most obvious way, to compare with.
type naiveGrep struct {
	pattern *regexp.Regexp
	limit   int
	context int

	printed []string
	total   int // matching lines, printed or not
}

// What stands around the number of a printed line.
const (
	matchMark   = ":"
	contextMark = "-"
	notPrinted  = ""
)

func (g *naiveGrep) search(files map[string]string) (output string) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var lines []string
		for line := range strings.Lines(strings.TrimPrefix(files[name], "\ufeff")) {
			line = strings.TrimSuffix(line, "\r\n")
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
		g.print(name, lines, g.mark(lines))
	}
	return strings.Join(g.printed, "\n")
}

// mark returns a mark for each line.
func (g *naiveGrep) mark(lines []string) []string {
	marks := make([]string, len(lines))
	for i, line := range lines {
		if !g.pattern.MatchString(line) {
			continue
		}
		g.total++
		if g.total > g.limit {
			continue
		}
		first := max(i-g.context, 0)
		last := min(i+g.context, len(lines)-1)
		for near := first; near <= last; near++ {
			if marks[near] == notPrinted {
				marks[near] = contextMark
			}
		}
		marks[i] = matchMark
	}
	return marks
}

func (g *naiveGrep) print(name string, lines, marks []string) {
	for i, mark := range marks {
		if mark == notPrinted {
			continue
		}
		startsGroup := i == 0 || marks[i-1] == notPrinted
		if startsGroup && g.context > 0 && len(g.printed) > 0 {
			g.printed = append(g.printed, "--")
		}
		validText := string([]rune(lines[i])) // each invalid byte becomes U+FFFD
		g.printed = append(g.printed, fmt.Sprint(name, mark, i+1, mark, validText))
	}
}

var (
	// letters has those whose case is hard to ignore: k has a third form in the
	// Kelvin sign, s in the long s, and sigma in the final sigma.
	letters = []string{"a", "A", "b", "k", "K", "\u212a", "s", "S", "ſ", "é", "É", "σ", "ς", "Σ", "ß", "1", " ", "abab"}

	contentParts = slices.Concat(letters, []string{"\n", "\n", "\r\n", "\xff", "\ufeff"})

	patternParts = slices.Concat(letters, []string{
		"|", "|", "^", "$", "(?i)", "(?i)", "(?-i)", ".", `\b`, "[ab]", "[^a]", "[ké]",
		"a?", "b*", "(a|é)", "(?i:sk)", "(ab)+", "k{2}", `\x{fffd}`, `\s`,
	})
)

// textOf generates texts that consist of least to most of the parts.
func textOf(parts []string, least, most int) *rapid.Generator[string] {
	join := func(chosen []string) string { return strings.Join(chosen, "") }
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(parts), least, most), join)
}

func TestGrepEqualsANaiveSearch(t *testing.T) {
	const patternsPerFolder = 40
	names := rapid.SampledFrom([]string{"a", "a.b", "b/a", "b/c/d", "é"})
	folders := rapid.MapOfN(names, textOf(contentParts, 0, 60), 1, 5)
	patterns := rapid.SliceOfN(textOf(patternParts, 1, 5), patternsPerFolder, patternsPerFolder)

	rapid.Check(t, func(rt *rapid.T) {
		files := folders.Draw(rt, "files")
		f := newFolder(t, files)
		for _, pattern := range patterns.Draw(rt, "patterns") {
			naive := naiveGrep{
				pattern: regexp.MustCompile(pattern),
				limit:   rapid.IntRange(0, 12).Draw(rt, "limit"),
				context: rapid.IntRange(0, 2).Draw(rt, "context"),
			}
			want := naive.search(files)
			result := f.call("grep", object{"pattern": pattern, "limit": naive.limit, "context": naive.context})
			if result.Output != want {
				rt.Fatalf("%q: got %q, want %q", pattern, result.Output, want)
			}
			if count := min(naive.total, naive.limit); result.Metadata["count"] != count {
				rt.Fatalf("%q: got %v, want the count %d", pattern, result.Metadata, count)
			}
			if naive.total > naive.limit && result.Metadata["total"] != naive.total {
				rt.Fatalf("%q: got %v, want the total %d", pattern, result.Metadata, naive.total)
			}
		}
	})
}

func TestGrepAcrossChunks(t *testing.T) {
	const hits = 40_000
	manyLines := "\ufeff" + strings.Repeat("some filler\r\nhit\r\n", hits)
	longLine := strings.Repeat("x", 1<<20) + "hit\nhit"
	f := newFolder(t, map[string]string{"f": manyLines, "g": longLine})

	// The limit ends the output within the first file. The second is only counted.
	naive := naiveGrep{pattern: regexp.MustCompile("hit$"), limit: hits - 1, context: 1}
	want := naive.search(map[string]string{"f": manyLines})
	result := f.succeed("grep", object{"pattern": "hit$", "limit": naive.limit, "context": naive.context})
	if result.Output != want || result.Metadata["total"] != hits+2 {
		t.Errorf("got %d bytes and %v, want %d bytes", len(result.Output), result.Metadata, len(want))
	}
}

func TestSearchesCanBeCancelled(t *testing.T) {
	f := newFolder(t, map[string]string{"f": "x"})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"grep", "glob"} {
		if result := f.toolkit.Execute(cancelled, name, object{"pattern": "f"}); result.Output != name+": cancelled" {
			t.Errorf("%s: got %+v", name, result)
		}
	}
}

func TestSearchesRefuseAHugePattern(t *testing.T) {
	f := newFolder(t, map[string]string{"f": "x"})
	huge := strings.Repeat("{a,b}", 20_000)
	for _, name := range []string{"grep", "glob"} {
		if result := f.call(name, object{"pattern": huge}); !strings.Contains(result.Output, "limit") {
			t.Errorf("%s: got %.200s", name, result.Output)
		}
	}
}
