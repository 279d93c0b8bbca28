// Command gen writes the Go packages gen/tools and pkg/internal/limits from a
// spec folder. Run it with "make generate".
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/toolparity/toolparity/spec"
)

const suffix = ".gen.go"

func main() {
	specDir := flag.String("spec", "spec", "the spec `folder`")
	outDir := flag.String("out", "gen/tools", "the `folder` to write to")
	flag.Parse()
	if err := run(*specDir, *outDir); err != nil {
		var problems spec.Problems
		if errors.As(err, &problems) {
			for i := range problems {
				problems[i].File = filepath.Join(*specDir, problems[i].File)
			}
		}
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(specDir, outDir string) error {
	s, err := spec.Load(os.DirFS(specDir))
	if err != nil {
		return err
	}
	files, err := generate(s)
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(outDir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if generated, _ := filepath.Match("*"+suffix, entry.Name()); generated && files[entry.Name()] == nil {
			if err := os.Remove(filepath.Join(outDir, entry.Name())); err != nil {
				return err
			}
		}
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(outDir, name), content, 0o666); err != nil {
			return err
		}
	}
	return writeLimits(s, outDir)
}

// writeLimits does nothing unless outDir lies in a copy of this module.
func writeLimits(s *spec.Spec, outDir string) error {
	file := filepath.Join(outDir, limitsFile)
	if _, err := os.Stat(filepath.Dir(file)); errors.Is(err, fs.ErrNotExist) || len(s.Limits) == 0 {
		return nil
	}
	content, err := generateLimits(s)
	if err != nil {
		return err
	}
	return os.WriteFile(file, content, 0o666)
}
