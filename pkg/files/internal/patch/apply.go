package patch

import "github.com/toolparity/toolparity/gen/tools"

// Apply applies hunks to content, in order. Bytes outside the changed lines
// stay as they are, and new lines end as their neighbours do.
func Apply(content string, hunks []Hunk) (string, error) {
	e := newEditor(content)

	// A hunk with neither an anchor nor old lines adds to the end of the file.
	// Its lines wait here, so that the hunks after it can still be found.
	var appended []Line

	for _, h := range hunks {
		if h.Anchor == "" && onlyAdds(h.Lines) {
			appended = append(appended, withoutGap(h.Lines)...)
			continue
		}
		at, lines := e.source.locate(h)
		if at == notFound {
			return "", tools.ApplyPatchHunkMismatch().Err()
		}
		e.applyAt(at, lines)
	}
	e.applyAt(len(e.source.lines), appended)
	return e.finish(), nil
}
