package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/gen/tools"
)

// readOptions parses flags over a configuration file with the given content.
func readOptions(t *testing.T, file string, flags ...string) (tools.Options, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "options.json")
	if err := os.WriteFile(path, []byte(file), 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := &cobra.Command{}
	options := addOptionFlags(cmd)
	if err := cmd.ParseFlags(append(flags, "--config", path)); err != nil {
		t.Fatal(err)
	}
	return options.read()
}

func TestFlagsOverrideTheFile(t *testing.T) {
	for _, test := range []struct{ file, flag, want string }{
		{`{"maxJobs": 2}`, "--confine", `{"confineToBaseDir":true,"maxJobs":2}`},
		{`{"background": true}`, "--background=false", `{"background":false}`},
		{`{"maxJobs": 2}`, "--max-jobs=0", `{"maxJobs":0}`},
		{`{"baseDir": "a"}`, "--base-dir=b c", `{"baseDir":"b c"}`},
		{`{"shell": ["sh"]}`, "--shell=bash  -c", `{"shell":["bash","-c"]}`},
		{`{"extensions": ["wait"]}`, "--extensions=list,plain", `{"extensions":["list","plain"]}`},
		{`{"extensions": ["wait"]}`, "--extensions=", `{"extensions":[]}`},
		{`{"env": {"A": "1", "B": "2"}}`, "--env=B=x,y=z", `{"env":{"A":"1","B":"x,y=z"}}`},
		{`{"tools": {"bash": false}}`, "--without=read", `{"tools":{"bash":false,"read":false}}`},
		{`{"webSearch": {"error": "down"}}`, "--web-search=find -q", `{"webSearch":{"command":["find","-q"]}}`},
	} {
		options, err := readOptions(t, test.file, test.flag)
		if got, _ := json.Marshal(options); err != nil || string(got) != test.want {
			t.Errorf("%s over %s gave %s, %v; want %s", test.flag, test.file, got, err, test.want)
		}
	}
}

func TestAFlagKeepsBytesThatAreNoUTF8(t *testing.T) {
	const latin1 = "caf\xe9"
	options, err := readOptions(t, "{}", "--base-dir", latin1, "--shell", latin1, "--env", "A="+latin1)
	if err != nil || *options.BaseDir != latin1 || options.Shell[0] != latin1 || options.Env["A"] != latin1 {
		t.Errorf("%+v, %v", options, err)
	}
}

func TestAWrongFlagNamesItself(t *testing.T) {
	for flag, want := range map[string]string{
		"--env=A":           `--env: "A" is not of the form NAME=VALUE`,
		"--without=reed":    `--without: there is no tool "reed"`,
		"--extensions=wiat": `--extensions: unknown extension "wiat"; known: wait, list`,
	} {
		if _, err := readOptions(t, "{}", flag); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s gave %v, want %s", flag, err, want)
		}
	}
}
