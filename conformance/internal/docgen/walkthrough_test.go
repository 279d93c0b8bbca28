package main

import (
	"bytes"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/spec"
)

// The walk-through in docs/spec.md rewords one message. It must name each file
// that spells that message, or a reader is left with a red build.
func TestTheWalkThroughNamesEveryFile(t *testing.T) {
	s, err := spec.Load(spec.FS())
	if err != nil {
		t.Fatal(err)
	}
	messages := s.Tool("kill_shell").Messages
	killed := messages[slices.IndexFunc(messages, func(m *spec.Message) bool { return m.Name == "killed" })]
	firstTwoWords := strings.Join(strings.Fields(killed.Template)[:2], " ")

	module := os.DirFS("../../..")
	page, err := fs.ReadFile(module, "docs/spec.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{"spec", "features", "gen", "pkg", "conformance", "cmd", "docs", "README.md"} {
		err := fs.WalkDir(module, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			if isBuildOutput := entry.Name() == "target" || entry.Name() == "__pycache__"; isBuildOutput {
				return fs.SkipDir
			}
			if !entry.Type().IsRegular() {
				return nil
			}
			text, err := fs.ReadFile(module, name)
			if bytes.Contains(text, []byte(firstTwoWords)) && !bytes.Contains(page, []byte("`"+name+"`")) {
				t.Errorf("docs/spec.md does not name %s", name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
