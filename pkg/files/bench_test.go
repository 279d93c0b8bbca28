package files_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/internal/benchtest"
)

const mebibyte = 1 << 20

// goSource returns Go's own source tree, which is large and on every machine.
func goSource(b *testing.B) folder {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	must(b, err)
	source := filepath.Join(strings.TrimSpace(string(root)), "src")
	return openFolder(b, builtins.Config{BaseDir: source})
}

func ours(f folder, toolName string, args object) benchtest.Contender {
	return benchtest.Timed("ours", func() { f.succeed(toolName, args) })
}

func ripgrep(f folder, args ...string) benchtest.Contender {
	const hiddenAndIgnoredToo = "-uu"
	args = slices.Concat([]string{hiddenAndIgnoredToo}, args, []string{"."})
	return benchtest.Timed("rg", func() {
		cmd := exec.Command("rg", args...)
		cmd.Dir = f.dir
		cmd.Stdout = io.Discard // a pipe: into /dev/null, rg stops at the first match
		if err := cmd.Run(); err != nil {
			f.tb.Fatal("the baseline needs ripgrep (Debian: ripgrep): ", err)
		}
	})
}

func BenchmarkSearch(b *testing.B) {
	for _, c := range []struct{ name, pattern string }{
		{name: "literal", pattern: "ErrUnexpectedEOF"},
		{name: "common-literal", pattern: "return"},
		{name: "regex", pattern: `func \(\w+ \*Reader\) \w+\(`},
		{name: "ignoring-case", pattern: "(?i)deadline exceeded"},
		{name: "alternation", pattern: "TODO|FIXME|Deprecated|SIGKILL"},
	} {
		b.Run("grep-"+c.name, func(b *testing.B) {
			const rounds = 15
			f := goSource(b)
			benchtest.Compare(b, rounds, ours(f, "grep", object{"pattern": c.pattern}), ripgrep(f, "-n", c.pattern))
		})
	}
	b.Run("glob", func(b *testing.B) {
		const rounds = 31
		const pattern = "**/*_test.go"
		f := goSource(b)
		benchtest.Compare(b, rounds, ours(f, "glob", object{"pattern": pattern}), ripgrep(f, "--files", "-g", pattern))
	})
}

func BenchmarkMemory(b *testing.B) {
	source := goSource(b)
	f := newFolder(b, nil)
	lines := writeGibibyte(b, f.path("huge"))

	grepEveryLine := func() { source.call("grep", object{"pattern": "^"}) }
	readWindow := func() { f.call("read", object{"path": "huge", "offset": lines / 2, "limit": 10}) }
	b.ReportMetric(0, "ns/op") // which hides that column
	b.ReportMetric(benchtest.PeakGrowth(grepEveryLine), "grep-every-line-MiB")
	b.ReportMetric(benchtest.PeakGrowth(readWindow), "read-window-MiB")
}

// writeGibibyte writes 1 GiB of short lines, and returns how many.
func writeGibibyte(b *testing.B, path string) int {
	const line = "a line of 16 B.\n"
	const linesPerPiece = mebibyte / len(line)
	const pieces = 1024
	piece := strings.Repeat(line, linesPerPiece)

	file, err := os.Create(path)
	must(b, err)
	for range pieces {
		_, err := file.WriteString(piece)
		must(b, err)
	}
	must(b, file.Close())
	return pieces * linesPerPiece
}

// The ratio is of the time for 10 MiB to that of ten times 1 MiB, so 1 is linear.
func BenchmarkChange(b *testing.B) {
	for _, c := range []struct {
		name     string
		toolName string
		args     object
	}{
		{
			name:     "edit",
			toolName: "edit",
			args:     object{"path": "f", "oldString": "line 0020000 ", "newString": "changed "},
		},
		{
			name:     "edit-every-line",
			toolName: "edit",
			args:     object{"path": "f", "oldString": "line", "newString": "row", "replaceAll": true},
		},
		{
			name:     "apply_patch",
			toolName: "apply_patch",
			args: patchArgs(
				"*** Update File: f",
				"-line 0000001 of the large file.",
				"+a",
				"@@",
				"-line 0030000 of the large file.",
				"+b",
				"@@",
				"+c",
			),
		},
	} {
		b.Run(c.name, func(b *testing.B) {
			const rounds = 7
			f := newFolder(b, nil)
			change := func() { f.succeed(c.toolName, c.args) }
			benchtest.Compare(b, rounds, changeTenMiB(f, 10, change), changeTenMiB(f, 1, change))
		})
	}
}

// changeTenMiB times a change to the file "f" of fileMiB, as often as makes 10 MiB.
func changeTenMiB(f folder, fileMiB int, change func()) benchtest.Contender {
	var content strings.Builder
	for i := 0; content.Len() < fileMiB*mebibyte; i++ {
		fmt.Fprintf(&content, "line %07d of the large file.\n", i)
	}
	times := 10 / fileMiB
	round := func() time.Duration {
		var total time.Duration
		for range times {
			f.put("f", content.String())
			total += benchtest.Time(change)
		}
		return total
	}
	return benchtest.Contender{Name: fmt.Sprintf("%dx%dMiB", times, fileMiB), Round: round}
}
