package search

import "testing"

// A branch that starts with something other than fixed text must not be lost
// when the fixed texts of the other branches are collected.
func TestEveryBranchOfAPatternFindsItsLine(t *testing.T) {
	for _, test := range []struct{ expression, line string }{
		{expression: `x(\w+foo|bar)`, line: "xAfoo\n"},
		{expression: `x(bar|foo\w+)y`, line: "xfooAy\n"},
		{expression: `(\d*ab|cd)e`, line: "abe\n"},
	} {
		pattern, err := NewPattern(test.expression)
		if err != nil {
			t.Fatal(err)
		}
		finder := newLineFinder(pattern)
		finder.start([]byte(test.line))
		if !finder.next() {
			t.Errorf("%s does not find %q", test.expression, test.line)
		}
	}
}
