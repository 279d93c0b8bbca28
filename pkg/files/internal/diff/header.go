package diff

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// gitHeader returns the lines that start the diff of a file.
func gitHeader(path string, before, after Mode) string {
	header := "diff --git " + quote("a/"+path) + " " + quote("b/"+path) + "\n"
	switch {
	case before == Absent:
		return header + fmt.Sprintf("new file mode %o\n", after)
	case after == Absent:
		return header + fmt.Sprintf("deleted file mode %o\n", before)
	case before != after:
		return header + fmt.Sprintf("old mode %o\nnew mode %o\n", before, after)
	default:
		return header
	}
}

// nameLines returns the lines "---" and "+++", which stand before the hunks.
func nameLines(path string, before, after Mode) string {
	return "--- " + sideName("a/", path, before) + "\n+++ " + sideName("b/", path, after) + "\n"
}

func sideName(prefix, path string, mode Mode) string {
	if mode == Absent {
		return "/dev/null"
	}
	name := quote(prefix + path)
	if strings.Contains(path, " ") {
		return name + "\t" // which tells where the name ends
	}
	return name
}

// quote writes a name as git does. One with unusual bytes goes in quotes, with
// those bytes, and all that are not ASCII, in octal.
func quote(name string) string {
	if !strings.ContainsFunc(name, isUnusual) {
		return name
	}
	var escaped strings.Builder
	for _, c := range []byte(name) {
		if c >= utf8.RuneSelf || isUnusual(rune(c)) {
			fmt.Fprintf(&escaped, `\%03o`, c)
		} else {
			escaped.WriteByte(c)
		}
	}
	return `"` + escaped.String() + `"`
}

func isUnusual(r rune) bool {
	switch r {
	case '"', '\\':
		return true
	case utf8.RuneError: // a byte that is not valid UTF-8
		return true
	default:
		return r < utf8.RuneSelf && unicode.IsControl(r)
	}
}
