package wrongport_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/toolparity/toolparity/conformance/mutate"
)

const feature = `Feature: Jobs
  @id:read-once @core @req:JOB-2 @needs:background
  Scenario: A second read brings nothing
    Given the options {"background": true}
    When I start "printf once"
    And I read "bg1" to its end
    Then the result is "once\n[status: exited with code 0]"
`

// This test binary is like a user's: it has no TestMain, and only calls the public
// API. It is the reason for the init function of this package, so add no TestMain.
func TestACallerOfMutateIsTheWrongPortsWithoutKnowing(t *testing.T) {
	// If the port does not take over, this binary starts its tests again.
	const guard = "TOOLPARITY_TEST_IS_RUNNING"
	if os.Getenv(guard) != "" {
		t.Fatal("started as a port, and ran the tests")
	}
	t.Setenv(guard, "1")

	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.feature"), []byte(feature), 0o666); err != nil {
		t.Fatal(err)
	}
	verdicts, err := mutate.Run(t.Context(), mutate.Config{FeaturesDir: dir, Run: "^repeats output$"})
	if err != nil {
		t.Fatal(err)
	}
	want := []mutate.Verdict{{Port: "repeats output", CaughtBy: "read-once"}}
	if !slices.Equal(verdicts, want) {
		t.Errorf("got %+v", verdicts)
	}
}
