//go:build promises

package promises

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// releases lists the released commits, oldest first.
var releases = []string{"63f1f57"}

// promises lists what is checked for each release.
var promises = []struct {
	name string
	test func(t *testing.T, released, today version)
}{
	{name: "Go API", test: testAPI},
	{name: "commands and flags", test: testCommandLine},
	{name: "spec folder", test: testSpecFolder},
	{name: "feature files", test: testFeatureFiles},
	{name: "known lists", test: testKnownLists},
	{name: "JSON report", test: testReport},
	{name: "options file", test: testOptionsFile},
	{name: "drivers", test: testDrivers},
}

// A version is a source tree and the binary that was built from it.
type version struct {
	dir    string
	binary string
}

func (v version) path(name string) string { return filepath.Join(v.dir, name) }

func TestPromises(t *testing.T) {
	root, err := filepath.Abs("../../..")
	must(t, err)
	today := build(t, root)
	for _, commit := range releases {
		released := build(t, export(t, root, commit))
		for _, promise := range promises {
			t.Run(commit+"/"+promise.name, func(t *testing.T) { promise.test(t, released, today) })
		}
	}
}

// export returns a folder with the files of a commit.
func export(t *testing.T, repository, commit string) string {
	dir := t.TempDir()
	archive := filepath.Join(t.TempDir(), "release.tar")
	out := run(t, repository, "git", "archive", "--output", archive, commit)
	if out.code != 0 {
		t.Fatalf("the release %s is not in this clone; a shallow one needs \"git fetch --unshallow\":\n%s", commit, out.stderr)
	}
	succeed(t, dir, "tar", "-xf", archive)
	return dir
}

func build(t *testing.T, dir string) version {
	binary := filepath.Join(t.TempDir(), "toolparity")
	succeed(t, dir, "go", "build", "-o", binary, "./cmd/toolparity")
	return version{dir: dir, binary: binary}
}

type outcome struct {
	stdout string
	stderr string
	code   int
}

// run accepts any exit code.
func run(t *testing.T, dir, program string, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	err := cmd.Run()
	if _, isExitCode := errors.AsType[*exec.ExitError](err); !isExitCode {
		must(t, err)
	}
	return outcome{stdout: stdout.String(), stderr: stderr.String(), code: cmd.ProcessState.ExitCode()}
}

// succeed runs a program that must exit with 0.
func succeed(t *testing.T, dir, program string, args ...string) (stdout string) {
	t.Helper()
	out := run(t, dir, program, args...)
	if out.code != 0 {
		t.Fatalf("%s %q exited with %d:\n%.4000s\n%.4000s", filepath.Base(program), args, out.code, out.stdout, out.stderr)
	}
	return out.stdout
}

// runSuite returns the JSON report of a run that may have findings, but must
// get to its end.
func (v version) runSuite(t *testing.T, flags ...string) []byte {
	t.Helper()
	file := filepath.Join(t.TempDir(), "report.json")
	args := append([]string{"run", "--json", file}, flags...)
	out := run(t, t.TempDir(), v.binary, args...)
	const exitFindings = 1
	if out.code > exitFindings {
		t.Fatalf("run %q could not run:\n%.4000s", flags, out.stderr)
	}
	return read(t, file)
}

// column returns the one port of a report.
func column(t *testing.T, data []byte) report.Port {
	t.Helper()
	return decode[report.Report](t, data).Ports[0]
}

// declaresNothing is a port for which every scenario with a need is skipped,
// so its report lists a whole suite at once.
const declaresNothing = `read -r _; echo '{"jsonrpc":"2.0","id":1,"result":{"protocol":1,"name":"none","version":"0","capabilities":[]}}'`

// scenarioIDs returns the ids of the version's whole suite.
func (v version) scenarioIDs(t *testing.T) []string {
	t.Helper()
	flags := []string{"--port", "none=" + declaresNothing}
	// The first release has no such flag.
	if slices.Contains(v.completions(t, "run", "-"), "--thorough") {
		flags = append(flags, "--thorough")
	}
	port := column(t, v.runSuite(t, flags...))
	var ids []string
	for _, sc := range port.Scenarios {
		ids = append(ids, sc.ID)
	}
	return ids
}

// runnableIDs returns the scenarios that a driver's capabilities let run. A
// stand-in with the same hello fails them at once, which is quicker than a run.
func (v version) runnableIDs(t *testing.T, command string) []string {
	t.Helper()
	const greeting = `{"jsonrpc":"2.0","id":1,"method":"hello","params":{"protocol":1}}`
	hello := succeed(t, t.TempDir(), "sh", "-c", "echo "+system.Quote(greeting)+" | "+command)
	standIn := "read -r _; printf %s " + system.Quote(hello)
	port := column(t, v.runSuite(t, "--port", "stand-in="+standIn))
	var ids []string
	for _, sc := range port.Scenarios {
		if sc.Status != report.Skipped {
			ids = append(ids, sc.ID)
		}
	}
	return ids
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	must(t, err)
	return data
}

func decode[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	must(t, json.Unmarshal(data, &value))
	return value
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
