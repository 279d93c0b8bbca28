package ports_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/ports"
)

// The files are embedded by patterns, which would miss one in a new folder.
func TestInitWritesEverySourceFile(t *testing.T) {
	tests := []struct {
		language  string
		folder    string // holds the source, and no build output with this extension
		extension string
	}{
		{language: "python", folder: "toolparity_port", extension: ".py"},
		{language: "java", folder: "src", extension: ".java"},
		{language: "rust", folder: "src", extension: ".rs"},
	}
	for _, test := range tests {
		t.Run(test.language, func(t *testing.T) {
			dir := t.TempDir()
			if err := ports.Init(test.language, dir); err != nil {
				t.Fatal(err)
			}
			err := fs.WalkDir(os.DirFS(test.language), test.folder, func(name string, _ fs.DirEntry, err error) error {
				if err != nil || filepath.Ext(name) != test.extension {
					return err
				}
				_, err = os.Stat(filepath.Join(dir, name))
				return err
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
}

func TestInitWritesNothingIfAFileDiffers(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "src"), 0o777); err != nil {
		t.Fatal(err)
	}
	// This file comes last in the driver, so all others would be written before it.
	edited := filepath.Join(dir, "src", "port.rs")
	if err := os.WriteFile(edited, []byte("// mine\n"), 0o666); err != nil {
		t.Fatal(err)
	}

	err := ports.Init("rust", dir)
	if err == nil || !strings.Contains(err.Error(), edited) {
		t.Errorf("got the error %v, want one that names %s", err, edited)
	}
	if _, err := os.Stat(filepath.Join(dir, "Cargo.toml")); err == nil {
		t.Error("Cargo.toml was written")
	}
}
