package conformance_test

import (
	"cmp"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/report"
)

func TestFaultyDriversNeverPass(t *testing.T) {
	// It passes one request on, and the next only after the reply.
	serial := `d=$(mktemp -d); mkfifo $d/i $d/o; ` + ourDriver() + ` <$d/i >$d/o & exec 3>$d/i 4<$d/o; rm -r $d
		while read -r line; do printf '%s\n' "$line" >&3; read -r line <&4; printf '%s\n' "$line"; done`
	waitedOut := map[string]time.Duration{"silent": time.Second, "hangs": time.Second, "unflushed": 2 * time.Second, "serial": 3 * time.Second}
	for name, c := range map[string]struct {
		command, want string
		kind          report.FailureKind
		starts        bool
	}{
		"missing":        {"no-such-driver", "not found", report.Crash, false},
		"silent":         {"cat >/dev/null", "no reply within", report.Hang, false},
		"logging":        {"echo starting up; cat", `not JSON (stdout is for the protocol; log to stderr): "starting up"`, report.Breach, false},
		"echoing":        {"cat", "no JSON-RPC reply", report.Breach, false},
		"capital keys":   {rewriting(`s/"jsonrpc"/"JsonRpc"/; s/"id"/"Id"/; s/"result"/"Result"/`), "no JSON-RPC reply", report.Breach, false},
		"endless":        {"yes | tr -d '\\n'", "a line is too long", report.Breach, false},
		"unflushed":      {"reply=$(" + ourDriver() + `); echo "$reply"`, "flush stdout", report.Breach, false},
		"other protocol": {rewriting(`s/"protocol":1/"protocol":2/`), "does not fit protocol 1", report.Breach, false},
		"serial":         {serial, "one at a time", report.Breach, false},
		"dies":           {hello("") + "read -r _; echo out of luck >&2; exit 7", "exit status 7", report.Crash, true},
		"leaves a child": {hello("") + "read -r _; sleep 60 & exit 7", "exit status 7", report.Crash, true},
		"hangs":          {hello("") + "cat >/dev/null", "no reply within", report.Hang, true},
		"rubbish":        {hello("") + "read -r _; echo '<html>'; cat", "not JSON", report.Breach, true},
		"invalid UTF-8":  {rewriting(`s/hi\\n/\\ud800/`), "not valid UTF-8", report.Breach, true},
		"wrong id":       {rewriting(`/exitCode/s/"id":[0-9]*/"id":99/`), "not waiting for a reply", report.Breach, true},
		"no isError":     {rewriting(`s/"isError":false,//`), "missing properties: 'isError'", report.Breach, true},
		"bad metadata":   {rewriting(`s/"exitCode":0/"exitCode":"0"/`), "breaks the spec: metadata/exitCode", report.Breach, true},
		"wrong output":   {rewriting(`s/hi\\n/ho\\n/`), `"ho\n"`, report.Mismatch, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			known := t.TempDir()
			if !c.starts { // which no list may excuse
				write(t, filepath.Join(known, "p.json"), `{"format": 1, "deviations": [{"id": "a", "reason": "r"}]}`)
			}
			r, text, err := run(t, c.command, conformance.Config{
				FeaturesDir: features(t, echoes("a")), KnownDir: known, Timeout: cmp.Or(waitedOut[name], 20*time.Second),
			})
			if r.OK() || r.Ports[0].Failed != 1 || (err == nil) != c.starts || !strings.Contains(text, c.want) {
				t.Fatalf("want %q in:\n%s", c.want, text)
			}
			if kind := r.Ports[0].Scenarios[0].Failure.Kind; kind != c.kind {
				t.Errorf("it is a %s, want a %s", kind, c.kind)
			}
		})
	}
}

// Request ids depend on which scenarios a driver has served before.
func TestWhatIsSeenOfABadLineHoldsNoRequestID(t *testing.T) {
	for name, rest := range map[string]string{"too long": `yes | tr -d '\n'`, "not JSON": "echo; cat"} {
		t.Run(name, func(t *testing.T) {
			command := hello("") + `read -r _; printf '{"id":273,'; ` + rest
			r := expectFinding(t, command, conformance.Config{FeaturesDir: features(t, echoes("a"))}, ":273")
			if seen := r.Ports[0].Scenarios[0].Failure.Seen; !strings.Contains(seen, name) || strings.Contains(seen, "273") {
				t.Errorf("seen: %s", seen)
			}
		})
	}
}

func TestAnIDMayBeSpeltAsAFloat(t *testing.T) {
	expectGreen(t, rewriting(`s/"id":\([0-9]*\)/"id":\1.0/`), conformance.Config{FeaturesDir: features(t, echoes("a"))})
}

func TestAFaultAfterCloseBelongsToItsScenario(t *testing.T) {
	for name, extra := range map[string]string{"a second reply": `printf '%s\n' "$line"`, "a stray line": "echo bye"} {
		t.Run(name, func(t *testing.T) {
			// The reply after the one that says "guilty" is that to close.
			command := ourDriver() + ` | while read -r line; do printf '%s\n' "$line"; [ -z "$closing" ] || ` + extra + `
				closing=; case $line in *guilty*) closing=yes; esac; done`
			dir := features(t, strings.ReplaceAll(echoes("a"), "hi", "guilty"), echoes("b"))
			r := expectFinding(t, command, conformance.Config{FeaturesDir: dir, Jobs: 1}, "FAIL p a")
			if first, second := r.Ports[0].Scenarios[0], r.Ports[0].Scenarios[1]; first.Failure.Kind != report.Breach || second.Status != report.Passed {
				t.Errorf("%+v, %+v", first.Failure, second)
			}
		})
	}
}

func TestADeadDriverIsStartedAfresh(t *testing.T) {
	dir := features(t, obeys("a"), echoes("b"))
	r := expectFinding(t, acting("kill -KILL $PPID"), conformance.Config{FeaturesDir: dir, Jobs: 1}, "kind:     crash")
	if r.Ports[0].Totals != (report.Totals{Passed: 1, Failed: 1}) {
		t.Errorf("%+v", r)
	}
}

func TestAHangingToolIsNotBlamedOnTheDriver(t *testing.T) {
	t.Parallel()
	config := conformance.Config{FeaturesDir: features(t, obeys("a")), Timeout: 3 * time.Second}
	expectFinding(t, acting("sleep 60"), config, "the call of bash: no reply within 3s; the driver still answers")
}

func TestTheTranscriptHasTheCancellation(t *testing.T) {
	const scenario = `@id:a
		Scenario: s
		When I begin to call bash with {"command": "sleep 60"}
		And I cancel the call
		And the call returns
		Then the result is "wrong"`
	expectFinding(t, ourDriver(), conformance.Config{FeaturesDir: features(t, scenario)}, "→ cancel")
}

func TestSkipsAloneAreNoPass(t *testing.T) {
	r, text, err := run(t, hello("")+"cat", conformance.Config{FeaturesDir: features(t, "@needs:bash "+echoes("a"))})
	if r.OK() || err == nil || r.Ports[0].Skipped != 1 || !strings.Contains(text, "nothing ran") {
		t.Error(text)
	}
}

func TestAFailedStartShowsItsLogAsText(t *testing.T) {
	_, text, _ := run(t, `printf '\033]0;title\007' >&2; exit 1`, conformance.Config{FeaturesDir: features(t, echoes("a"))})
	if strings.ContainsAny(text, "\x1b\x07") || !strings.Contains(text, "]0;title") {
		t.Errorf("%q", text)
	}
}
