package files_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestReadWindowEqualsSplit(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		piece := rapid.StringMatching(`[é\n]{0,6}`).Draw(rt, "text")
		times := rapid.SampledFrom([]int{1, 90_000}).Draw(rt, "times") // the larger overfills a buffer
		text := strings.Repeat(piece, times)
		lines := strings.Split(text, "\n")
		offset := rapid.IntRange(1, len(lines)+1).Draw(rt, "offset")
		limit := rapid.IntRange(0, len(lines)+1).Draw(rt, "limit")

		f := newFolder(t, map[string]string{"f": text})
		result := f.succeed("read", object{"path": "f", "offset": offset, "limit": limit})

		start := offset - 1
		end := start + limit
		if want := strings.Join(lines[start:min(end, len(lines))], "\n"); result.Output != want {
			rt.Fatalf("got %.40q, want %.40q", result.Output, want)
		}

		total := len(lines)
		if lines[total-1] == "" { // a final newline starts no line
			total--
		}
		var wantTotal any // it is given only if more lines follow
		if end < total {
			wantTotal = total
		}
		if result.Metadata["totalLines"] != wantTotal {
			rt.Fatalf("got %v, want totalLines %v", result.Metadata, wantTotal)
		}
	})
}
