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

// A faultyDriver is a driver with one fault, and what a run must say of it.
type faultyDriver struct {
	command  string
	wantText string
	wantKind report.FailureKind

	// timeout is set for a fault that shows only when a wait has run out.
	timeout time.Duration
}

func (d faultyDriver) config(t *testing.T) conformance.Config {
	c := configFor(t, echoScenario("a"))
	c.KnownDir = t.TempDir()
	c.Timeout = cmp.Or(d.timeout, 20*time.Second)
	return c
}

func (d faultyDriver) expectItsFailure(t *testing.T, r conformance.Report) {
	t.Helper()
	port := r.Ports[0]
	if port.Failed != 1 {
		t.Fatalf("want one failed scenario: %+v", port.Totals)
	}
	if kind := port.Scenarios[0].Failure.Kind; kind != d.wantKind {
		t.Errorf("it is a %s, want a %s", kind, d.wantKind)
	}
}

// serialDriver passes one request on to our driver, and the next only after the reply.
func serialDriver() string {
	return `d=$(mktemp -d)
		mkfifo $d/in $d/out
		` + ourDriver() + ` <$d/in >$d/out &
		exec 3>$d/in 4<$d/out
		rm -r $d
		while read -r request; do
			printf '%s\n' "$request" >&3
			read -r reply <&4
			printf '%s\n' "$reply"
		done`
}

func TestFaultyDriversThatCannotStartAreNeverExcused(t *testing.T) {
	drivers := map[string]faultyDriver{
		"missing": {
			command:  "/no/such/driver",
			wantText: "not found",
			wantKind: report.Crash,
		},
		"silent": {
			command:  "cat >/dev/null",
			wantText: "no reply within",
			wantKind: report.Hang,
			timeout:  time.Second,
		},
		"logging": {
			command:  "echo starting up; cat",
			wantText: `not JSON (stdout is for the protocol; log to stderr): "starting up"`,
			wantKind: report.Breach,
		},
		"echoing": {
			command:  "cat",
			wantText: "no JSON-RPC reply",
			wantKind: report.Breach,
		},
		"capital keys": {
			command:  editedDriver(`s/"jsonrpc"/"JsonRpc"/; s/"id"/"Id"/; s/"result"/"Result"/`),
			wantText: "no JSON-RPC reply",
			wantKind: report.Breach,
		},
		"endless": {
			command:  `yes | tr -d '\n'`,
			wantText: "a line is too long",
			wantKind: report.Breach,
		},
		"unflushed": {
			command:  "reply=$(" + ourDriver() + `); echo "$reply"`,
			wantText: "flush stdout",
			wantKind: report.Breach,
			timeout:  2 * time.Second,
		},
		"other protocol": {
			command:  editedDriver(`s/"protocol":1/"protocol":2/`),
			wantText: "does not fit protocol 1",
			wantKind: report.Breach,
		},
		"serial": {
			command:  serialDriver(),
			wantText: "one at a time",
			wantKind: report.Breach,
			timeout:  3 * time.Second,
		},
	}
	const excusesAnyFailure = `{"format": 1, "deviations": [{"id": "a", "reason": "r"}]}`
	for name, d := range drivers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := d.config(t)
			write(t, filepath.Join(c.KnownDir, "p.json"), excusesAnyFailure)
			r := expectError(t, d.command, c, d.wantText)
			d.expectItsFailure(t, r)
		})
	}
}

func TestFaultyDriversNeverPass(t *testing.T) {
	drivers := map[string]faultyDriver{
		"dies": {
			command:  answerHello + "read -r _; echo out of luck >&2; exit 7",
			wantText: "exit status 7",
			wantKind: report.Crash,
		},
		"leaves a child": {
			command:  answerHello + "read -r _; sleep 60 & exit 7",
			wantText: "exit status 7",
			wantKind: report.Crash,
		},
		"hangs": {
			command:  answerHello + "cat >/dev/null",
			wantText: "no reply within",
			wantKind: report.Hang,
			timeout:  time.Second,
		},
		"rubbish": {
			command:  answerHello + "read -r _; echo '<html>'; cat",
			wantText: "not JSON",
			wantKind: report.Breach,
		},
		"invalid UTF-8": {
			command:  editedDriver(`s/hi\\n/\\ud800/`),
			wantText: "not valid UTF-8",
			wantKind: report.Breach,
		},
		"wrong id": {
			command:  editedDriver(`/exitCode/s/"id":[0-9]*/"id":99/`),
			wantText: "not waiting for a reply",
			wantKind: report.Breach,
		},
		"no isError": {
			command:  editedDriver(`s/"isError":false,//`),
			wantText: "missing properties: 'isError'",
			wantKind: report.Breach,
		},
		"bad metadata": {
			command:  editedDriver(`s/"exitCode":0/"exitCode":"0"/`),
			wantText: "breaks the spec: metadata/exitCode",
			wantKind: report.Breach,
		},
		"wrong output": {
			command:  editedDriver(`s/hi\\n/ho\\n/`),
			wantText: `"ho\n"`,
			wantKind: report.Mismatch,
		},
	}
	for name, d := range drivers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := expectFinding(t, d.command, d.config(t), d.wantText)
			d.expectItsFailure(t, r)
		})
	}
}

