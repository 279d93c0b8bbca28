//go:build unix

package main

import (
	"bytes"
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

// The command ends the same way in a second attempt, without waiting.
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
	r.Cmd = exec.CommandContext(t.Context(), "sh", append([]string{"-c", script, "sh", "run", "--features", dir}, flags...)...)
	r.Env = append(os.Environ(), "HELD="+dir, "TMPDIR="+filepath.Join(dir, "tmp"))
	r.Stdout, r.Stderr = &r.output, &r.output
	must(t, r.Start())
	r.alive, err = os.Open(filepath.Join(dir, "alive"))
	must(t, err)
	t.Cleanup(func() { _ = r.alive.Close() })
	return r
}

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

func TestALogShowsProgress(t *testing.T) {
	t.Parallel()
	log := filepath.Join(t.TempDir(), "log")
	must(t, exec.Command("mkfifo", log).Run())
	// The first line on stderr lets the scenario go on.
	script := `{ head -n 1; echo >"$HELD/gate"; cat; } <` + conformance.ShellQuote(log) + ` & exec toolparity "$@" 2>` + conformance.ShellQuote(log)
	r := startHeld(t, script, "--timeout", "1m")
	r.expectPass(t)
	if !strings.HasPrefix(r.output.String(), "go: waiting for the first scenario (") {
		t.Error(&r.output)
	}
}
