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

func naiveGrep(files map[string]string, re *regexp.Regexp, limit, around int) (output string, total int) {
	var out []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		lines := slices.Collect(strings.Lines(strings.TrimPrefix(files[name], "\ufeff")))
		marks := make([]string, len(lines))
		for i, line := range lines {
			lines[i] = strings.TrimSuffix(strings.TrimSuffix(line, "\r\n"), "\n")
		}
		for i, line := range lines {
			if total += bit(re.MatchString(line)); re.MatchString(line) && total <= limit {
				for j := max(i-around, 0); j <= min(i+around, len(lines)-1); j++ {
					if marks[j] == "" {
						marks[j] = "-"
					}
				}
				marks[i] = ":"
			}
		}
		for i, mark := range marks {
			if mark != "" && around > 0 && out != nil && (i == 0 || marks[i-1] == "") {
				out = append(out, "--")
			}
			if mark != "" {
				out = append(out, fmt.Sprint(name, mark, i+1, mark, string([]rune(lines[i]))))
			}
		}
	}
	return strings.Join(out, "\n"), total
}

func TestGrepEqualsANaiveSearch(t *testing.T) {
	letters := []string{"a", "A", "b", "k", "K", "\u212a", "s", "S", "ſ", "é", "É", "σ", "ς", "Σ", "ß", "1", " ", "abab"}
	joined := func(parts []string) string { return strings.Join(parts, "") }
	content := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(append(letters, "\n", "\n", "\r\n", "\xff", "\ufeff")), 0, 60), joined)
	pattern := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(append(letters,
		"|", "|", "^", "$", "(?i)", "(?i)", "(?-i)", ".", `\b`, "[ab]", "[^a]", "[ké]", "a?", "b*", "(a|é)", "(?i:sk)", "(ab)+", "k{2}", `\x{fffd}`, `\s`)), 1, 5), joined)
	rapid.Check(t, func(rt *rapid.T) {
		files := rapid.MapOfN(rapid.SampledFrom([]string{"a", "a.b", "b/a", "b/c/d", "é"}), content, 1, 5).Draw(rt, "files")
		f := newFolder(t, files)
		for _, expression := range rapid.SliceOfN(pattern, 40, 40).Draw(rt, "patterns") {
			limit, around := rapid.IntRange(0, 12).Draw(rt, "limit"), rapid.IntRange(0, 2).Draw(rt, "context")
			want, total := naiveGrep(files, regexp.MustCompile(expression), limit, around)
			res := f.call("grep", object{"pattern": expression, "limit": limit, "context": around})
			if res.Output != want || res.Metadata["count"] != min(total, limit) || total > limit && res.Metadata["total"] != total {
				rt.Fatalf("%q: got %q %v, want %q of %d", expression, res.Output, res.Metadata, want, total)
			}
		}
	})
}

func TestGrepAcrossChunks(t *testing.T) {
	files := map[string]string{"f": "\ufeff" + strings.Repeat("some filler\r\nhit\r\n", 40_000), "g": strings.Repeat("x", 1<<20) + "hit\nhit"}
	f := newFolder(t, files)
	want, _ := naiveGrep(map[string]string{"f": files["f"]}, regexp.MustCompile("hit$"), 39_999, 1)
	if res := f.succeed("grep", object{"pattern": "hit$", "limit": 39_999, "context": 1}); res.Output != want || res.Metadata["total"] != 40_002 {
		t.Errorf("got %d bytes and %v, want %d bytes", len(res.Output), res.Metadata, len(want))
	}
}

func TestReadWindowEqualsSplit(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		text := strings.Repeat(rapid.StringMatching(`[é\n]{0,6}`).Draw(rt, "text"), rapid.SampledFrom([]int{1, 90_000}).Draw(rt, "times"))
		lines := strings.Split(text, "\n")
		offset, limit := rapid.IntRange(1, len(lines)+1).Draw(rt, "offset"), rapid.IntRange(0, len(lines)+1).Draw(rt, "limit")
		res := newFolder(t, map[string]string{"f": text}).succeed("read", object{"path": "f", "offset": offset, "limit": limit})
		total := len(lines) - bit(lines[len(lines)-1] == "")
		if res.Output != strings.Join(lines[offset-1:min(offset-1+limit, len(lines))], "\n") || (res.Metadata["totalLines"] == total) != (offset-1+limit < total) {
			rt.Fatalf("got %.40q, %v", res.Output, res.Metadata)
		}
	})
}

func TestSearchesRefuse(t *testing.T) {
	f := newFolder(t, map[string]string{"f": "x"})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"grep", "glob"} {
		if res := f.tk.Execute(cancelled, name, object{"pattern": "f"}); res.Output != name+": cancelled" {
			t.Errorf("%+v", res)
		}
		if res := f.call(name, object{"pattern": strings.Repeat("{a,b}", 20_000)}); !strings.Contains(res.Output, "limit") {
			t.Errorf("%.200s", res.Output)
		}
	}
}