// Request ids depend on which scenarios a driver has served before, so a known
// deviation must not record one.
func TestWhatIsSeenOfABadLineHoldsNoRequestID(t *testing.T) {
	restOfLineByFault := map[string]string{
		"too long": `yes | tr -d '\n'`,
		"not JSON": "echo; cat",
	}
	for fault, restOfLine := range restOfLineByFault {
		t.Run(fault, func(t *testing.T) {
			command := answerHello + `read -r _; printf '{"id":273,'; ` + restOfLine
			r := expectFinding(t, command, configFor(t, echoScenario("a")), ":273")
			seen := r.Ports[0].Scenarios[0].Failure.Seen
			expectAll(t, seen, fault)
			expectNone(t, seen, "273")
		})
	}
}

func TestAnIDMayBeSpeltAsAFloat(t *testing.T) {
	command := editedDriver(`s/"id":\([0-9]*\)/"id":\1.0/`)
	expectGreen(t, command, configFor(t, echoScenario("a")))
}

func TestAFaultAfterCloseBelongsToItsScenario(t *testing.T) {
	faults := map[string]string{
		"a second reply": `printf '%s\n' "$line"`,
		"a stray line":   "echo bye",
	}
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			// The reply after the one that says "guilty" is that to close.
			command := ourDriver() + ` | while read -r line; do
				printf '%s\n' "$line"
				if [ -n "$closing" ]; then ` + fault + `; fi
				closing=
				case $line in *guilty*) closing=yes; esac
			done`
			guilty := strings.ReplaceAll(echoScenario("a"), "hi", "guilty")
			c := configFor(t, guilty, echoScenario("b"))
			c.Jobs = 1

			results := expectFinding(t, command, c, "FAIL p a").Ports[0].Scenarios
			if failure := results[0].Failure; failure.Kind != report.Breach {
				t.Errorf("want a breach: %+v", failure)
			}
			if results[1].Status != report.Passed {
				t.Errorf("the next scenario was blamed too: %+v", results[1].Failure)
			}
		})
	}
}

func TestADeadDriverIsStartedAfresh(t *testing.T) {
	c := configFor(t, actionScenario("a"), echoScenario("b"))
	c.Jobs = 1
	r := expectFinding(t, driverWithAction(killDriver), c, "kind:     crash")
	if r.Ports[0].Totals != (report.Totals{Passed: 1, Failed: 1}) {
		t.Errorf("want one pass after one failure: %+v", r)
	}
}

func TestAHangingToolIsNotBlamedOnTheDriver(t *testing.T) {
	t.Parallel()
	c := configFor(t, actionScenario("a"))
	c.Timeout = 3 * time.Second
	expectFinding(t, driverWithAction("sleep 60"), c, "the call of bash: no reply within 3s; the driver still answers")
}

func TestTheTranscriptHasTheCancellation(t *testing.T) {
	const scenario = `@id:a
		Scenario: s
		When I begin to call bash with {"command": "sleep 60"}
		And I cancel the call
		And the call returns
		Then the result is "wrong"`
	expectFinding(t, ourDriver(), configFor(t, scenario), "→ cancel")
}

func TestSkipsAloneAreNoPass(t *testing.T) {
	c := configFor(t, "@needs:bash "+echoScenario("a"))
	r := expectError(t, answerHello+"cat", c, "nothing ran")
	if r.Ports[0].Skipped != 1 {
		t.Errorf("want one skip: %+v", r.Ports[0].Totals)
	}
}

func TestAFailedStartShowsItsLogAsText(t *testing.T) {
	const setsTerminalTitle = `printf '\033]0;title\007' >&2; exit 1`
	_, text, _ := run(t, setsTerminalTitle, configFor(t, echoScenario("a")))
	expectAll(t, text, "]0;title")
	expectNone(t, text, "\x1b", "\x07")
}
