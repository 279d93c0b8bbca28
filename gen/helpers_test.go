package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/spec"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An edit replaces the first old in a file of the spec.
type edit struct{ file, old, replacement string }

// editedSpec returns a folder with this module's spec, after the edits.
func editedSpec(t *testing.T, edits ...edit) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, spec.FS()))
	for _, e := range edits {
		path := filepath.Join(dir, e.file)
		text, err := os.ReadFile(path)
		must(t, err)
		if !strings.Contains(string(text), e.old) {
			t.Fatalf("%s lacks %s", e.file, e.old)
		}
		must(t, os.WriteFile(path, []byte(strings.Replace(string(text), e.old, e.replacement, 1)), 0o666))
	}
	return dir
}

// generateAside runs the generator on a folder that passes for this module.
func generateAside(t *testing.T, specDir string) (moduleDir string, err error) {
	t.Helper()
	moduleDir = t.TempDir()
	for _, folder := range []string{"pkg/builtins", "pkg/shells", "pkg/files", "pkg/internal/limits", "cmd/toolparity"} {
		must(t, os.MkdirAll(filepath.Join(moduleDir, folder), 0o777))
	}
	must(t, os.WriteFile(filepath.Join(moduleDir, "pkg/builtins/config.gen.go"), nil, 0o666))
	return moduleDir, run(specDir, filepath.Join(moduleDir, "gen", "tools"))
}

// filesIn returns the path of each file below dir, from there.
func filesIn(t *testing.T, dir string) []string {
	t.Helper()
	var names []string
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

// A regenerated module is this one, with the code that a changed spec gives in
// place of the committed code.
type regenerated struct {
	t       *testing.T
	dir     string // holds only the generated files
	overlay string // makes the go command take them
}

func regenerate(t *testing.T, specDir string) regenerated {
	t.Helper()
	dir, err := generateAside(t, specDir)
	must(t, err)
	replacements := map[string]string{}
	for _, name := range filesIn(t, dir) {
		committed, err := filepath.Abs(filepath.Join("..", name))
		must(t, err)
		replacements[committed] = filepath.Join(dir, name)
	}
	data, err := json.Marshal(map[string]any{"Replace": replacements})
	must(t, err)
	overlay := filepath.Join(t.TempDir(), "overlay.json")
	must(t, os.WriteFile(overlay, data, 0o666))
	return regenerated{t: t, dir: dir, overlay: overlay}
}

// goCommand returns all that the go command prints, whether it fails or not.
func (r regenerated) goCommand(verb string, args ...string) string {
	out, _ := exec.Command("go", append([]string{verb, "-overlay=" + r.overlay}, args...)...).CombinedOutput()
	return string(out)
}

func (r regenerated) source(name string) string {
	text, err := os.ReadFile(filepath.Join(r.dir, name))
	must(r.t, err)
	return string(text)
}

func expectToContain(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
