package steps

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strconv"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

func (w *World) fileHolds(path, expected string) error {
	return w.onPath(path, func(root *os.Root, name string) error {
		content, err := root.ReadFile(name)
		if err != nil {
			return err
		}
		if !matchText(expected, string(content)) {
			return textMismatch("the content of "+path+" differs", expected, string(content))
		}
		return nil
	})
}

func (w *World) fileHasMode(path string, digits int) error {
	return w.onPath(path, func(root *os.Root, name string) error {
		info, err := root.Stat(name)
		if err != nil {
			return err
		}
		expected := strconv.Itoa(digits)
		actual := octalMode(info.Mode())
		if actual != expected {
			return textMismatch("the mode of "+path+" differs", expected, actual)
		}
		return nil
	})
}

func (w *World) fileKeptMarks(path string) error {
	expected, isMarked := w.marks[path]
	if !isMarked {
		return fault.Trouble("no step has given %s an owner or an attribute", path)
	}
	return w.withOpenFile(path, func(f *os.File) error {
		actual := marksOf(f)
		if actual != expected {
			// The ids depend on who runs the suite.
			return varyingMismatch("the owner or attribute of "+path+" differs", expected, actual)
		}
		return nil
	})
}

func (w *World) folderHolds(expected any) error {
	entries, err := w.Entries()
	if err != nil {
		return w.fileFault(err)
	}
	actual := make([]any, len(entries))
	for i, entry := range entries {
		actual[i] = entry
	}
	if !matchJSON(expected, actual, allFields) {
		return jsonMismatch("the folder's entries differ", expected, actual)
	}
	return nil
}

// validCellID is what nbformat allows from version 4.5 on.
var validCellID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

func (w *World) cellIDsAreValid(path string) error {
	return w.onPath(path, func(root *os.Root, name string) error {
		content, err := root.ReadFile(name)
		if err != nil {
			return err
		}
		var notebook struct{ Cells []struct{ ID string } }
		if err := json.Unmarshal(content, &notebook); err != nil {
			return fault.New(report.Mismatch, "%s is no notebook: %w", path, err)
		}
		taken := map[string]bool{}
		for i, cell := range notebook.Cells {
			if !validCellID.MatchString(cell.ID) || taken[cell.ID] {
				const expected = "1 to 64 letters, digits, - and _, unlike any other cell's"
				return textMismatch(fmt.Sprintf("the id of cell %d is not valid", i), expected, cell.ID)
			}
			taken[cell.ID] = true
		}
		return nil
	})
}
