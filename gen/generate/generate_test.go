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

	must(t, os.Remove(filepath.Join(dir, "tool.bash.gen.go")))
	for _, name := range []string{"tool.read.gen.go", "tool.gone.gen.go", "mine.go"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("package tools"), 0o666))
	}
	expectStale("tool.bash.gen.go", "tool.gone.gen.go", "tool.read.gen.go")

	must(t, files.Write(dir))
	expectStale()
	if _, err := os.Stat(filepath.Join(dir, "mine.go")); err != nil {
		t.Errorf("a hand-written file is gone: %v", err)
	}
}

func TestAnUnknownLanguageIsNamed(t *testing.T) {
	_, err := generate.Bindings(&spec.Spec{}, "cobol")
	if want := `cannot generate "cobol"; the languages are [go]`; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
