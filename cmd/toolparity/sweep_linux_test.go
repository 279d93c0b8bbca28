//go:build !portable

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestTheNextRunSweepsUpAfterAKilledOne(t *testing.T) {
	t.Parallel()
	// This driver does not notice that its runner is gone, so its command lives on.
	r := startHeld(t, `exec toolparity "$@"`, "--port", "p={ cat; sleep 600; } | toolparity driver")
	runAgain := func() {
		cmd := exec.Command("toolparity", "run", "--features", r.dir)
		cmd.Env = r.Env
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}

	runAgain()
	must(t, r.alive.SetReadDeadline(time.Now().Add(100*time.Millisecond)))
	if _, err := r.alive.Read(make([]byte, 1)); !os.IsTimeout(err) {
		t.Fatalf("the command of a living run was ended: %v", err)
	}

	must(t, r.Process.Kill())
	_ = r.Wait()
	runAgain()
	must(t, r.alive.SetReadDeadline(time.Now().Add(time.Minute)))
	if _, err := io.ReadAll(r.alive); err != nil {
		t.Errorf("the command lives on: %v", err)
	}
	if left, _ := os.ReadDir(filepath.Join(r.dir, "tmp")); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
