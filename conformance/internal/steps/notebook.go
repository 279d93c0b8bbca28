package steps

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

// cellID is what nbformat allows from version 4.5 on.
var cellID = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

func cellIDsAreValid(root *os.Root, path string, v values) error {
	content, err := root.ReadFile(path)
	if err != nil {
		return err
	}
	var notebook struct{ Cells []struct{ ID string } }
	if err := json.Unmarshal(content, &notebook); err != nil {
		return fault.New(report.Mismatch, "%s is no notebook: %w", v.text(0), err)
	}
	seen := map[string]bool{}
	for i, cell := range notebook.Cells {
		if !cellID.MatchString(cell.ID) || seen[cell.ID] {
			return differ(fmt.Sprintf("the id of cell %d is not valid", i), "1 to 64 letters, digits, - and _, unlike any other cell's", cell.ID)
		}
		seen[cell.ID] = true
	}
	return nil
}
