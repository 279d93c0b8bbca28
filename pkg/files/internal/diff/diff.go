// Package diff describes a change to a file in git's form of unified diff, which
// "git apply" accepts.
//
// [File] gets there in three steps:
//
//  1. It cuts off the lines that are equal at both ends, and splits only what is
//     left into lines (region.go). So a small edit of a large file is cheap.
//  2. It finds as many lines as it can that both sides share, in order
//     (common.go). The other lines are the changes.
//  3. It prints the changes as hunks, each with a few lines of context (hunks.go),
//     under a header with the file's name and modes (header.go).
//
// A result travels as JSON, which cannot carry every byte. If the hunks have such
// bytes, a binary patch takes their place (binary.go).
package diff

import (
	"strings"
	"unicode/utf8"
)

// A Mode is a kind of file, as git numbers them.
type Mode int

// The modes.
const (
	Absent     Mode = 0 // the file does not exist
	Regular    Mode = 0o100644
	Executable Mode = 0o100755
	Link       Mode = 0o120000
)

// A Side is a file before or after a change.
type Side struct {
	Mode    Mode
	Content string // of a Link, its target
}

// A Diff is the change to one file.
type Diff struct {
	Text      string
	Additions int
	Deletions int
}

// File returns the change from before to after, with the fewest changed lines.
func File(path string, before, after Side) Diff {
	if before == after {
		return Diff{}
	}
	if changesKind(before.Mode, after.Mode) {
		// Git writes that as one file deleted and another added.
		deleted := File(path, before, Side{Mode: Absent})
		added := File(path, Side{Mode: Absent}, after)
		return Diff{Text: deleted.Text + added.Text, Additions: added.Additions, Deletions: deleted.Deletions}
	}

	d := printHunks(before.Content, after.Content)
	if strings.Contains(d.Text, noFinalNewline) {
		// A line that only gains or loses the file's final newline must be in
		// the diff, but toolnexus does not count it as changed.
		counted := printHunks(withFinalNewline(before.Content), withFinalNewline(after.Content))
		d.Additions = counted.Additions
		d.Deletions = counted.Deletions
	}

	header := gitHeader(path, before.Mode, after.Mode)
	switch {
	case d.Text == "": // only the mode changed, or the file is empty
		d.Text = header
	case survivesJSON(d.Text):
		d.Text = header + nameLines(path, before.Mode, after.Mode) + d.Text
	default:
		d.Text = header + binaryPatch(before, after)
	}
	return d
}

// changesKind reports whether a link becomes a file, or a file a link.
func changesKind(before, after Mode) bool {
	if before == Absent || after == Absent {
		return false
	}
	return (before == Link) != (after == Link)
}

func withFinalNewline(content string) string {
	if content == "" || strings.HasSuffix(content, "\n") {
		return content
	}
	return content + "\n"
}

func survivesJSON(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsRune(text, 0)
}
