package plain

import "testing"

func TestEverySplitGivesTheSameText(t *testing.T) {
	const input, want = "a\x1b[1;32mé\x1b[0m\r\n1%\r\x1b[K2%\x1b]0;t\x1b\\x\b\n\x1b(Bend\r", "aé\n2%\nend"
	for i := range len(input) {
		var f Filter
		if got := string(f.Flush(f.Append(f.Append(nil, []byte(input[:i])), []byte(input[i:])), true)); got != want {
			t.Errorf("split at %d: got %q, want %q", i, got, want)
		}
	}
}

func TestRedrawOfALineThatWasRead(t *testing.T) {
	var f Filter
	out := f.Flush(f.Append(nil, []byte("\r10%")), false)
	if got := string(f.Append(out, []byte("\r99%\n"))); got != "10%\n99%\n" {
		t.Errorf("got %q", got)
	}
}
