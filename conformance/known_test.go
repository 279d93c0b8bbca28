package conformance_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/report"
)

// withList returns a configuration with a folder for a list, and that list's path.
func withList(t *testing.T, scenarios ...string) (conformance.Config, string) {
	c := configFor(t, scenarios...)
	c.KnownDir = t.TempDir()
	return c, filepath.Join(c.KnownDir, "p.json")
}

func withWriteKnown(c conformance.Config) conformance.Config {
	c.WriteKnown = true
	return c
}

func TestAnEntryExcusesOnlyItsOwnFailure(t *testing.T) {
	t.Parallel()
	c, list := withList(t, actionScenario("a")+"And the folder holds []\n")
	expectGreen(t, driverWithAction("echo wrong"), withWriteKnown(c))
	expectAll(t, read(t, list), `"kind": "mismatch"`, `"step": "the result is \"\""`, "wrong")

	expectGreen(t, driverWithAction("echo wrong"), c)
	expectFinding(t, driverWithAction("echo worse"), c, "not the known deviation: it is listed with")
	expectFinding(t, driverWithAction("touch litter"), c, "listed as failing at another step")
	expectFinding(t, driverWithAction(killDriver), c, "listed as a mismatch, and this is a crash")
	expectFinding(t, driverWithAction("true"), c, "but passes")

	// A list does not take on another failure in silence.
	_, text, _ := run(t, driverWithAction("echo worse"), withWriteKnown(c))
	expectAll(t, text, "a now fails in another way; check its reason")
}

func TestPinsHoldNothingThatChangesBetweenRuns(t *testing.T) {
	t.Parallel()
	c, list := withList(t, `@id:a
		Scenario: s
		When I run "echo $PWD {{url}} {{reldir}} after $$ms, pid $$"
		Then the result is ""`)
	expectGreen(t, ourDriver(), withWriteKnown(c))
	expectAll(t, read(t, list), "{{dir}} http://127.0.0.1:{{port}} {{reldir}} after {{duration}}, pid {{pid}}")
	expectGreen(t, ourDriver(), c)
}

func TestALostCapabilityIsAFinding(t *testing.T) {
	t.Parallel()
	c, _ := withList(t, echoScenario("a"), "@needs:background "+echoScenario("b"))
	lacking := editedDriver(`s/"background",//`)
	expectGreen(t, lacking, c)

	// A flag can require it.
	required := c
	for _, name := range []string{"background", "all"} {
		required.Require = []string{name}
		expectGreen(t, ourDriver(), required)
		expectFinding(t, lacking, required, "does not declare the required capability background")
	}
	required.Require = []string{"backgruond"}
	expectError(t, ourDriver(), required, "the spec has no capability")

	// A misspelt one is a finding by itself.
	expectFinding(t, editedDriver(`s/"confineToBaseDir"/"confinetobasedir"/`), c, "is confineToBaseDir meant?")

	// The list records it.
	expectGreen(t, ourDriver(), withWriteKnown(c))
	expectFinding(t, lacking, c, "no longer declares the capability background")
	claiming := editedDriver(`s/"background",/&"ambiguousSignalExit",/`)
	expectFinding(t, claiming, c, "now claims the allowance ambiguousSignalExit")
}

func TestWritingUpgradesAListAndLosesNothing(t *testing.T) {
	t.Parallel()
	c, link := withList(t, actionScenario("a"), echoScenario("mended"))
	target := filepath.Join(t.TempDir(), "shared.json")
	write(t, target, "\ufeff"+`{"format": 1, "deviations": [
		{"id": "a", "reason": "Née wrong."},
		{"id": "mended", "reason": "Gone."},
		{"id": "kill", "reason": "Of the embedded suite.", "flaky": true}
	]}`+"\r\n")
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}

	// As it is, the old list excuses its entry.
	narrow := c
	narrow.Run = "^a$"
	_, text, _ := run(t, driverWithAction("echo wrong"), narrow)
	expectAll(t, text, "1 known", "excuse any failure: 1")

	expectGreen(t, driverWithAction("echo wrong"), withWriteKnown(c))
	upgraded := read(t, target)
	expectAll(t, upgraded, `"format": 2`, `"capabilities"`, `"kind": "mismatch"`)
	expectAll(t, upgraded, "Née wrong.", "Of the embedded suite.", `"flaky": true`)
	expectNone(t, upgraded, "Gone.") // its scenario passes
	if _, err := os.Readlink(link); err != nil {
		t.Errorf("the link was replaced: %v", err)
	}

	expectGreen(t, driverWithAction("echo wrong"), withWriteKnown(c))
	if again := read(t, target); again != upgraded {
		t.Errorf("a second run changed the list:\n%s", again)
	}
}

