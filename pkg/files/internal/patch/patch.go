// Package patch parses the patches of apply_patch, and applies their hunks to text.
// It touches no file.
//
// A patch looks like this:
//
//	*** Begin Patch
//	*** Add File: hello.txt
//	+Hello
//	*** Delete File: old.txt
//	*** Update File: app.py
//	*** Move to: main.py
//	@@ def greet():
//	     name = input()
//	-    print("Hi", name)
//	+    print("Hello", name)
//	*** End Patch
//
// [Parse] turns it into an [Operation] for each file (parse.go). An update has
// hunks, each of which is one change. The text after a hunk's "@@" is its anchor:
// it names a line after which the change lies.
//
// [Apply] goes through a file once, from top to bottom (apply.go). Hunks have no
// line numbers, so it looks for each one's anchor and old lines, from where the
// previous hunk ended (locate.go). It copies the file up to there, and then writes
// the hunk's new lines (editor.go).
package patch

// A Kind says what an operation does to its file.
type Kind string

// The kinds, as a patch writes them.
const (
	Add    Kind = "Add"
	Update Kind = "Update"
	Delete Kind = "Delete"
)

// An Operation is the part of a patch about one file.
type Operation struct {
	Kind    Kind
	Path    string
	Content string // of an Add
	MoveTo  string // of an Update; empty if the file stays where it is
	Hunks   []Hunk // of an Update
}

// A Hunk is one change within a file.
type Hunk struct {
	Anchor string // may be empty
	Lines  []Line
	AtEnd  bool // the lines must be the file's last
}

// A Line is a line of a hunk.
type Line struct {
	Mark Mark
	Text string // without the mark and the newline
}

// A Mark is the first character of a line of a hunk.
type Mark byte

// The marks.
const (
	Context Mark = ' '
	Removed Mark = '-'
	Added   Mark = '+'

	// Unmarked is for an empty line. It is context that has lost its space, or,
	// at the end of a hunk, perhaps only a gap before the next one.
	Unmarked Mark = 0
)

// withoutGap drops the empty lines at the end of a hunk.
func withoutGap(lines []Line) []Line {
	for len(lines) > 0 && lines[len(lines)-1].Mark == Unmarked {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// onlyAdds reports whether a hunk has no old lines by which to find its place.
func onlyAdds(lines []Line) bool {
	for _, line := range withoutGap(lines) {
		if line.Mark != Added {
			return false
		}
	}
	return true
}
