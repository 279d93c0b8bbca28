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
	const build = `ln -sf "$(command -v toolparity)" "$RUNNER_TEMP/toolparity"`
	must(t, os.WriteFile(filepath.Join(dir, "build.sh"), []byte(build), 0o666))

	// These share one folder of reports, so each finds the report of the one before.
	runs := []struct {
		flags    string
		heading  string
		exitCode int
	}{
		{flags: "--run ^run/line$", heading: "no findings", exitCode: 0},
		{flags: "--no-such-flag", heading: "could not run", exitCode: exitCannotRun},
		{flags: "--run ^run/line$ --require ambiguousSignalExit", heading: "failed", exitCode: exitFindings},
	}
	for _, run := range runs {
		summaryFile := filepath.Join(t.TempDir(), "summary.md")
		args := append([]string{"toolparity.sh", "reports", "run"}, strings.Fields(run.flags)...)
		cmd := exec.Command("sh", args...)
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "RUNNER_TEMP="+dir, "GITHUB_STEP_SUMMARY="+summaryFile)
		log, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != run.exitCode {
			t.Errorf("%s: %s, want %d:\n%s", run.flags, cmd.ProcessState, run.exitCode, log)
		}
		summary, _ := os.ReadFile(summaryFile)
		if !strings.HasPrefix(string(summary), "## toolparity: "+run.heading) {
			t.Errorf("%s: want the heading %q:\n%s", run.flags, run.heading, summary)
		}
	}
}
