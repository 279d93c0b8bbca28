package patch

import (
	"errors"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/pkg/tool"
)

func FuzzParseAndApply(f *testing.F) {
	f.Add("*** Begin Patch\n*** Update File: f\n@@ a\n b\n-c\n+d\n\n*** End of File\n*** End Patch", "a\nb\nc")
	f.Add("*** Begin Patch\r\n*** Update File: f\r\n*** Move to: g\r\n a\r\n@@\r\n b\r\n*** End Patch", "\ufeffa\r\nb\n")
	f.Add("*** Begin Patch\n*** Add File: f\n+a\n*** Delete File: g\n*** End Patch\n", "")
	f.Fuzz(func(t *testing.T, patch, before string) {
		operations, err := Parse(patch)
		if err != nil {
			if _, ok := errors.AsType[tool.Failure](err); !ok {
				t.Fatalf("not one of the tool's messages: %v", err)
			}
			return
		}
		for _, op := range operations {
			if after, err := Apply(before, op.Hunks); err == nil {
				checkApplied(t, op.Hunks, before, after)
			}
		}
	})
}

// checkApplied checks what must hold whenever hunks turn before into after.
func checkApplied(t *testing.T, hunks []Hunk, before, after string) {
	added := linesMarked(hunks, Added)
	for _, line := range added {
		// Whether these two are kept depends on the file.
		line = strings.Trim(line, "\r\ufeff")
		if !strings.Contains(after, line) {
			t.Fatalf("%q is missing from %q", line, after)
		}
	}
	onlyContext := len(added) == 0 && len(linesMarked(hunks, Removed)) == 0
	if onlyContext && after != before {
		t.Fatalf("context alone turned %q into %q", before, after)
	}
}

func linesMarked(hunks []Hunk, mark Mark) []string {
	var lines []string
	for _, hunk := range hunks {
		for _, line := range hunk.Lines {
			if line.Mark == mark {
				lines = append(lines, line.Text)
			}
		}
	}
	return lines
}
