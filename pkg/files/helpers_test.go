package files_test

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/tool"
)

func init() { _ = flag.Set("rapid.seed", "1") }

type object = map[string]any

type folder struct {
	tb  testing.TB
	dir string
	tk  *tool.Toolkit
}

func newFolder(tb testing.TB, files map[string]string) folder {
	tb.Helper()
	f := folderAt(tb, tb.TempDir(), true)
	for name, content := range files {
		f.put(name, content)
	}
	return f
}

func folderAt(tb testing.TB, dir string, confine bool) folder {
	tk, err := builtins.New(builtins.Config{BaseDir: dir, ConfineToBaseDir: confine, NotebookEdit: true})
	must(tb, err)
	return folder{tb, dir, tk}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) put(name, content string) {
	must(f.tb, os.MkdirAll(filepath.Dir(f.path(name)), 0o777))
	must(f.tb, os.WriteFile(f.path(name), []byte(content), 0o666))
}

func (f folder) call(name string, args object) tool.Result {
	return f.tk.Execute(f.tb.Context(), name, args)
}

func (f folder) succeed(name string, args object) tool.Result {
	f.tb.Helper()
	res := f.call(name, args)
	if res.IsError {
		f.tb.Fatal(res.Output)
	}
	return res
}

// contents returns every file by its path, and "/" for every folder.
func (f folder) contents() map[string]string {
	all := map[string]string{}
	must(f.tb, fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if all[name] = "/"; err == nil && !entry.IsDir() {
			data, _ := os.ReadFile(f.path(name))
			all[name] = string(data)
		}
		return err
	}))
	return all
}

func patch(body string) object {
	return object{"patchText": "*** Begin Patch\n" + body + "\n*** End Patch"}
}

func bit(b bool) int { return map[bool]int{true: 1}[b] }
