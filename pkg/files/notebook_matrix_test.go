//go:build matrix

package files_test

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// The same three cells in format 4.4, which forbids ids, and in 4.5, which needs them.
var notebooks = []string{
	`{"cells": [
		{"cell_type": "markdown", "metadata": {}, "attachments": {}, "source": "é"},
		{"cell_type": "code", "execution_count": 1, "metadata": {}, "outputs": [], "source": []},
		{"cell_type": "raw", "metadata": {}, "source": []}
	], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}`,
	`{"cells": [
		{"cell_type": "markdown", "id": "a", "metadata": {}, "attachments": {}, "source": "é"},
		{"cell_type": "code", "id": "b", "execution_count": 1, "metadata": {}, "outputs": [], "source": []},
		{"cell_type": "raw", "id": "c", "metadata": {}, "source": []}
	], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}`,
}

// validateScript checks the files that it is given with Jupyter's own library.
const validateScript = `
import json, sys, nbformat
for path in sys.argv[1:]:
    nbformat.validate(json.load(open(path, encoding="utf-8")))
`

// everyNotebookEdit returns the arguments, without a path, of each edit of each cell.
func everyNotebookEdit() []object {
	var edits []object
	for _, mode := range []string{"replace", "insert", "delete"} {
		for _, cellType := range []any{nil, "code", "markdown"} {
			for index := range 3 {
				edits = append(edits, object{"edit_mode": mode, "cell_type": cellType, "cell_index": index, "new_source": "a\nb"})
			}
		}
	}
	return edits
}

func TestMatrixNotebooksPassNbformat(t *testing.T) {
	f := newFolder(t, nil)
	var paths []string
	for _, notebook := range notebooks {
		for _, edit := range everyNotebookEdit() {
			name := fmt.Sprint(len(paths), ".ipynb")
			f.put(name, notebook)
			edit["path"] = name
			f.succeed("notebook_edit", edit)
			if edit["edit_mode"] != "delete" {
				f.succeed("notebook_edit", edit) // two equal new cells need different ids
			}
			paths = append(paths, f.path(name))
		}
	}
	args := append([]string{"-W", "error", "-c", validateScript}, paths...)
	if out, err := exec.Command(os.Getenv("MATRIX_PYTHON"), args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
