// Package diff describes a change to a file in git's form of unified diff.
package diff

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Git's modes. Zero stands for a file that does not exist.
const (
	Regular    = 0o100644
	Executable = 0o100755
	Link       = 0o120000
)

// A Side is a file before or after.
type Side struct {
	Mode    int
	Content string
}

// A Diff is the change to one file.
type Diff struct {
	Text                 string
	Additions, Deletions int
}

// File returns the change from before to after, with the fewest changed lines.
func File(path string, before, after Side) Diff {
	if before == after {
		return Diff{}
	}
	if before.Mode != 0 && after.Mode != 0 && (before.Mode == Link) != (after.Mode == Link) {
		gone, added := File(path, before, Side{}), File(path, Side{}, after)
		return Diff{gone.Text + added.Text, added.Additions, gone.Deletions}
	}
	from, to := quote("a/"+path), quote("b/"+path)
	header := "diff --git " + from + " " + to + "\n"
	if strings.Contains(path, " ") { // the tab tells where the name ends
		from, to = from+"\t", to+"\t"
	}
	switch {
	case before.Mode == 0:
		header, from = header+fmt.Sprintf("new file mode %o\n", after.Mode), "/dev/null"
	case after.Mode == 0:
		header, to = header+fmt.Sprintf("deleted file mode %o\n", before.Mode), "/dev/null"
	case before.Mode != after.Mode:
		header += fmt.Sprintf("old mode %o\nnew mode %o\n", before.Mode, after.Mode)
	}
	d := hunks(before.Content, after.Content)
	if strings.Contains(d.Text, noFinalNewline) {
		// A line that only gains or loses the file's final newline must be in
		// the diff, but toolnexus does not count it as changed.
		counted := hunks(withFinalNewline(before.Content), withFinalNewline(after.Content))
		d.Additions, d.Deletions = counted.Additions, counted.Deletions
	}
	switch {
	case d.Text == "":
	case !utf8.ValidString(d.Text) || strings.ContainsRune(d.Text, 0): // it would not survive JSON
		d.Text = binaryPatch(before, after)
	default:
		header += "--- " + from + "\n+++ " + to + "\n"
	}
	d.Text = header + d.Text
	return d
}

func withFinalNewline(content string) string {
	if content == "" || strings.HasSuffix(content, "\n") {
		return content
	}
	return content + "\n"
}

// quote writes a name as git does when it holds unusual bytes.
func quote(name string) string {
	unusual := func(r rune) bool { return r < ' ' || r == '"' || r == '\\' || r == 0x7f || r == utf8.RuneError }
	if !strings.ContainsFunc(name, unusual) {
		return name
	}
	var quoted strings.Builder
	for _, c := range []byte(name) {
		if c >= utf8.RuneSelf || unusual(rune(c)) {
			fmt.Fprintf(&quoted, `\%03o`, c)
		} else {
			quoted.WriteByte(c)
		}
	}
	return `"` + quoted.String() + `"`
}
