package spec

import (
	"fmt"
	"strings"
)

// A Pos is a place in a file.
type Pos struct {
	File    string
	Line    int
	Pointer string // JSON pointer, where the file is JSON
}

// A Problem is one thing that is wrong with a file.
type Problem struct {
	Pos
	Text string

	// Unsupported marks a keyword or form that this version does not know, as
	// opposed to a file that cannot be understood at all.
	Unsupported bool
}

// String gives the problem as "file:line: what is wrong".
func (p Problem) String() string {
	text := fmt.Sprintf("%s:%d: %s", p.File, max(p.Line, 1), p.Text)
	if p.Pointer != "" {
		text += " (at " + p.Pointer + ")"
	}
	return text
}

// Problems is the error that lists everything wrong with a folder.
type Problems []Problem

// Error gives one problem a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}
