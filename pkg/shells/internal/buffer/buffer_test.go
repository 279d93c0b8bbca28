package buffer

import (
	"flag"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func TestKeptPlusDroppedIsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.IntRange(limits.LeastOutputBytes, 80).Draw(t, "limit")
		written := rapid.StringOf(rapid.RuneFrom([]rune("ab\né€😀"))).Draw(t, "text")
		written = strings.Repeat(written, rapid.IntRange(1, 8).Draw(t, "times"))
		b, unread := New(limit), written
		take := func(final bool) {
			text := b.Take(final)
			if kept := len(text.Head) + len(text.Tail); kept > limit || !utf8.ValidString(text.Head) || !utf8.ValidString(text.Tail) {
				t.Fatalf("over the limit or invalid: %+v", text)
			}
			rest, ok := strings.CutPrefix(unread, text.Head)
			if ok = ok && text.Dropped <= len(rest); ok {
				unread, ok = strings.CutPrefix(rest[text.Dropped:], text.Tail)
			}
			if !ok || text.Dropped > 0 && len(text.Head) <= limit/4-utf8.UTFMax {
				t.Fatalf("%+v is not what comes next in %q", text, written)
			}
		}
		for rest := written; rest != ""; {
			n := rapid.IntRange(1, len(rest)).Draw(t, "chunk")
			if rapid.Bool().Draw(t, "copied") || !b.Overwrite(func(p []byte) int { n = copy(p, rest[:n]); return n }) {
				_, _ = b.Write([]byte(rest[:n]))
			}
			if rest = rest[n:]; rapid.IntRange(0, 3).Draw(t, "read") == 0 {
				take(false)
			}
		}
		if take(true); unread != "" || b.head != nil || b.tail != nil {
			t.Fatalf("lost %q, or kept memory", unread)
		}
	})
}

func TestInvalidBytesDoNotDependOnReads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOf(rapid.SampledFrom([]byte("a\xe2\x82\xac\xf0\x9f\xff"))).Draw(t, "bytes")
		b, got := New(1000), ""
		for _, c := range data {
			_, _ = b.Write([]byte{c})
			got += b.Take(false).Head
		}
		if got += b.Take(true).Head; got != string([]rune(string(data))) {
			t.Fatalf("%q came out as %q", data, got)
		}
	})
}
