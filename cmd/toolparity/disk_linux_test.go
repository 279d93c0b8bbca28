package main

import (
	"os/exec"
	"strings"
	"testing"
)

// The port gives its room back when its write fails, so the disk does not look full afterwards.
func TestADiskTooSmallForAScenarioIsNoVerdict(t *testing.T) {
	t.Parallel()
	onSmallDisk := func(command string) ([]byte, error) {
		script := `mount -t tmpfs -o size=40m none /mnt && ` + command
		return exec.Command("unshare", "--map-root-user", "--mount", "sh", "-c", script).CombinedOutput()
	}
	if out, err := onSmallDisk("true"); err != nil {
		t.Skipf("needs a mount namespace: %v: %s", err, out)
	}
	out, _ := onSmallDisk(`TMPDIR=/mnt toolparity run --run '^edit-largest$'; echo "exit $?"`)
	if !strings.Contains(string(out), "free some space") || !strings.HasSuffix(string(out), "exit 2\n") {
		t.Errorf("want the disk to be blamed, and the exit code 2:\n%s", out)
	}
}
