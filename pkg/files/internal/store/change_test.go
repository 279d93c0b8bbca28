//go:build unix

package store_test

import (
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"

	"github.com/toolparity/toolparity/pkg/files/internal/store"
	"github.com/toolparity/toolparity/pkg/internal/limits"
	"github.com/toolparity/toolparity/pkg/internal/workspace"
	"github.com/toolparity/toolparity/pkg/internal/workspace/disktest"
)

func TestLoadFindsFilesLinksAndNothing(t *testing.T) {
	type found struct {
		exists  bool
		isLink  bool
		content string
	}
	f := newFixture(t)
	for name, want := range map[string]found{
		"plain":        {exists: true, content: plainText},
		"link":         {exists: true, isLink: true, content: "plain"},
		"missing":      {},
		"plain/inside": {},
	} {
		file := f.load(name)
		got := found{exists: file.Old.Exists, isLink: file.Old.IsLink(), content: file.Old.Content}
		if got != want || file.New != file.Old {
			t.Errorf("%s: got %+v, want %+v before and after", name, file, want)
		}
	}
}

func TestLoadReadsAPathOnce(t *testing.T) {
	f := newFixture(t)
	if file := f.change.Loaded(f.resolve("plain")); file != nil {
		t.Errorf("an empty change has %+v", file)
	}
	f.write("plain", longText)
	if got := f.load("empty/../plain").New.Content; got != longText {
		t.Errorf("under another spelling, the file holds %q", got)
	}
	if got := len(f.change.Files); got != 1 {
		t.Errorf("the change has %d files", got)
	}
}

func TestLoadRefuses(t *testing.T) {
	for _, c := range []struct {
		name    string
		failing disktest.Op
		want    string
	}{
		{name: "new/", want: "new/ ends in a slash, so it names a folder, not a file"},
		{name: "empty", want: "empty is a folder (directory), not a regular file"},
		{name: "plain", failing: disktest.Open, want: "plain: input/output error"},
		{name: "plain", failing: disktest.Read, want: "plain: input/output error"},
		{name: "link", failing: disktest.Readlink, want: "link: input/output error"},
	} {
		f := newFixture(t)
		f.hook = disktest.Fail(c.failing, syscall.EIO)
		_, err := f.change.Load(f.resolve(c.name))
		expectError(t, err, c.want)
		if len(f.change.Files) > 0 {
			t.Errorf("%s is in the change all the same", c.name)
		}
	}
}

func TestAFailedLookIsNotTakenForAMissingFile(t *testing.T) {
	f := newFixture(t)
	f.hook = disktest.Fail(disktest.Lstat, syscall.EIO)
	if got := f.load("plain").Old.Content; got != plainText {
		t.Errorf("the file holds %q", got)
	}
}

func TestHardLinksShareTheirContent(t *testing.T) {
	f := newFixture(t)
	must(t, os.Link(f.path("program"), f.path("program's twin")))
	unrelated := f.load("program")

	f.write("shared", "first")
	if got := f.change.Content(f.load("twin")); got != "first" {
		t.Errorf("a link that is loaded later holds %q", got)
	}
	f.write("twin", "second")
	if got := f.change.Content(f.load("shared")); got != "second" {
		t.Errorf("a link that was loaded earlier holds %q", got)
	}
	if got := f.change.Content(unrelated); got != programText {
		t.Errorf("an unrelated file holds %q", got)
	}
}

const tooLarge = " is too large: 67108865 bytes, and the limit is 64 MiB; read a part with offset and limit, or use a command such as sed"

func TestContentHasALimit(t *testing.T) {
	f := newFixture(t)
	file := f.load("plain")
	tooMuch := strings.Repeat("x", limits.FileBytes+1)
	expectError(t, f.change.SetContent(file, tooMuch), "plain"+tooLarge)
	if file.New != file.Old {
		t.Error("the file has changed all the same")
	}
	must(t, f.change.SetContent(file, tooMuch[1:]))
}

// endless is a file that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReadAllDoesNotTrustTheSize(t *testing.T) {
	p := workspace.Path{Given: "file"}

	content, err := store.ReadAll(p, strings.NewReader(longText), 0)
	if content != longText {
		t.Errorf("a file that claims to be empty gave %q and %v", content, err)
	}

	_, err = store.ReadAll(p, endless{}, limits.FileBytes)
	expectError(t, err, "file"+tooLarge)
}

func TestReadAllRefusesALargeFileUnread(t *testing.T) {
	unreadable := iotest.ErrReader(io.ErrUnexpectedEOF)
	_, err := store.ReadAll(workspace.Path{Given: "file"}, unreadable, limits.FileBytes+1)
	expectError(t, err, "file"+tooLarge)
}
