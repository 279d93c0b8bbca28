package probe_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/toolparity/toolparity/conformance"
)

// onlyGreets is a driver that answers hello, and needs to do no more here.
const onlyGreets = `read -r _
echo '{"jsonrpc":"2.0","id":1,"result":{"protocol":1,"name":"sh","version":"0","capabilities":[]}}'
while read -r _; do :; done`

const feature = `Feature: Probes
  @id:probe @core
  Scenario: The runner's own binary is the probe
    Given a bystander "p"
    Then the probe "p" is alive
    When the probe "p" exits with 0
    Then the probe "p" is gone
`

// This test binary is like a user's: it has no TestMain, and only calls the public
// API. It is the reason for the init function of this package, so add no TestMain.
func TestACallerOfRunIsAProbeWithoutKnowing(t *testing.T) {
	// If the probe does not take over, this binary starts its tests again.
	const guard = "TOOLPARITY_TEST_IS_RUNNING"
	if os.Getenv(guard) != "" {
		t.Fatal("started as a probe, and ran the tests")
	}
	t.Setenv(guard, "1")

	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.feature"), []byte(feature), 0o666); err != nil {
		t.Fatal(err)
	}
	r, err := conformance.Run(t.Context(), conformance.Config{
		FeaturesDir: dir,
		Ports:       []conformance.Port{{Name: "sh", Command: onlyGreets}},
	})
	if err != nil {
		t.Fatal(err)
	}
	if !r.OK() {
		t.Errorf("%+v", r.Ports[0].Scenarios[0].Failure)
	}
}
