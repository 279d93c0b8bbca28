//go:build unix && matrix

package main

import (
	"os"
	"os/exec"
	"testing"
)

func TestMatrixPythonMCPClient(t *testing.T) {
	python := exec.Command(os.Getenv("MATRIX_PYTHON"), "testdata/mcp_client.py", t.TempDir())
	if out, err := python.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
