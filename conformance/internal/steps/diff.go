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
func diffChanges(res *Result, v values) error {
	path, before, after := v.text(0), v.text(1), v.text(2)
	diff, _ := res.Metadata["diff"].(string)
	wrong := func(what string, args ...any) error {
		return differ(fmt.Sprintf(what, args...), "a valid diff of "+path, diff)
	}
	files, _, err := gitdiff.Parse(strings.NewReader(diff))
	if err != nil {
		return wrong("the diff is malformed: %v", err)
	}
	i := slices.IndexFunc(files, func(f *gitdiff.File) bool { return isAbout(f, path) })
	if i < 0 {
		return wrong("the diff does not name the file")
	}
	if !newLinesAddUp(files[i].TextFragments) {
		return wrong("a hunk of the diff names the wrong line of the new file")
	}
	var applied bytes.Buffer
	if err := gitdiff.Apply(&applied, strings.NewReader(before), files[i]); err != nil {
		return wrong("the diff does not apply: %v", err)
	}
	if applied.String() != after {
		return differ("applying the diff gives another text", after, applied.String())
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

// newLinesAddUp checks the one number in a hunk's header that applying ignores.
func newLinesAddUp(hunks []*gitdiff.TextFragment) bool {
	// An empty range names the line before it.
	start := func(position, lines int64) int64 {
		if lines == 0 {
			return position + 1
		}
		return position
	}
	var growth int64
	for _, hunk := range hunks {
		if start(hunk.NewPosition, hunk.NewLines) != start(hunk.OldPosition, hunk.OldLines)+growth {
			return false
		}
		growth += hunk.NewLines - hunk.OldLines
	}
	return true
}
