// Package ports holds the drivers for other languages, and writes them out for
// use outside this module. Those for Python and Java each come with a small
// port of the shell tools. The one for Rust drives the toolnexus crate.
//
// Each driver's source is in the folder named after its language. It is
// embedded in the binary, and [Init] copies it out for "toolparity init".
// Beside those folders, goport is the driver for Go, known holds each port's
// known deviations, and matrix.sh runs the suite against them all.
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

// These are patterns and not whole folders, so that build output is never embedded.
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
	files, err := driverFiles(language, dir)
	if err != nil {
		return err
	}
	for _, f := range files {
		if f.differsOnDisk() {
			return fmt.Errorf("%s already exists and differs; move it away or choose another folder", f.path)
		}
	}
	for _, f := range files {
		if err := f.write(); err != nil {
			return err
		}
	}
	return nil
}

// A file is one that Init is to write.
type file struct {
	path    string
	content []byte
}

// driverFiles returns the files of a language's driver, with their paths under dir.
func driverFiles(language, dir string) ([]file, error) {
	driver, err := fs.Sub(sources, language)
	if err != nil {
		return nil, err
	}
	var files []file
	err = fs.WalkDir(driver, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(driver, name)
		if err != nil {
			return err
		}
		files = append(files, file{path: filepath.Join(dir, filepath.FromSlash(name)), content: content})
		return nil
	})
	return files, err
}

func (f file) differsOnDisk() bool {
	present, err := os.ReadFile(f.path)
	return err == nil && !bytes.Equal(present, f.content)
}

func (f file) write() error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(f.path, f.content, 0o666)
}
