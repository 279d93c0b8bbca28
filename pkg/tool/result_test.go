package tool_test

import (
	"testing"

	"github.com/toolparity/toolparity/pkg/tool"
)

func TestANoticeIsTheLastLine(t *testing.T) {
	for text, want := range map[string]string{
		"":    "[cut]",
		"a":   "a\n[cut]",
		"a\n": "a\n\n[cut]",
	} {
		if got := (tool.Result{Output: text}).WithNotice("[cut]").Output; got != want {
			t.Errorf("a Result of %q became %q", text, got)
		}
		if got := (tool.Output[struct{}]{Text: text}).WithNotice("[cut]").Text; got != want {
			t.Errorf("an Output of %q became %q", text, got)
		}
	}
}
