package files_test

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/tool"
)

// The property tests draw the same inputs in every run, unless the flag is given.
func init() { _ = flag.Set("rapid.seed", "1") }

// An object is a JSON object, such as the arguments of a call.
type object = map[string]any

// A folder is a folder on disk, and a toolkit that works in it.
type folder struct {
	tb      testing.TB
	dir     string
	toolkit *tool.Toolkit
}

// newFolder makes a temporary folder with these files, by path. Its toolkit is
// confined to it.
func newFolder(tb testing.TB, files map[string]string) folder {
	tb.Helper()
	f := openFolder(tb, builtins.Config{BaseDir: tb.TempDir(), ConfineToBaseDir: true, NotebookEdit: true})
	for name, content := range files {
		f.put(name, content)
	}
	return f
}

// openFolder returns the folder that is config's BaseDir.
func openFolder(tb testing.TB, config builtins.Config) folder {
	tb.Helper()
	toolkit, err := builtins.New(config)
	must(tb, err)
	return folder{tb: tb, dir: config.BaseDir, toolkit: toolkit}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (f folder) path(name string) string {
	return filepath.Join(f.dir, name)
}

// put writes a file without the tools.
func (f folder) put(name, content string) {
	f.tb.Helper()
	must(f.tb, os.MkdirAll(filepath.Dir(f.path(name)), 0o777))
	must(f.tb, os.WriteFile(f.path(name), []byte(content), 0o666))
}

func (f folder) call(name string, args object) tool.Result {
	return f.toolkit.Execute(f.tb.Context(), name, args)
}

// succeed is call for a call that must not fail.
func (f folder) succeed(name string, args object) tool.Result {
	f.tb.Helper()
	result := f.call(name, args)
	if result.IsError {
		f.tb.Fatal(result.Output)
	}
	return result
}

// contents returns the content of every file by its path, and "/" for every folder.
func (f folder) contents() map[string]string {
	f.tb.Helper()
	all := map[string]string{}
	err := fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			all[name] = "/"
			return nil
		}
		data, err := os.ReadFile(f.path(name))
		all[name] = string(data)
		return err
	})
	must(f.tb, err)
	return all
}

// patchArgs returns the arguments of apply_patch for a patch with these lines.
func patchArgs(lines ...string) object {
	return object{"patchText": "*** Begin Patch\n" + strings.Join(lines, "\n") + "\n*** End Patch"}
}
