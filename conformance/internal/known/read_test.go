package known_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/known"
)

const maxFileBytes = 1 << 20

// inUTF16 is for ASCII text. It is what Windows PowerShell writes.
func inUTF16(text string) string {
	encoded := []byte{0xff, 0xfe}
	for _, c := range []byte(text) {
		encoded = append(encoded, c, 0)
	}
	return string(encoded)
}

func padded(text string, size int) string { return text + strings.Repeat(" ", size-len(text)) }

func TestReadTakesBothFormatsInAnySpelling(t *testing.T) {
	const format1 = "{\n\"format\": 1,\n\"deviations\": [{\"id\": \"a\", \"reason\": \"r\"}]\n}\n"
	for name, text := range map[string]string{
		"format 1":          format1,
		"format 2":          `{"format": 2, "deviations": [` + pinned + `]}`,
		"a shared reason":   `{"format": 2, "reasons": {"@id:a": "r"}, "deviations": [{"id": "a"}]}`,
		"a byte order mark": "\ufeff" + format1,
		"CRLF":              strings.ReplaceAll(format1, "\n", "\r\n"),
		"UTF-16":            inUTF16(format1),
		"the largest size":  padded(format1, maxFileBytes),
	} {
		t.Run(name, func(t *testing.T) {
			list := open(t, folderWith(t, text))
			if reason := list.Verdict(runsOf("a", fails)).Reason; reason != "r" {
				t.Errorf("the reason is %q", reason)
			}
		})
	}
}

func TestReadRefusesBadFiles(t *testing.T) {
	const expected = `expected {"format": 2, "deviations"`
	with := func(entries string) string { return `{"format": 2, "deviations": [` + entries + `]}` }
	for _, c := range []struct{ text, want string }{
		{text: ``, want: "line 1"},
		{text: "{\n\"format\": 2,\n\"deviations\": [,", want: "line 3"},
		{text: `[]`, want: "expected a JSON object"},
		{text: `{"format": 2, "format": 2}`, want: "format"},
		{text: padded(with(""), maxFileBytes+1), want: "too large"},

		{text: `{"deviations": []}`, want: expected},
		{text: `{"format": 0, "deviations": []}`, want: expected},
		{text: `{"format": "2", "deviations": []}`, want: expected},
		{text: `{"format": 3, "novelty": true}`, want: "format 3 is newer than this version reads (2); upgrade toolparity"},

		{text: with(`{"id": "a", "reason": "r", "flakey": true}`), want: `unknown field "flakey"`},
		{text: with(pinned + `, null`), want: "entry 2 needs an id and a reason"},
		{text: with(`{"reason": "r"}`), want: "entry 1 needs an id and a reason"},
		{text: with(pinned + "," + pinned), want: "a is listed twice"},
		{text: with(`{"id": "a", "reason": "r", "kind": "runner"}`), want: `a has the kind "runner"`},
		{text: with(`{"id": "a", "reason": "r", "otherKinds": ["slow"]}`), want: `a has the kind "slow"`},

		{text: with(`{"id": "a", "reason": " "}`), want: `entry 1 ("a") needs a reason`},
		{text: with(`{"id": "stray"}`), want: `entry 1 ("stray") needs a reason`},
		{text: `{"format": 2, "reasons": {"@req:REQ-2": "r"}, "deviations": [{"id": "first"}]}`, want: "needs a reason"},
		{text: `{"format": 2, "reasons": {"a": "r"}}`, want: `a shared reason belongs to @id:OUTLINE or @req:REQUIREMENT, not to "a"`},
		{text: `{"format": 2, "reasons": {"@id:a": " "}}`, want: "the reason of @id:a is empty"},
	} {
		dir := folderWith(t, c.text)
		_, err := known.Read(dir, "p", testSuite)
		if err == nil {
			t.Errorf("%.100s: it is accepted", c.text)
			continue
		}
		message, namesFile := strings.CutPrefix(err.Error(), filepath.Join(dir, fileName)+": ")
		if !namesFile || !strings.Contains(message, c.want) {
			t.Errorf("%.100s: got %q, want the path and %q", c.text, err, c.want)
		}
	}
}

func TestReadRefusesAFolderInPlaceOfTheFile(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, fileName), 0o777))
	_, err := known.Read(dir, "p", testSuite)
	if err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("got %v", err)
	}
}

func TestWithoutAFileTheListIsEmpty(t *testing.T) {
	t.Chdir(folderWith(t, `{"format": 2, "deviations": [`+pinned+`]}`)) // which "" must not stand for
	for _, dir := range []string{"", t.TempDir(), filepath.Join(t.TempDir(), "missing")} {
		if open(t, dir).Excuses("a", fails.Failure) {
			t.Errorf("the list in %q excuses a failure", dir)
		}
	}
}

func TestNoCapabilitiesIsNotTheSameAsNoRecord(t *testing.T) {
	for text, want := range map[string]bool{
		`{"format": 1, "deviations": []}`:                     false,
		`{"format": 2, "capabilities": [], "deviations": []}`: true,
	} {
		if _, isRecorded := open(t, folderWith(t, text)).RecordedCapabilities(); isRecorded != want {
			t.Errorf("%s: recorded is %t", text, isRecorded)
		}
	}
}

func TestAStrayMayRelyOnAnySharedReason(t *testing.T) {
	list := open(t, folderWith(t, `{"format": 2, "reasons": {"@req:OTHER-1": "r"}, "deviations": [`+pinned+`, {"id": "stray"}]}`))
	if strays := list.Strays(); !slices.Equal(strays, []string{"stray"}) {
		t.Errorf("strays: %q", strays)
	}
}
