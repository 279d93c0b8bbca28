//go:build linux

package launcher

import (
	"io"
	"testing"
)

func TestStopEndsTheGroup(t *testing.T) {
	t.Parallel()
	onEveryBackend(t, func(t *testing.T, s *Supervisor) {
		other := startScript(t, s, stubbornChild+" wait")
		j := startScript(t, s, stubbornChild+" wait")
		other.awaitLine()
		j.awaitLine()

		j.Stop()
		if j.anyAlive() {
			t.Error("the job survived")
		}
		if !other.anyAlive() {
			t.Error("the other job was stopped too")
		}
		if code := <-j.ended; code != -1 {
			t.Errorf("exit code %d", code)
		}
	})
}

func TestStopAllEndsWhatWasLeftBehind(t *testing.T) {
	t.Parallel()
	onEveryBackend(t, func(t *testing.T, s *Supervisor) {
		j := startScript(t, s, `env -i sh -c "`+stubbornChild+`"; exit 3`)
		j.awaitLine()
		if code := <-j.ended; code != 3 {
			t.Fatalf("exit code %d", code)
		}
		if !j.anyAlive() {
			t.Fatal("the child did not outlive its shell")
		}

		stopAll(s)
		if j.anyAlive() {
			t.Error("the child survived")
		}
	})
}

func TestStopFindsEscapees(t *testing.T) {
	// In each script, the sleeper has just one tie to its job.
	scriptsByTie := map[string]string{
		"the marker":           `setsid ` + sleeper + ` >/dev/null 2>&1 &`,
		"stdout":               `env -i setsid ` + sleeper + ` 2>/dev/null &`,
		"stderr":               `env -i setsid ` + sleeper + ` >/dev/null &`,
		"the job's session":    `bash -c "set -m; env -i ` + sleeper + ` >/dev/null 2>&1 &"`,
		"an escapee's session": `setsid sh -c "env -i ` + sleeper + ` & wait" >/dev/null 2>&1 &`,
	}
	onEveryBackend(t, func(t *testing.T, s *Supervisor) {
		skipUnlessEscapeesCanBeFound(t, s)
		for tie, script := range scriptsByTie {
			j := startScriptWith(t, s, script, Command{Stderr: sinkTo(io.Discard)})
			j.awaitLine()
			<-j.Exited()

			j.Stop()
			if j.anyAlive() {
				t.Errorf("a process tied by %s survived", tie)
			}
		}
	})
}

func TestStopLeavesTheHelperOfATermHandlerAlone(t *testing.T) {
	t.Parallel()
	// The helper starts after the stop's first look, and the shell dies of a signal.
	// To the second look, the helper is then like a child that missed the SIGTERM.
	const script = `
		helper() {
			trap 'echo disturbed >&3' TERM
			kill -s KILL $$
			sleep 0.05
			echo cleaned >&3
		}
		trap 'sleep 0.03; helper & wait' TERM
		` + sleeper + ` & wait`
	onEveryBackend(t, func(t *testing.T, s *Supervisor) {
		j := startScriptWith(t, s, script, Command{Grace: giveUpTime})
		j.awaitLine()

		j.Stop()
		if line := j.awaitLine(); line != "cleaned" {
			t.Errorf("the helper said %q", line)
		}
	})
}
