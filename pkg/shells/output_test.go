//go:build unix

package shells_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/shells"
)

func TestSecondReaderGetsEveryByteAndChangesNothing(t *testing.T) {
	// This is enough to count as a flood, and to go round the default buffer twice.
	// No two lines are alike, and each has a colour and an invalid byte.
	var printed []byte
	for line := 0; len(printed) < 3<<20; line++ {
		printed = fmt.Appendf(printed, "\x1b[1m%d\x1b[0m of a long output, in which € is valid and \xff is not\n", line)
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "output"), printed, 0o600))

	for name, config := range map[string]shells.Config{
		"read straight into the buffer": {BaseDir: dir},
		"copied into a small buffer":    {BaseDir: dir, MaxOutputBytes: 1000},
		"filtered":                      {BaseDir: dir, Plain: true},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHandler(t, config)
			command := tools.BashArgs{Command: "cat output"}
			without, err := h.Bash(t.Context(), command)
			must(t, err)

			var copied bytes.Buffer
			h.CopyOutputTo(&copied)
			with, err := h.Bash(t.Context(), command)
			must(t, err)

			if !bytes.Equal(copied.Bytes(), printed) {
				t.Errorf("the copy differs; it has %d bytes of %d", copied.Len(), len(printed))
			}
			if !reflect.DeepEqual(with, without) {
				t.Error("the second reader changed the result")
			}
		})
	}
}
