// Package diff describes a change to a file in git's form of unified diff.
package diff

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/toolparity/toolparity/pkg/files/internal/text"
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
	edits, d := lineEdits(before.Content, after.Content)
	hunks, err := udiff.ToUnified(from, to, before.Content, edits, udiff.DefaultContextLines)
	if err != nil || !utf8.ValidString(hunks) || strings.ContainsRune(hunks, 0) {
		hunks = binaryPatch(before, after) // such text would not survive JSON
	}
	d.Text = header + hunks
	return d
}

func lineEdits(before, after string) (edits []udiff.Edit, counts Diff) {
	// Only what lies between the equal ends needs to be compared.
	start := 0
	for start < min(len(before), len(after)) && before[start] == after[start] {
		start++
	}
	start = strings.LastIndexByte(before[:start], '\n') + 1
	before, after = before[start:], after[start:]
	end := 0
	for end < min(len(before), len(after)) && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	_, equalLines, _ := strings.Cut(before[len(before)-end:], "\n")
	a, b := text.Lines(before[:len(before)-len(equalLines)]), text.Lines(after[:len(after)-len(equalLines)])

	inA, inB := common(a, b)
	for i, j, at := 0, 0, start; i < len(a) || j < len(b); i, j = i+1, j+1 {
		edit, firstAdded := udiff.Edit{Start: at}, j
		for ; i < len(a) && !inA[i]; i++ {
			at += len(a[i])
			counts.Deletions++
		}
		for ; j < len(b) && !inB[j]; j++ {
			counts.Additions++
		}
		if edit.End = at; edit.End > edit.Start || j > firstAdded {
			edit.New = strings.Join(b[firstAdded:j], "")
			edits = append(edits, edit)
		}
		if i < len(a) {
			at += len(a[i])
		}
	}
	return edits, counts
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