func TestOneReasonCoversAnOutlineOrARequirement(t *testing.T) {
	t.Parallel()
	const outline = `@id:rows
		Scenario Outline: s
		When I run "echo <word>"
		Then the result is ""
		Examples:
		| word |
		| x    |
		| y    |
	`
	c, list := withList(t, outline, "@req:RUN-1 "+actionScenario("a"), "@req:RUN-1 "+actionScenario("b"))
	expectGreen(t, driverWithAction("echo wrong"), withWriteKnown(c))
	drafted := read(t, list)
	expectAll(t, drafted, `"@id:rows": "Not reviewed`, `"@req:RUN-1": "Not reviewed`)
	expectNone(t, drafted, `"reason":`) // no entry needs one of its own

	write(t, list, strings.ReplaceAll(drafted, "Not reviewed", "Reviewed"))
	r := expectGreen(t, driverWithAction("echo wrong"), withWriteKnown(c))
	for _, sc := range r.Ports[0].Scenarios {
		if sc.Status != report.Known || !strings.HasPrefix(sc.Reason, "Reviewed") {
			t.Errorf("want a known deviation with the reviewed reason: %+v", sc)
		}
	}
}

func TestBadListsAreRefused(t *testing.T) {
	t.Parallel()
	c, list := withList(t, actionScenario("a"))
	errorByList := map[string]string{
		`{"format": 3, "deviations": []}`:                                             "upgrade toolparity",
		`{"format": 2, "deviations": [{"id": "a"}]}`:                                  "needs a reason",
		`{"format": 2, "deviations": [{"id": "a", "reason": "r", "kind": "runner"}]}`: `has the kind "runner"`,
		`{"format": 2, "reasons": {"a": "r"}, "deviations": [{"id": "a"}]}`:           "a shared reason belongs to",
		`{"format": 2, "deviations": [`:                                               "p.json",
	}
	for text, want := range errorByList {
		write(t, list, text)
		expectError(t, ourDriver(), withWriteKnown(c), want)
		if after := read(t, list); after != text {
			t.Errorf("%s was rewritten:\n%s", text, after)
		}
	}
}

func TestRepeatFindsAFlake(t *testing.T) {
	t.Parallel()
	c, list := withList(t, actionScenario("a"), echoScenario("steady"))
	count := filepath.Join(t.TempDir(), "count")
	failsEveryOtherTime := "export COUNT=" + conformance.ShellQuote(count) + "; " + driverWithAction(`
		echo >>"$COUNT"
		n=$(wc -l <"$COUNT")
		[ $((n % 2)) = 0 ] || echo run $n`)

	repeated := c
	repeated.Repeat = 4
	r := expectFinding(t, failsEveryOtherTime, repeated, "it failed in 2 of 4 runs")
	if steady := r.Ports[0].Scenarios[1]; steady.Runs != 4 || steady.Flaky {
		t.Errorf("want 4 steady runs: %+v", steady)
	}

	expectGreen(t, failsEveryOtherTime, withWriteKnown(repeated))
	expectAll(t, read(t, list), `"flaky": true`)
	for range 2 { // one run that fails, and one that passes
		expectGreen(t, failsEveryOtherTime, c)
	}
	expectFinding(t, driverWithAction(killDriver), c, "this is a crash")
}

func TestAKnownHangIsCutShort(t *testing.T) {
	t.Parallel()
	c, _ := withList(t, actionScenario("a"))
	c.Timeout = 3 * time.Second
	expectGreen(t, driverWithAction("sleep 60"), withWriteKnown(c))
	c.Timeout = 8 * time.Second
	r := expectGreen(t, driverWithAction("sleep 60"), c)
	expectAll(t, r.Ports[0].Scenarios[0].Failure.Message, "within 2s") // a quarter of the timeout
}
