//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The action's script runs here as on GitHub, with a build script that only links this binary.
func TestTheActionNeverShowsAStaleReport(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	script, err := os.ReadFile("../../.github/actions/toolparity.sh")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "toolparity.sh"), script, 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "build.sh"), []byte(`ln -sf "$(command -v toolparity)" "$RUNNER_TEMP/toolparity"`), 0o666))

	for _, c := range []struct {
		flags, summary string
		exitCode       int
	}{
		{"--run ^run/line$", "## toolparity: no findings", 0},
		{"--no-such-flag", "## toolparity: could not run", exitCannotRun},
		{"--run ^run/line$ --require ambiguousSignalExit", "## toolparity: failed", exitFindings},
	} {
		summary := filepath.Join(t.TempDir(), "summary.md")
		cmd := exec.Command("sh", append([]string{"toolparity.sh", "reports", "run"}, strings.Fields(c.flags)...)...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "RUNNER_TEMP="+dir, "GITHUB_STEP_SUMMARY="+summary)
		log, _ := cmd.CombinedOutput()
		shown, _ := os.ReadFile(summary)
		if cmd.ProcessState.ExitCode() != c.exitCode || !strings.HasPrefix(string(shown), c.summary) {
			t.Errorf("%s: %s\n%s\n%s", c.flags, cmd.ProcessState, shown, log)
		}
	}
}
