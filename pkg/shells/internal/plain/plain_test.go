package plain

import (
	"strings"
	"testing"
)

// filterAll passes the pieces through one filter, to the end.
func filterAll(pieces ...string) string {
	var f Filter
	var out []byte
	for _, piece := range pieces {
		out = f.Append(out, []byte(piece))
	}
	f.Finish()
	return string(f.Flush(out))
}

func TestEverySplitGivesTheSameText(t *testing.T) {
	for _, c := range []struct{ name, input, want string }{
		{name: "a colour", input: "a\x1b[1;32mé\x1b[0m\r\n", want: "aé\n"},
		{name: "a redraw", input: "1%\r\x1b[K2%\n", want: "2%\n"},
		{name: "a last carriage return", input: "end\r", want: "end"},
		{name: "a backspace", input: "aé\bb", want: "ab"},
		{name: "control bytes", input: "a\x00\x07\x7f\tb", want: "a\tb"},
		{name: "a short sequence", input: "\x1b(Ba\x1b7b", want: "ab"},
		{name: `a string up to ESC \`, input: "\x1b]0;t\\é\x1b\\a", want: "a"},
		{name: "a string up to BEL", input: "\x1b]0;t\x07a", want: "a"},
		{name: "a string without an end", input: "\x1b]0;t\na", want: "\na"},
		{name: "a sequence cut short", input: "\x1b[1é", want: "é"},
	} {
		for split := range len(c.input) {
			if got := filterAll(c.input[:split], c.input[split:]); got != c.want {
				t.Errorf("%s, split at %d: got %q, want %q", c.name, split, got, c.want)
			}
		}
	}
}

func TestRedrawOfALineThatWasRead(t *testing.T) {
	var f Filter
	out := f.Append(nil, []byte("\r10%"))
	out = f.Flush(out)
	out = f.Append(out, []byte("\r99%\n"))
	if string(out) != "10%\n99%\n" {
		t.Errorf("got %q", out)
	}
}

func TestLineAboutToBeRedrawnIsHeldBack(t *testing.T) {
	var f Filter
	out := f.Append(nil, []byte("10%\r"))
	out = f.Flush(out)
	if len(out) > 0 {
		t.Errorf("got %q", out)
	}
}

func TestVeryLongLineIsPassedOnInParts(t *testing.T) {
	var f Filter
	out := f.Append(nil, []byte(strings.Repeat("x", 2*maxLine+3)))
	if len(out) != 2*maxLine || len(f.Pending()) != 3 {
		t.Errorf("%d bytes were passed on, and %d are pending", len(out), len(f.Pending()))
	}
}
