//go:build matrix

package ports_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// matrix.sh builds these drivers, and sets the variables that say where they are.
func TestMatrixDriversSpeakJSONRPC(t *testing.T) {
	built := os.Getenv("MATRIX_BUILD")
	commands := map[string][]string{
		"python": {os.Getenv("MATRIX_PYTHON"), "-B", "python/driver.py"},
		"java":   {os.Getenv("MATRIX_JAVA"), "-jar", filepath.Join(built, "java/target/driver.jar")},
		"rust":   {filepath.Join(built, "rust/release/toolparity-driver")},
	}
	for name, command := range commands {
		t.Run(name, func(t *testing.T) {
			expectJSONRPC(t, func(in io.Reader, out io.Writer) error {
				cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
				cmd.Stdin = in
				cmd.Stdout = out
				cmd.Stderr = t.Output()
				return cmd.Run()
			})
		})
	}
}
