//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance"
)

// A heldRun is a run of one scenario, whose command waits for the test.
type heldRun struct {
	*exec.Cmd
	output bytes.Buffer
	dir    string

	// alive ends when that command does.
	alive *os.File
}

// The command opens the pipe "alive", and waits for a line on the pipe "gate". In
// a second attempt it finds the file "done", and ends at once.
const heldFeature = `@core
Feature: a
  @id:held
  Scenario: a
    When I run "[ -e $HELD/done ] || { touch $HELD/done; exec 3>$HELD/alive; read _ <$HELD/gate; }"
    Then the result is ""
`

// startHeld returns once the scenario's command runs. The script starts the
// runner, whose arguments are "$@".
func startHeld(t *testing.T, script string, flags ...string) *heldRun {
	t.Helper()
	// The folder of a test has too long a name to be used for scenarios.
	dir, err := os.MkdirTemp("/tmp", "held")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	must(t, os.WriteFile(filepath.Join(dir, "a.feature"), []byte(heldFeature), 0o666))
	must(t, os.Mkdir(filepath.Join(dir, "tmp"), 0o777))
	must(t, exec.Command("mkfifo", filepath.Join(dir, "alive"), filepath.Join(dir, "gate")).Run())

	r := &heldRun{dir: dir}
	args := append([]string{"-c", script, "sh", "run", "--features", dir}, flags...)
	r.Cmd = exec.CommandContext(t.Context(), "sh", args...)
	r.Env = append(os.Environ(), "HELD="+dir, "TMPDIR="+filepath.Join(dir, "tmp"))
	r.Stdout = &r.output
	r.Stderr = &r.output
	must(t, r.Start())
	r.alive, err = os.Open(filepath.Join(dir, "alive")) // blocks until the command opens it
	must(t, err)
	t.Cleanup(func() { _ = r.alive.Close() })
	return r
}

// release lets the command end.
func (r *heldRun) release(t *testing.T) {
	must(t, os.WriteFile(filepath.Join(r.dir, "gate"), []byte("\n"), 0o666))
}

func (r *heldRun) expectPass(t *testing.T) {
	t.Helper()
	if err := r.Wait(); err != nil || !strings.Contains(r.output.String(), "1 passed, 0 failed") {
		t.Errorf("%v\n%s", err, &r.output)
	}
}

func TestASuspendedRunnerBlamesNoPort(t *testing.T) {
	t.Parallel()
	const timeout = 3 * time.Second
	r := startHeld(t, `exec toolparity "$@"`, "--timeout", timeout.String())
	must(t, r.Process.Signal(syscall.SIGSTOP))
	time.Sleep(timeout) // the pause is what is tested
	must(t, r.Process.Signal(syscall.SIGCONT))
	r.expectPass(t)
}

func TestARunUnderNohupOutlivesItsTerminal(t *testing.T) {
	t.Parallel()
	r := startHeld(t, `exec nohup toolparity "$@"`)
	must(t, r.Process.Signal(syscall.SIGHUP))
	r.release(t)
	r.expectPass(t)
}

func TestInterruptedRunLeavesNothing(t *testing.T) {
	command := newStubbornCommand(t)
	featuresDir := t.TempDir()
	feature := fmt.Sprintf(`Feature: a
		@id:a @core
		Scenario: a
		When I run %q
		Then the result is ""`, command.line())
	must(t, os.WriteFile(filepath.Join(featuresDir, "a.feature"), []byte(feature), 0o666))
	tempDir := t.TempDir()
	run := exec.Command("toolparity", "run", "--features", featuresDir)
	run.Env = append(os.Environ(), "TMPDIR="+tempDir)
	must(t, run.Start())
	command.waitUntilStarted(t)

	must(t, run.Process.Signal(os.Interrupt))
	_ = run.Wait()
	if run.ProcessState.ExitCode() != exitCannotRun {
		t.Errorf("%v, want %d", run.ProcessState, exitCannotRun)
	}
	if left, _ := os.ReadDir(tempDir); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
	command.waitUntilGone(t)
}

func TestALogShowsProgress(t *testing.T) {
	t.Parallel()
	log := filepath.Join(t.TempDir(), "log")
	must(t, exec.Command("mkfifo", log).Run())
	// The first line on stderr lets the scenario go on.
	script := `log=` + conformance.ShellQuote(log) + `
		{ head -n 1; echo >"$HELD/gate"; cat; } <"$log" &
		exec toolparity "$@" 2>"$log"`
	r := startHeld(t, script, "--timeout", "1m")
	r.expectPass(t)
	if !strings.HasPrefix(r.output.String(), "go: waiting for the first scenario (") {
		t.Errorf("want progress first:\n%s", &r.output)
	}
}
