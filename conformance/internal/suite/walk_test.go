package suite_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

func TestEveryFileRunsOrIsReported(t *testing.T) {
	dir := t.TempDir()
	idByFile := map[string]string{
		"f/a.feature":         "a",
		"f/UPPER.FEATURE":     "upper",
		"f/c.feature.md":      "c",
		"f/d.faeture":         "d",
		"f/e.feature.off":     "e",
		"f/.hidden/g.feature": "g",
		"shared/b.feature":    "shared",
		"single.feature":      "single",
	}
	for name, id := range idByFile {
		writeFile(t, filepath.Join(dir, name), strings.Replace(valid, "@id:a", "@id:"+id, 1))
	}
	writeFile(t, filepath.Join(dir, "f/README.md"), "# Notes\n")
	targetByLink := map[string]string{
		"f/shared":         "../shared",
		"f/linked.feature": "../single.feature",
		"f/loop":           ".",
		"f/lost":           "../nowhere",
	}
	for link, target := range targetByLink {
		must(t, os.Symlink(target, filepath.Join(dir, link)))
	}

	s, problems := suite.Load(os.DirFS(filepath.Join(dir, "f")), embedded)

	expectList(t, "scenarios", idsOf(s.Scenarios), "upper", "a", "single", "shared")
	expectList(t, "files with problems", filesOf(problems), "c.feature.md", "d.faeture", "lost")
	expectList(t, "files with doubts", filesOf(s.Doubts), ".hidden/g.feature", "e.feature.off")
}

func TestAFileThatCannotBeReadIsNamed(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "latin.feature"), "# fine\n# caf\xe9\n")
	writeFile(t, filepath.Join(dir, "huge.feature"), "")
	must(t, os.Truncate(filepath.Join(dir, "huge.feature"), 1<<30)) // a hole, which takes no room
	must(t, os.Symlink("nowhere", filepath.Join(dir, "missing.feature")))

	_, _, err := suite.Sources{FeaturesDir: dir}.ReadSound()
	if err == nil {
		t.Fatal("the folder loaded")
	}
	for _, want := range []string{
		"latin.feature:2: not valid UTF-8",
		"huge.feature:1: too large",
		"missing.feature:1: the link to nowhere cannot be followed",
	} {
		if !strings.Contains(err.Error(), filepath.Join(dir, want)) {
			t.Errorf("want %q in:\n%v", want, err)
		}
	}
}

// failingFS lists its files, but cannot read them. Permissions would not do
// that to root.
type failingFS struct {
	fstest.MapFS
	err error
}

func (f failingFS) ReadFile(string) ([]byte, error) { return nil, f.err }

func TestAFileThatFailsAfterItWasListedIsNamed(t *testing.T) {
	files := fstest.MapFS{"sub/a.feature": {Data: []byte(valid)}}
	for _, cause := range []error{fs.ErrPermission, fs.ErrNotExist} {
		_, problems := suite.Load(failingFS{MapFS: files, err: cause}, embedded)
		if want := "sub/a.feature:1: " + cause.Error(); problems.Error() != want {
			t.Errorf("got %q, want %q", problems.Error(), want)
		}
	}
}

func idsOf(scenarios []*suite.Scenario) []string {
	var ids []string
	for _, sc := range scenarios {
		ids = append(ids, sc.ID)
	}
	return ids
}

func filesOf(problems spec.Problems) []string {
	var names []string
	for _, problem := range problems {
		names = append(names, problem.File)
	}
	return names
}

func expectList(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
