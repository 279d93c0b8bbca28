// Package ports holds the drivers for other languages, and writes them out for
// use outside this module. Those for Python and Java each come with a small
// port of the shell tools. The one for Rust drives the toolnexus crate.
package ports

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Patterns, not folders, so that build output lying about is never embedded.
//
//go:embed python/driver.py python/toolparity_port/*.py python/toolparity_port/py.typed
//go:embed java/pom.xml java/src/main/java/toolparity/*/*.java
//go:embed rust/Cargo.toml rust/Cargo.lock rust/src/*.rs
var sources embed.FS

// Languages returns the languages that [Init] knows.
func Languages() []string { return []string{"python", "java", "rust"} }

// Init writes the driver for a language into dir, creating it if need be. If a
// file there would be changed, it writes nothing.
func Init(language, dir string) error {
	if !slices.Contains(Languages(), language) {
		return fmt.Errorf("no driver for %q; there are: %v", language, Languages())
	}
	files := map[string][]byte{}
	err := fs.WalkDir(sources, language, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		path := filepath.Join(dir, filepath.FromSlash(name[len(language):]))
		if files[path], err = sources.ReadFile(name); err != nil {
			return err
		}
		if present, err := os.ReadFile(path); err == nil && !bytes.Equal(present, files[path]) {
			return fmt.Errorf("%s already exists and differs; move it away or choose another folder", path)
		}
		return nil
	})
	for path, content := range files {
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o777)
		}
		if err == nil {
			err = os.WriteFile(path, content, 0o666)
		}
	}
	return err
}
