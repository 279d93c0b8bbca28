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
	before := filepath.Join(t.TempDir(), "before")
	after := filepath.Join(t.TempDir(), "after")
	succeed(t, released.dir, apidiff, "-m", "-w", before, module)
	succeed(t, today.dir, apidiff, "-m", "-w", after, module)
	// apidiff exits with 0 whatever it finds.
	breaks := succeed(t, today.dir, apidiff, "-m", "-incompatible", before, after)
	if breaks != "" {
		t.Errorf("incompatible changes:\n%s", breaks)
	}
}

// testCommandLine walks what shell completion offers: commands, their first
// arguments, their flags, and the choices of each flag.
func testCommandLine(t *testing.T, released, today version) {
	compareCommand(t, released, today, nil)
	if !slices.Contains(released.completions(t, "run", "-"), "--port") {
		t.Error("completion offers no flags, so nothing was compared")
	}
}

// compareCommand compares the flags of a command, and then each word that may follow it.
func compareCommand(t *testing.T, released, today version, command []string) {
	followedBy := func(words ...string) []string { return slices.Concat(command, words) }

	for _, flag := range expectStillOffered(t, released, today, followedBy("-")) {
		takesValue := released.takesValue(t, command, flag)
		if takesValue != today.takesValue(t, command, flag) {
			t.Errorf("%q has changed whether %s takes a value", strings.Join(command, " "), flag)
		}
		if takesValue {
			expectStillOffered(t, released, today, followedBy(flag, ""))
		}
	}
	for _, word := range expectStillOffered(t, released, today, followedBy("")) {
		if word != "help" { // which offers every command again
			compareCommand(t, released, today, followedBy(word))
		}
	}
}

// expectStillOffered returns the release's completions, and checks that today has them all.
func expectStillOffered(t *testing.T, released, today version, words []string) []string {
	offered := released.completions(t, words...)
	for _, lost := range without(offered, today.completions(t, words...)) {
		t.Errorf("%q has lost %s", strings.Join(words, " "), lost)
	}
	return offered
}

// completions returns what a shell would offer for the last of the words.
func (v version) completions(t *testing.T, words ...string) []string {
	args := append([]string{"__completeNoDesc"}, words...)
	var offered []string
	for line := range strings.Lines(succeed(t, v.dir, v.binary, args...)) {
		if !strings.HasPrefix(line, ":") { // the last line is for the shell
			offered = append(offered, strings.TrimSpace(line))
		}
	}
	return offered
}

// takesValue gives a flag no value, and sees whether the binary complains. --help
// keeps the command from running if it does not.
func (v version) takesValue(t *testing.T, command []string, flag string) bool {
	args := slices.Concat(command, []string{"--help", flag})
	out := run(t, v.dir, v.binary, args...)
	return strings.Contains(out.stderr, "flag needs an argument")
}

// testDrivers runs today's suite against the released drivers. A new scenario
// may show a fault of theirs, but one that they passed must still pass.
func testDrivers(t *testing.T, released, today version) {
	ports := released.path("conformance/ports")
	succeed(t, released.dir, "mvn", "--batch-mode", "--quiet", "--file", ports+"/java/pom.xml", "package")
	releasedIDs := released.scenarioIDs(t)
	commandByName := map[string]string{
		"go":     system.Quote(released.binary) + " driver",
		"python": "python3 -B " + system.Quote(ports+"/python/driver.py"),
		"java":   "java -XX:TieredStopAtLevel=1 -jar " + system.Quote(ports+"/java/target/driver.jar"),
	}
	for name, command := range commandByName {
		t.Run(name, func(t *testing.T) {
			ranBefore := released.runnableIDs(t, command)
			results := today.runSuite(t, "--port", name+"="+command, "--known", ports+"/known", "--tags", "not @slow")
			port := column(t, results)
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
