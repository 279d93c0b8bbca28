package steps

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/bluekeyes/go-gitdiff/gitdiff"
)

// diffChanges applies the result's diff. Its bytes may differ between ports,
// but it must lead from the old content of the file to the new.
func (w *World) diffChanges(path, before, after string) error {
	result, err := w.lastResult()
	if err != nil {
		return err
	}
	diff := asString(result.Metadata["diff"])
	invalid := func(what string) error { return textMismatch(what, "a valid diff of "+path, diff) }

	files, _, err := gitdiff.Parse(strings.NewReader(diff))
	if err != nil {
		return invalid(fmt.Sprintf("the diff is malformed: %v", err))
	}
	i := slices.IndexFunc(files, func(f *gitdiff.File) bool { return isAbout(f, path) })
	if i < 0 {
		return invalid("the diff does not name the file")
	}
	file := files[i]
	if !newPositionsAreRight(file.TextFragments) {
		return invalid("a hunk of the diff names the wrong line of the new file")
	}

	if before != "" && !file.IsNew {
		placeInsertions(file.TextFragments)
	}
	var applied bytes.Buffer
	if err := gitdiff.Apply(&applied, strings.NewReader(before), file); err != nil {
		return invalid(fmt.Sprintf("the diff does not apply: %v", err))
	}
	if applied.String() != after {
		return textMismatch("applying the diff gives another text", after, applied.String())
	}
	return nil
}

// isAbout allows for a/ and b/, which the parser removes only from git's form.
func isAbout(f *gitdiff.File, path string) bool {
	spellings := []string{path, "a/" + path, "b/" + path}
	oldFits := f.IsNew || slices.Contains(spellings, f.OldName)
	newFits := f.IsDelete || slices.Contains(spellings, f.NewName)
	return oldFits && newFits
}

// newPositionsAreRight checks the one number in a hunk's header that applying
// ignores: the line at which the hunk starts in the new file.
func newPositionsAreRight(hunks []*gitdiff.TextFragment) bool {
	var addedLines int64 // by the hunks so far, less those that they removed
	for _, hunk := range hunks {
		oldStart := firstLine(hunk.OldPosition, hunk.OldLines)
		newStart := firstLine(hunk.NewPosition, hunk.NewLines)
		if newStart != oldStart+addedLines {
			return false
		}
		addedLines += hunk.NewLines - hunk.OldLines
	}
	return true
}

// placeInsertions makes up for the library, which applies a hunk without any old
// line one line too early. Such hunks come from a port that gives no context.
func placeInsertions(hunks []*gitdiff.TextFragment) {
	for _, hunk := range hunks {
		hunk.OldPosition = firstLine(hunk.OldPosition, hunk.OldLines)
	}
}

// firstLine returns where a range of a hunk starts. An empty range names the line
// before it.
func firstLine(position, lines int64) int64 {
	if lines == 0 {
		return position + 1
	}
	return position
}
