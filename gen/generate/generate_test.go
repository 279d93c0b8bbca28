package generate_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/toolparity/toolparity/gen/generate"
	"github.com/toolparity/toolparity/spec"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWriteMendsWhatStaleFinds(t *testing.T) {
	s, err := spec.Load(spec.FS())
	must(t, err)
	files, err := generate.Bindings(s, generate.Go)
	must(t, err)
	dir := filepath.Join(t.TempDir(), "new")
	expectStale := func(want ...string) {
		t.Helper()
		if stale, err := files.Stale(dir); err != nil || !slices.Equal(stale, want) {
			t.Errorf("stale: %v, %v; want %v", stale, err, want)
		}
	}
	must(t, files.Write(dir))
	expectStale()

	must(t, os.Rename(filepath.Join(dir, "tool.bash.gen.go"), filepath.Join(dir, "tool.gone.gen.go")))
	notOurs := []string{"mine.go", "api.gen.go"}
	for _, name := range append(notOurs, "tool.read.gen.go") {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("package tools"), 0o666))
	}
	expectStale("tool.bash.gen.go", "tool.gone.gen.go", "tool.read.gen.go")

	must(t, files.Write(dir))
	expectStale()
	for _, name := range notOurs {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			t.Errorf("a file of somebody else is gone: %v", err)
		}
	}
}

func TestAnUnknownLanguageIsNamed(t *testing.T) {
	_, err := generate.Bindings(&spec.Spec{}, "cobol")
	if want := `cannot generate "cobol"; the languages are [go]`; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
