package buffer

import (
	"flag"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/toolparity/toolparity/pkg/internal/limits"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func TestTheMiddleIsDropped(t *testing.T) {
	for written, want := range map[string]Text{
		"abcdefghijklmnop":           {Head: "abcdefghijklmnop"},
		"abcdefghijklmnopq":          {Head: "abcd", Dropped: 1, Tail: "fghijklmnopq"},
		"abcdefghijklmnopqrstuvwxyz": {Head: "abcd", Dropped: 10, Tail: "opqrstuvwxyz"},
		"abc€..€0123456789":          {Head: "abc", Dropped: 8, Tail: "0123456789"}, // both are cut through
	} {
		b := New(16)
		b.Write([]byte(written))
		if got := b.Peek(); got != want {
			t.Errorf("Peek after %q: got %+v, want %+v", written, got, want)
		}
		if got := b.Take(); got != want {
			t.Errorf("Take after %q: got %+v, want %+v", written, got, want)
		}
	}
}

// However writes and reads are mixed, each byte is either returned or counted as
// dropped, once and in order.
func TestKeptPlusDroppedIsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := New(rapid.IntRange(limits.LeastOutputBytes, 80).Draw(t, "limit"))
		piece := rapid.StringOf(rapid.RuneFrom([]rune("ab\né€😀"))).Draw(t, "piece")
		unwritten := strings.Repeat(piece, rapid.IntRange(1, 8).Draw(t, "times"))
		unread := unwritten

		for unwritten != "" {
			n := writeSome(t, b, unwritten)
			unwritten = unwritten[n:]
			if rapid.IntRange(0, 3).Draw(t, "read") == 0 {
				unread = takeAndCheck(t, b, unread)
			}
		}
		b.Finish()
		unread = takeAndCheck(t, b, unread)

		if unread != "" {
			t.Fatalf("lost %q", unread)
		}
		if b.head != nil || b.tail != nil {
			t.Fatal("the empty buffer holds memory")
		}
	})
}

// writeSome writes a start of text, in one of the two ways, and returns its size.
func writeSome(t *rapid.T, b *Buffer, text string) (written int) {
	chunk := text[:rapid.IntRange(1, len(text)).Draw(t, "chunk")]
	if !b.IsFull() || rapid.Bool().Draw(t, "copied") {
		b.Write([]byte(chunk))
		return len(chunk)
	}
	b.Overwrite(func(p []byte) int {
		written = copy(p, chunk)
		return written
	})
	return written
}

// takeAndCheck checks that Take gives a start of unread, and returns the rest.
func takeAndCheck(t *rapid.T, b *Buffer, unread string) (rest string) {
	text := b.Take()
	if len(text.Head)+len(text.Tail) > b.Limit() {
		t.Fatalf("over the limit: %+v", text)
	}
	if !utf8.ValidString(text.Head) || !utf8.ValidString(text.Tail) {
		t.Fatalf("invalid UTF-8: %+v", text)
	}
	if text.Dropped > 0 && len(text.Head) <= b.Limit()/4-utf8.UTFMax {
		t.Fatalf("the head is a whole character short of its quarter: %+v", text)
	}

	rest, headFits := strings.CutPrefix(unread, text.Head)
	if !headFits || text.Dropped > len(rest) {
		t.Fatalf("%+v is not the start of %q", text, unread)
	}
	rest, tailFits := strings.CutPrefix(rest[text.Dropped:], text.Tail)
	if !tailFits {
		t.Fatalf("%+v is not the start of %q", text, unread)
	}
	return rest
}

func TestInvalidBytesDoNotDependOnReads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOf(rapid.SampledFrom([]byte("a\xe2\x82\xac\xf0\x9f\xff"))).Draw(t, "bytes")
		want := string([]rune(string(data))) // the conversion replaces each invalid byte

		b := New(1000)
		got := ""
		for _, c := range data {
			b.Write([]byte{c})
			got += b.Take().Head
		}
		b.Finish()
		got += b.Take().Head
		if got != want {
			t.Fatalf("%q came out as %q", data, got)
		}
	})
}
