package files_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/pkg/internal/benchtest"
)

func goSource(b *testing.B) folder {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	must(b, err)
	return folderAt(b, filepath.Join(strings.TrimSpace(string(root)), "src"), false)
}

func ripgrep(f folder, args ...string) benchtest.Contender {
	return benchtest.Timed("rg", func() {
		cmd := exec.Command("rg", append(append([]string{"-uu"}, args...), ".")...)
		cmd.Dir, cmd.Stdout = f.dir, io.Discard // a pipe: into /dev/null, rg stops at the first match
		if err := cmd.Run(); err != nil {
			f.tb.Fatal("the baseline needs ripgrep (Debian: ripgrep): ", err)
		}
	})
}

func BenchmarkSearch(b *testing.B) {
	for _, c := range [][2]string{
		{"literal", "ErrUnexpectedEOF"}, {"common-literal", "return"}, {"regex", `func \(\w+ \*Reader\) \w+\(`},
		{"ignoring-case", "(?i)deadline exceeded"}, {"alternation", "TODO|FIXME|Deprecated|SIGKILL"},
	} {
		b.Run("grep-"+c[0], func(b *testing.B) {
			f := goSource(b)
			benchtest.Compare(b, 15, benchtest.Timed("ours", func() { f.succeed("grep", object{"pattern": c[1]}) }), ripgrep(f, "-n", c[1]))
		})
	}
	b.Run("glob", func(b *testing.B) {
		f := goSource(b)
		benchtest.Compare(b, 31, benchtest.Timed("ours", func() { f.succeed("glob", object{"pattern": "**/*_test.go"}) }), ripgrep(f, "--files", "-g", "**/*_test.go"))
	})
}

func BenchmarkMemory(b *testing.B) {
	source, f := goSource(b), newFolder(b, nil)
	file, err := os.Create(f.path("huge"))
	must(b, err)
	mib := strings.Repeat("a line of 16 B.\n", 1<<16)
	for range 1 << 10 {
		_, err = file.WriteString(mib)
		must(b, err)
	}
	must(b, file.Close())
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(benchtest.PeakGrowth(func() { source.call("grep", object{"pattern": "^"}) }), "grep-every-line-MiB")
	b.ReportMetric(benchtest.PeakGrowth(func() { f.call("read", object{"path": "huge", "offset": 1 << 25, "limit": 10}) }), "read-window-MiB")
}

// The ratio is of the time for 10 MiB to that of ten times 1 MiB, so 1 is linear.
func BenchmarkChange(b *testing.B) {
	for _, c := range []struct {
		name, tool string
		args       object
	}{
		{"edit", "edit", object{"path": "f", "oldString": "line 0020000 ", "newString": "changed "}},
		{"edit-every-line", "edit", object{"path": "f", "oldString": "line", "newString": "row", "replaceAll": true}},
		{"apply_patch", "apply_patch", patch("*** Update File: f\n-line 0000001 of the large file.\n+a\n@@\n-line 0030000 of the large file.\n+b\n@@\n+c")},
	} {
		b.Run(c.name, func(b *testing.B) {
			f := newFolder(b, nil)
			sized := func(mib int) benchtest.Contender {
				var content strings.Builder
				for i := range mib << 15 {
					fmt.Fprintf(&content, "line %07d of the large file.\n", i)
				}
				return benchtest.Contender{Name: fmt.Sprint(10/mib, "x", mib, "MiB"), Round: func() (total time.Duration) {
					for range 10 / mib {
						f.put("f", content.String())
						total += benchtest.Time(func() { f.succeed(c.tool, c.args) })
					}
					return total
				}}
			}
			benchtest.Compare(b, 7, sized(10), sized(1))
		})
	}
}
