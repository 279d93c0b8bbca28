package conformance_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance"
)

// hello is the start of a driver that declares those capabilities.
func hello(capabilities string) string {
	return `read -r _; echo '{"jsonrpc":"2.0","id":1,"result":{"protocol":1,"name":"fake","version":"0","capabilities":[` + capabilities + `]}}'; `
}

// rewriting is our driver with a sed script applied to its replies. It goes line
// by line, where sed might buffer.
func rewriting(edit string) string {
	return ourDriver() + ` | while read -r line; do printf '%s\n' "$line" | sed '` + edit + `'; done`
}

// echoes is a scenario that our driver passes.
func echoes(id string) string {
	return "@id:" + id + "\nScenario: s\nWhen I run \"echo hi\"\nThen the result is \"hi\\n\"\n"
}

// obeys is a scenario that runs the driver's variable ACT, and wants no output.
func obeys(id string) string {
	return "@id:" + id + "\nScenario: s\nWhen I run \"eval \\\"$ACT\\\"\"\nThen the result is \"\"\n"
}

// acting is our driver, which does that in a scenario that obeys.
func acting(act string) string { return "export ACT='" + act + "'; exec " + ourDriver() }

func features(t *testing.T, scenarios ...string) string {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "a.feature"), "@core\nFeature: a\n"+strings.Join(scenarios, ""))
	return dir
}

// run runs one port, named p. The text is what a user would be shown.
func run(t *testing.T, command string, c conformance.Config) (r conformance.Report, text string, err error) {
	c.Ports = []conformance.Port{{Name: "p", Command: command}}
	r, err = conformance.Run(t.Context(), c)
	var out bytes.Buffer
	_ = conformance.WriteText(&out, r)
	return r, fmt.Sprint(&out, err), err
}

func expectGreen(t *testing.T, command string, c conformance.Config) conformance.Report {
	t.Helper()
	r, text, err := run(t, command, c)
	if err != nil || !r.OK() {
		t.Fatalf("want no findings:\n%s", text)
	}
	return r
}

func expectFinding(t *testing.T, command string, c conformance.Config, want string) conformance.Report {
	t.Helper()
	r, text, err := run(t, command, c)
	if err != nil || r.OK() || !strings.Contains(text, want) {
		t.Fatalf("want the finding %q:\n%s", want, text)
	}
	return r
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
