package main

import (
	"bytes"
	"encoding/json"
	"fmt"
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

func TestOutputIsCurrent(t *testing.T) {
	s, err := spec.Load(spec.FS())
	must(t, err)
	files, err := generate(s)
	must(t, err)
	committed, _ := filepath.Glob("tools/*" + suffix)
	for name, want := range files {
		if got, _ := os.ReadFile(filepath.Join("tools", name)); !bytes.Equal(got, want) || len(committed) != len(files) {
			t.Errorf("gen/tools/%s or a file beside it is stale; run \"make generate\"", name)
		}
	}
	want, err := generateLimits(s)
	must(t, err)
	if got, _ := os.ReadFile(filepath.Join("tools", limitsFile)); !bytes.Equal(got, want) {
		t.Error(`pkg/internal/limits is stale; run "make generate"`)
	}
}

// regenerate generates from a changed spec, and returns the flag with which the
// go command takes that output for gen/tools.
func regenerate(t *testing.T, from, to, old, replacement string) (overlayFlag string, err error) {
	specDir, outDir := t.TempDir(), t.TempDir()
	must(t, os.CopyFS(specDir, spec.FS()))
	text, err := os.ReadFile(filepath.Join(specDir, "tools", from))
	must(t, err)
	must(t, os.WriteFile(filepath.Join(specDir, "tools", to), bytes.Replace(text, []byte(old), []byte(replacement), 1), 0o666))
	if err := run(specDir, outDir); err != nil {
		return "", err
	}
	overlay := map[string]string{}
	entries, _ := os.ReadDir(outDir)
	for _, entry := range entries {
		path, _ := filepath.Abs(filepath.Join("tools", entry.Name()))
		overlay[path] = filepath.Join(outDir, entry.Name())
	}
	data, _ := json.Marshal(map[string]any{"Replace": overlay})
	path := filepath.Join(t.TempDir(), "overlay.json")
	return "-overlay=" + path, os.WriteFile(path, data, 0o666)
}

func TestNewPropertyAppearsChecked(t *testing.T) {
	overlay, err := regenerate(t, "bash.json", "bash.json", `"workdir":`, `
		"nice": {"type": "integer", "maximum": 19, "default": 5, "description": "Ends **/ a comment,\nand has a `+"`"+`."},
		"mode": {"type": "string", "enum": ["dry-run", "real"]},
		"mounts": {"type": "array", "items": {"type": "object", "required": ["type"], "properties": {"type": {"type": "boolean"}}}},
		"workdir":`)
	must(t, err)
	out, err := exec.Command("go", "run", overlay, "testdata/newproperty.go").CombinedOutput()
	const want = "5 dry-run true\nbash: nice must be an integer of at most 19\nbash: mode must be one of dry-run, real\nbash: mounts[0].type is required\n"
	if string(out) != want {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestNewToolNeedsAHandler(t *testing.T) {
	overlay, err := regenerate(t, "glob.json", "on_linux.json", `"name": "glob"`, `"name": "on_linux"`)
	must(t, err)
	if out, _ := exec.Command("go", "build", overlay, "../pkg/builtins").CombinedOutput(); !strings.Contains(string(out), "missing method OnLinux") {
		t.Errorf("the build said: %s", out)
	}
}

func TestClashingNamesAreRefused(t *testing.T) {
	_, err := regenerate(t, "bash.json", "bash.json", `"workdir":`, `"keepStdin": {"type": "boolean"}, "workdir":`)
	if !strings.Contains(fmt.Sprint(err), "BashArgs.KeepStdin is already taken by tools/bash.json /input/properties/keepStdin") {
		t.Error(err)
	}
}
