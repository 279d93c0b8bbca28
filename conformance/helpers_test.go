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

// The tests run small suites of their own against drivers that are shell lines.
// Most are our own driver with one thing changed.

// answerHello is the start of a fake driver. It reads the first request, and
// answers as a port without capabilities.
const answerHello = `read -r _; ` +
	`echo '{"jsonrpc":"2.0","id":1,"result":{"protocol":1,"name":"fake","version":"0","capabilities":[]}}'; `

// editedDriver is our driver with a sed script applied to its replies. It starts
// sed for each line, because one sed for all might hold lines back.
func editedDriver(script string) string {
	return ourDriver() + ` | while read -r line; do printf '%s\n' "$line" | sed '` + script + `'; done`
}

// echoScenario is a scenario that our driver passes.
func echoScenario(id string) string {
	return "@id:" + id + `
		Scenario: s
		When I run "echo hi"
		Then the result is "hi\n"
	`
}

// actionScenario is a scenario whose outcome the driver decides: it runs the
// command that was given to [driverWithAction], and wants no output.
func actionScenario(id string) string {
	return "@id:" + id + `
		Scenario: s
		When I run "eval \"$ACTION\""
		Then the result is ""
	`
}

// driverWithAction is our driver, with a command for [actionScenario] to run.
func driverWithAction(command string) string {
	return "export ACTION=" + conformance.ShellQuote(command) + "; exec " + ourDriver()
}

// killDriver is an action that makes the driver crash.
const killDriver = "kill -KILL $PPID"

// features returns a folder with one feature file, which holds these scenarios.
func features(t *testing.T, scenarios ...string) string {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "a.feature"), "@core\nFeature: a\n"+strings.Join(scenarios, ""))
	return dir
}

// configFor returns a configuration that runs these scenarios.
func configFor(t *testing.T, scenarios ...string) conformance.Config {
	return conformance.Config{FeaturesDir: features(t, scenarios...)}
}

// run runs one port, named p. The text is what a user would be shown.
func run(t *testing.T, command string, c conformance.Config) (r conformance.Report, text string, err error) {
	c.Ports = []conformance.Port{{Name: "p", Command: command}}
	r, err = conformance.Run(t.Context(), c)
	var out bytes.Buffer
	_ = conformance.WriteText(&out, r) // it writes to memory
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

// expectFinding wants a run that gets to its end, fails, and shows that text.
func expectFinding(t *testing.T, command string, c conformance.Config, want string) conformance.Report {
	t.Helper()
	r, text, err := run(t, command, c)
	if err != nil || r.OK() || !strings.Contains(text, want) {
		t.Fatalf("want the finding %q:\n%s", want, text)
	}
	return r
}

// expectError wants a run that is not whole, and shows that text.
func expectError(t *testing.T, command string, c conformance.Config, want string) conformance.Report {
	t.Helper()
	r, text, err := run(t, command, c)
	if err == nil || r.OK() || !strings.Contains(text, want) {
		t.Fatalf("want the error %q:\n%s", want, text)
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

func expectNone(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("want no %q in:\n%s", part, text)
		}
	}
}
