//go:build promises

package promises

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

func testAPI(t *testing.T, released, today version) {
	const module = "github.com/toolparity/toolparity"
	apidiff := os.Getenv("APIDIFF")
	if apidiff == "" {
		t.Fatal(`APIDIFF must name that program; "make promises" installs it`)
	}
	before, after := filepath.Join(t.TempDir(), "before"), filepath.Join(t.TempDir(), "after")
	succeed(t, released.dir, apidiff, "-m", "-w", before, module)
	succeed(t, today.dir, apidiff, "-m", "-w", after, module)
	// apidiff exits with 0 whatever it finds.
	if breaks := succeed(t, today.dir, apidiff, "-m", "-incompatible", before, after); breaks != "" {
		t.Errorf("incompatible changes:\n%s", breaks)
	}
}

// testCommandLine walks what shell completion offers: commands, their first
// arguments, their flags, and the choices of each flag.
func testCommandLine(t *testing.T, released, today version) {
	expectKept := func(words ...string) (offered []string) {
		offered = released.completions(t, words...)
		kept := today.completions(t, words...)
		for _, word := range offered {
			if !slices.Contains(kept, word) {
				t.Errorf("%q has lost %s", strings.Join(words, " "), word)
			}
		}
		return offered
	}
	var walk func(command ...string)
	walk = func(command ...string) {
		for _, flag := range expectKept(append(command, "-")...) {
			takesValue := released.takesValue(t, command, flag)
			if takesValue != today.takesValue(t, command, flag) {
				t.Errorf("%q has changed whether %s takes a value", strings.Join(command, " "), flag)
			}
			if takesValue {
				expectKept(append(command, flag, "")...)
			}
		}
		for _, word := range expectKept(append(command, "")...) {
			if word != "help" { // which offers every command again
				walk(slices.Concat(command, []string{word})...)
			}
		}
	}
	walk()
	if !slices.Contains(released.completions(t, "run", "-"), "--port") {
		t.Error("completion offers no flags, so nothing was compared")
	}
}

func (v version) completions(t *testing.T, words ...string) (offered []string) {
	for line := range strings.Lines(succeed(t, v.dir, v.binary, append([]string{"__completeNoDesc"}, words...)...)) {
		if !strings.HasPrefix(line, ":") { // the last line is for the shell
			offered = append(offered, strings.TrimSpace(line))
		}
	}
	return offered
}

func (v version) takesValue(t *testing.T, command []string, flag string) bool {
	out := run(t, v.dir, v.binary, slices.Concat(command, []string{"--help", flag})...)
	return strings.Contains(out.stderr, "flag needs an argument")
}

// testDrivers runs today's suite against the released drivers. A new scenario
// may show a fault of theirs, but one that they passed must still pass.
func testDrivers(t *testing.T, released, today version) {
	ports := released.path("conformance/ports")
	succeed(t, released.dir, "mvn", "--batch-mode", "--quiet", "--file", ports+"/java/pom.xml", "package")
	releasedIDs := released.scenarioIDs(t)
	for name, command := range map[string]string{
		"go":     system.Quote(released.binary) + " driver",
		"python": "python3 -B " + system.Quote(ports+"/python/driver.py"),
		"java":   "java -XX:TieredStopAtLevel=1 -jar " + system.Quote(ports+"/java/target/driver.jar"),
	} {
		t.Run(name, func(t *testing.T) {
			ranBefore := released.runnableIDs(t, command)
			port := column(t, today.runSuite(t, "--port", name+"="+command, "--known", ports+"/known", "--tags", "not @slow"))
			for _, sc := range port.Scenarios {
				switch {
				case sc.Status == report.Failed && slices.Contains(releasedIDs, sc.ID):
					t.Errorf("%s now fails: %+v", sc.ID, sc.Failure)
				case sc.Status == report.Skipped && slices.Contains(ranBefore, sc.ID):
					t.Errorf("%s is now skipped: %s", sc.ID, sc.Reason)
				}
			}
			if len(port.Problems) > 0 {
				t.Errorf("its known list is out of date: %q", port.Problems)
			}
		})
	}
}
