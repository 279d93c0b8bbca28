package patch

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/pkg/tool"
)

func FuzzParseAndApply(f *testing.F) {
	f.Add("*** Begin Patch\n*** Update File: f\n@@ a\n b\n-c\n+d\n\n*** End of File\n*** End Patch", "a\nb\nc")
	f.Add("*** Begin Patch\r\n*** Update File: f\r\n*** Move to: g\r\n a\r\n@@\r\n b\r\n*** End Patch", "\ufeffa\r\nb\n")
	f.Add("*** Begin Patch\n*** Add File: f\n+a\n*** Delete File: g\n*** End Patch\n", "")
	f.Fuzz(func(t *testing.T, patch, content string) {
		operations, err := Parse(patch)
		if failure := tool.Failure(""); err != nil && !errors.As(err, &failure) {
			t.Fatalf("not one of the tool's messages: %v", err)
		}
		for _, op := range operations {
			after, err := Apply(content, op.Hunks)
			if err != nil {
				continue
			}
			changes := false
			for _, h := range op.Hunks {
				changes = changes || slices.ContainsFunc(h.Lines, func(l Line) bool { return l.Mark == Added || l.Mark == Removed })
				for _, l := range h.Lines {
					if l.Mark == Added && !strings.Contains(after, strings.Trim(l.Text, "\r\ufeff")) {
						t.Fatalf("%q is missing from %q", l.Text, after)
					}
				}
			}
			if !changes && after != content {
				t.Fatalf("context alone turned %q into %q", content, after)
			}
		}
	})
}
