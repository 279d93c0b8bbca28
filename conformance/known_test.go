package conformance_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// withList returns a configuration with a folder for a list, and that list's path.
func withList(t *testing.T, scenarios ...string) (conformance.Config, string) {
	c := conformance.Config{FeaturesDir: features(t, scenarios...), KnownDir: t.TempDir()}
	return c, filepath.Join(c.KnownDir, "p.json")
}

func writing(c conformance.Config) conformance.Config {
	c.WriteKnown = true
	return c
}

func TestAnEntryExcusesOnlyItsOwnFailure(t *testing.T) {
	t.Parallel()
	c, list := withList(t, obeys("a")+"And the folder holds []\n")
	expectGreen(t, acting("echo wrong"), writing(c))
	expectAll(t, read(t, list), `"kind": "mismatch"`, `"step": "the result is \"\""`, "wrong")

	expectGreen(t, acting("echo wrong"), c)
	expectFinding(t, acting("echo worse"), c, "not the known deviation: it is listed with")
	expectFinding(t, acting("touch litter"), c, "listed as failing at another step")
	expectFinding(t, acting("kill -KILL $PPID"), c, "listed as a mismatch, and this is a crash")
	expectFinding(t, acting("true"), c, "but passes")

	// A list does not take on another failure in silence.
	_, text, _ := run(t, acting("echo worse"), writing(c))
	expectAll(t, text, "a now fails in another way; check its reason")
}

func TestPinsHoldNothingThatChangesBetweenRuns(t *testing.T) {
	t.Parallel()
	const command = `echo $PWD {{url}} {{reldir}} after $$ms, pid $$`
	c, list := withList(t, "@id:a\nScenario: s\nWhen I run \""+command+"\"\nThen the result is \"\"\n")
	expectGreen(t, ourDriver(), writing(c))
	expectAll(t, read(t, list), "{{dir}} http://127.0.0.1:{{port}} {{reldir}} after {{duration}}, pid {{pid}}")
	expectGreen(t, ourDriver(), c)
}

func TestALostCapabilityIsAFinding(t *testing.T) {
	t.Parallel()
	c, _ := withList(t, echoes("a"), "@needs:background "+echoes("b"))
	lacking := rewriting(`s/"background",//`)
	expectGreen(t, lacking, c)

	required := c
	for _, name := range []string{"background", "all"} {
		required.Require = []string{name}
		expectGreen(t, ourDriver(), required)
		expectFinding(t, lacking, required, "does not declare the required capability background")
	}
	required.Require = []string{"backgruond"}
	if _, text, err := run(t, ourDriver(), required); err == nil {
		t.Error(text)
	}

	expectFinding(t, rewriting(`s/"confineToBaseDir"/"confinetobasedir"/`), c, "is confineToBaseDir meant?")

	expectGreen(t, ourDriver(), writing(c))
	expectFinding(t, lacking, c, "no longer declares the capability background")
	expectFinding(t, rewriting(`s/"background",/&"ambiguousSignalExit",/`), c, "now claims the allowance ambiguousSignalExit")
}

func TestWritingUpgradesAListAndLosesNothing(t *testing.T) {
	t.Parallel()
	c, link := withList(t, obeys("a"), echoes("mended"))
	target := filepath.Join(t.TempDir(), "shared.json")
	write(t, target, "\ufeff"+`{"format": 1, "deviations": [
		{"id": "a", "reason": "Née wrong."}, {"id": "mended", "reason": "Gone."},
		{"id": "kill", "reason": "Of the embedded suite.", "flaky": true}]}`+"\r\n")
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	narrow := c
	narrow.Run = "^a$"
	_, text, _ := run(t, acting("echo wrong"), narrow)
	expectAll(t, text, "1 known", "excuse any failure: 1")

	expectGreen(t, acting("echo wrong"), writing(c))
	upgraded := read(t, target)
	expectAll(t, upgraded, `"format": 2`, `"capabilities"`, "Née wrong.", `"kind": "mismatch"`, "Of the embedded suite.", `"flaky": true`)
	if strings.Contains(upgraded, "Gone.") {
		t.Errorf("an entry that passes has stayed:\n%s", upgraded)
	}
	if _, err := os.Readlink(link); err != nil {
		t.Error(err)
	}
	expectGreen(t, acting("echo wrong"), writing(c))
	if again := read(t, target); again != upgraded {
		t.Errorf("a second run changed the list:\n%s", again)
	}
}

