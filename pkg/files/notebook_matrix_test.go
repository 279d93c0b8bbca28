//go:build matrix

package files_test

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

func TestMatrixNotebooksPassNbformat(t *testing.T) {
	const cells = `{"cells": [{"cell_type": "markdown", %[1]s "metadata": {}, "attachments": {}, "source": "é"},
		{"cell_type": "code", %[2]s "execution_count": 1, "metadata": {}, "outputs": [], "source": []},
		{"cell_type": "raw", %[3]s "metadata": {}, "source": []}], "metadata": {}, "nbformat": 4, "nbformat_minor": %[4]d}`
	f := newFolder(t, nil)
	validate := []string{"-W", "error", "-c", "import json, sys, nbformat\nfor p in sys.argv[1:]: nbformat.validate(json.load(open(p, encoding='utf-8')))"}
	for _, notebook := range []string{fmt.Sprintf(cells, "", "", "", 4), fmt.Sprintf(cells, `"id": "a",`, `"id": "b",`, `"id": "c",`, 5)} {
		for _, mode := range []string{"replace", "insert", "delete"} {
			for _, cellType := range []any{nil, "code", "markdown"} {
				for index := range 3 {
					name := fmt.Sprint(len(validate), ".ipynb")
					f.put(name, notebook)
					for range 2 - bit(mode == "delete") {
						f.succeed("notebook_edit", object{"path": name, "edit_mode": mode, "cell_type": cellType, "cell_index": index, "new_source": "a\nb"})
					}
					validate = append(validate, f.path(name))
				}
			}
		}
	}
	if out, err := exec.Command(os.Getenv("MATRIX_PYTHON"), validate...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
