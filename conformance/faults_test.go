package conformance_test

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/report"
)

func hello(capabilities string) string {
	return `read -r _; echo '{"jsonrpc":"2.0","id":1,"result":{"protocol":1,"name":"fake","version":"0","capabilities":[` + capabilities + `]}}'; `
}

func features(t *testing.T, scenarios string) string {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.feature"), []byte("@core\nFeature: a\n"+scenarios), 0o666); err != nil {
		t.Fatal(err)
	}
	return dir
}

const echoes = "@id:%s\nScenario: s\nWhen I run \"echo hi\"\nThen the result is \"hi\\n\"\n"

func TestFaultyDriversNeverPass(t *testing.T) {
	rewriting := func(edit string) string { // line by line, where sed might buffer
		return ourDriver() + ` | while read -r line; do printf '%s\n' "$line" | sed '` + edit + `'; done`
	}
	// It passes one request on, and the next only after the reply.
	serial := `d=$(mktemp -d); mkfifo $d/i $d/o; ` + ourDriver() + ` <$d/i >$d/o & exec 3>$d/i 4<$d/o; rm -r $d
		while read -r line; do printf '%s\n' "$line" >&3; read -r line <&4; printf '%s\n' "$line"; done`
	waitedOut := map[string]time.Duration{"silent": time.Second, "hangs": time.Second, "unflushed": 2 * time.Second, "serial": 3 * time.Second}
	for name, c := range map[string]struct {
		command, want string
		starts        bool
	}{
		"missing":        {"no-such-driver", "not found", false},
		"silent":         {"cat >/dev/null", "no reply within", false},
		"logging":        {"echo starting up; cat", `not JSON (stdout is for the protocol; log to stderr): "starting up"`, false},
		"echoing":        {"cat", "no JSON-RPC reply", false},
		"endless":        {"yes | tr -d '\\n'", "a line is too long", false},
		"unflushed":      {"reply=$(" + ourDriver() + `); echo "$reply"`, "flush stdout", false},
		"other protocol": {rewriting(`s/"protocol":1/"protocol":2/`), "does not fit protocol 1", false},
		"serial":         {serial, "one at a time", false},
		"dies":           {hello("") + "echo out of luck >&2; exit 7", "exit status 7", true},
		"hangs":          {hello("") + "cat >/dev/null", "no reply within", true},
		"rubbish":        {hello("") + "read -r _; echo '<html>'; cat", "not JSON", true},
		"invalid UTF-8":  {rewriting(`s/hi\\n/\\ud800/`), "not valid UTF-8", true},
		"wrong id":       {rewriting(`/exitCode/s/"id":[0-9]*/"id":99/`), "not waiting for a reply", true},
		"no isError":     {rewriting(`s/"isError":false,//`), "missing properties: 'isError'", true},
		"bad metadata":   {rewriting(`s/"exitCode":0/"exitCode":"0"/`), "breaks the spec: metadata/exitCode", true},
	} {
		t.Run(name, func(t *testing.T) {
			known := t.TempDir()
			if !c.starts { // which no list may excuse
				_ = os.WriteFile(filepath.Join(known, "p.json"), []byte(`{"format": 1, "deviations": [{"id": "a", "reason": "r"}]}`), 0o666)
			}
			timeout := cmp.Or(waitedOut[name], 20*time.Second)
			r, err := conformance.Run(t.Context(), conformance.Config{
				Ports: []conformance.Port{{Name: "p", Command: c.command}}, FeaturesDir: features(t, fmt.Sprintf(echoes, "a")), KnownDir: known, Timeout: timeout,
			})
			var text bytes.Buffer
			_ = conformance.WriteText(&text, r)
			if got := fmt.Sprint(&text, err); r.OK() || r.Ports[0].Failed != 1 || (err == nil) != c.starts || !strings.Contains(got, c.want) {
				t.Errorf("want %q in:\n%s", c.want, got)
			}
		})
	}
}

func TestADeadDriverIsStartedAfresh(t *testing.T) {
	dir := features(t, "@id:a\nScenario: s\nWhen I run \"kill -KILL $PPID\"\nThen the result is \"\"\n"+fmt.Sprintf(echoes, "b"))
	r, err := conformance.Run(t.Context(), conformance.Config{Ports: []conformance.Port{{Name: "p", Command: "exec " + ourDriver()}}, FeaturesDir: dir, Jobs: 1})
	if err != nil || r.Ports[0].Totals != (report.Totals{Passed: 1, Failed: 1}) {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestSkipsAloneAreNoPass(t *testing.T) {
	dir := features(t, "@needs:bash "+fmt.Sprintf(echoes, "a"))
	r, err := conformance.Run(t.Context(), conformance.Config{Ports: []conformance.Port{{Name: "p", Command: hello("") + "cat"}}, FeaturesDir: dir})
	if r.OK() || r.Ports[0].Skipped != 1 || !strings.Contains(fmt.Sprint(err), "nothing ran") {
		t.Errorf("%+v, %v", r, err)
	}
}

// hostileReport has two ports that disagree on one scenario of three.
func hostileReport(t *testing.T) conformance.Report {
	const hostile = `</pre></details><script>document.title='run'</script> ]]> | ` + "`" + ` \\033[2J \\001`
	dir := features(t, fmt.Sprintf(echoes, "agreed")+"@needs:ambiguousSignalExit "+fmt.Sprintf(echoes, "skipped")+
		"@id:disputed\nScenario: <b>|</b>\nWhen I run \"[ -z $BAD ] || printf \\\""+strings.ReplaceAll(hostile, "`", "\\\\`")+"\\\"\"\nThen the result is \"\"\n")
	r, err := conformance.Run(t.Context(), conformance.Config{FeaturesDir: dir, Ports: []conformance.Port{
		{Name: "good", Command: ourDriver()}, {Name: "bad", Command: "BAD=1 " + ourDriver()},
	}})
	if err != nil || r.Ports[1].Failed != 1 {
		t.Fatalf("%+v, %v", r, err)
	}
	r.Ports[1].Scenarios[2].Failure.Stderr = "\x1b[2J\x01\x00<script>\n\n# not a heading"
	return r
}

func TestOutputStaysTextInEveryReport(t *testing.T) {
	r := hostileReport(t)
	var text, junit, markdown, html, json bytes.Buffer
	for _, err := range []error{
		conformance.WriteText(&text, r), conformance.WriteJUnit(&junit, r), conformance.WriteMarkdown(&markdown, r), conformance.WriteHTML(&html, r), conformance.WriteJSON(&json, r),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, out := range []*bytes.Buffer{&text, &junit, &markdown, &html, &json} {
		if s := out.String(); strings.ContainsAny(s, "\x00\x01\x1b") || !strings.Contains(s, "document.title") || out != &text && strings.Contains(s, "<script") || out == &markdown && strings.Contains(s, "\n\n# not") {
			t.Errorf("markup or control bytes got through, or the output is missing:\n%s", s)
		}
	}
	var parsed struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Skipped  int `xml:"skipped,attr"`
	}
	if err := xml.Unmarshal(junit.Bytes(), &parsed); err != nil || fmt.Sprint(parsed) != "{6 1 2}" || strings.Count(junit.String(), "<skipped") != 2 {
		t.Errorf("JUnit: %+v, %v", parsed, err)
	}
}
