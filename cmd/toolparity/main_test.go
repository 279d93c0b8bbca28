//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/toolparity/toolparity/features"
	"github.com/toolparity/toolparity/spec"
)

// TestMain puts this binary on the PATH as "toolparity", for the tests to run.
func TestMain(m *testing.M) {
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0") // or each run of it would take a second longer
	testscript.Main(m, map[string]func(){"toolparity": main})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// TestScripts runs testdata/*.txtar.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":    scriptExits,
			"checkout": scriptCheckout,
			"replace":  scriptReplace,
		},
	})
}

// "exits CODE ARGS" runs toolparity, and checks its exit code.
func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	wantCode := args[0]
	code := 0
	err := ts.Exec("toolparity", args[1:]...)
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		code = failed.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != wantCode {
		ts.Fatalf("exit code %d, want %s", code, wantCode)
	}
}

// "checkout" writes the embedded spec and features out.
func scriptCheckout(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(os.CopyFS(ts.MkAbs("spec"), spec.FS()))
	ts.Check(os.CopyFS(ts.MkAbs("features"), features.FS()))
}

// "replace FILE OLD NEW" edits a file.
func scriptReplace(ts *testscript.TestScript, _ bool, args []string) {
	file := args[0]
	before, after, found := strings.Cut(ts.ReadFile(file), args[1])
	if !found {
		ts.Fatalf("%s lacks the text", filepath.Base(file))
	}
	ts.Check(os.WriteFile(ts.MkAbs(file), []byte(before+args[2]+after), 0o666))
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, cmd := range rootCommand().Commands() {
		if !strings.Contains(cmd.Example, "toolparity "+cmd.Name()) {
			t.Errorf("%s has none", cmd.Name())
		}
	}
}