func TestOneReasonCoversAnOutlineOrARequirement(t *testing.T) {
	t.Parallel()
	const outline = "@id:rows\nScenario Outline: s\nWhen I run \"echo <word>\"\nThen the result is \"\"\nExamples:\n|word|\n|x|\n|y|\n"
	c, list := withList(t, outline, "@req:RUN-1 "+obeys("a"), "@req:RUN-1 "+obeys("b"))
	expectGreen(t, acting("echo wrong"), writing(c))
	drafted := read(t, list)
	expectAll(t, drafted, `"@id:rows": "Not reviewed`, `"@req:RUN-1": "Not reviewed`)
	if strings.Contains(drafted, `"reason":`) {
		t.Errorf("there are more than two reasons to review:\n%s", drafted)
	}
	write(t, list, strings.ReplaceAll(drafted, "Not reviewed", "Reviewed"))
	for _, sc := range expectGreen(t, acting("echo wrong"), writing(c)).Ports[0].Scenarios {
		if sc.Status != report.Known || !strings.HasPrefix(sc.Reason, "Reviewed") {
			t.Errorf("%+v", sc)
		}
	}
}

func TestBadListsAreRefused(t *testing.T) {
	t.Parallel()
	c, list := withList(t, obeys("a"))
	for text, want := range map[string]string{
		`{"format": 3, "deviations": []}`:                                             "upgrade toolparity",
		`{"format": 2, "deviations": [{"id": "a"}]}`:                                  "needs a reason",
		`{"format": 2, "deviations": [{"id": "a", "reason": "r", "kind": "runner"}]}`: `has the kind "runner"`,
		`{"format": 2, "reasons": {"a": "r"}, "deviations": [{"id": "a"}]}`:           "a shared reason belongs to",
		`{"format": 2, "deviations": [`:                                               "p.json",
	} {
		write(t, list, text)
		if _, shown, err := run(t, ourDriver(), writing(c)); err == nil || !strings.Contains(shown, want) || read(t, list) != text {
			t.Errorf("%s: want %q and an untouched list:\n%s", text, want, shown)
		}
	}
}

func TestRepeatFindsAFlake(t *testing.T) {
	t.Parallel()
	c, list := withList(t, obeys("a"), echoes("steady"))
	count := filepath.Join(t.TempDir(), "count")
	everyOtherTime := "export COUNT=" + system.Quote(count) + "; " + acting(`echo >>"$COUNT"; n=$(wc -l <"$COUNT"); [ $((n % 2)) = 0 ] || echo run $n`)
	repeated := c
	repeated.Repeat = 4
	r := expectFinding(t, everyOtherTime, repeated, "it failed in 2 of 4 runs")
	if steady := r.Ports[0].Scenarios[1]; steady.Runs != 4 || steady.Flaky {
		t.Errorf("%+v", steady)
	}

	expectGreen(t, everyOtherTime, writing(repeated))
	expectAll(t, read(t, list), `"flaky": true`)
	for range 2 {
		expectGreen(t, everyOtherTime, c)
	}
	expectFinding(t, acting("kill -KILL $PPID"), c, "this is a crash")
}

func TestAKnownHangIsCutShort(t *testing.T) {
	t.Parallel()
	c, _ := withList(t, obeys("a"))
	c.Timeout = 3 * time.Second
	expectGreen(t, acting("sleep 60"), writing(c))
	c.Timeout = 8 * time.Second
	r := expectGreen(t, acting("sleep 60"), c)
	expectAll(t, r.Ports[0].Scenarios[0].Failure.Message, "within 2s")
}
