// Command gen writes this module's generated Go from a spec folder. Run it with
// "make generate".
//
// It writes package tools through package generate. If that goes to gen/tools in
// a copy of this module, it also writes the files by which the library and the
// command follow the spec: the limits, the Config structs and the flags.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/toolparity/toolparity/gen/generate"
	"github.com/toolparity/toolparity/gen/internal/golang"
	"github.com/toolparity/toolparity/spec"
)

func main() {
	specDir := flag.String("spec", "spec", "the spec `folder`")
	outDir := flag.String("out", "gen/tools", "the `folder` to write package tools to")
	flag.Parse()
	if err := run(*specDir, *outDir); err != nil {
		fmt.Fprintln(os.Stderr, withFullPaths(err, *specDir))
		os.Exit(1)
	}
}

// run writes nothing unless all can be generated.
func run(specDir, outDir string) error {
	s, err := spec.Load(os.DirFS(specDir))
	if err != nil {
		return err
	}
	bindings, err := generate.Bindings(s, generate.Go)
	if err != nil {
		return err
	}
	moduleDir, isInPlace := moduleOf(outDir)
	if !isInPlace {
		return bindings.Write(outDir)
	}
	library, err := golang.Library(s)
	if err != nil {
		return err
	}
	for name, source := range library {
		if err := os.WriteFile(filepath.Join(moduleDir, name), source, 0o666); err != nil {
			return err
		}
	}
	return bindings.Write(outDir)
}

// moduleOf returns the top of the copy of this module whose gen/tools is outDir.
func moduleOf(outDir string) (moduleDir string, found bool) {
	absolute, err := filepath.Abs(outDir)
	if err != nil {
		return "", false
	}
	moduleDir = filepath.Join(absolute, "..", "..")
	if absolute != filepath.Join(moduleDir, "gen", "tools") {
		return "", false
	}
	_, err = os.Stat(filepath.Join(moduleDir, "pkg", "builtins", "config.gen.go"))
	return moduleDir, err == nil
}

// withFullPaths puts the spec's folder in front of each file that err names.
func withFullPaths(err error, specDir string) error {
	problems, ok := errors.AsType[spec.Problems](err)
	if !ok {
		return err
	}
	for i := range problems {
		problems[i].File = filepath.Join(specDir, problems[i].File)
	}
	return problems
}
