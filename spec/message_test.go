package spec_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/spec"
)

const cutNotice = `"cut": {"kind": "notice", "template": "[cut at {bytes}]", "params": [{"name": "bytes", "type": "integer"}], "description": "Cut."},`

func TestCheckResult(t *testing.T) {
	s := mustLoad(t, spec.FS())
	for _, test := range []struct {
		output   string
		isError  bool
		metadata map[string]any
		fits     bool
	}{
		{output: "Background shell bg1 had already exited", metadata: map[string]any{"killed": true}, fits: true},
		{output: "kill_shell: any: cause", isError: true, fits: true},
		{output: "Background shell bg1 had already exited", isError: true},
		{output: "Stopped bg1"},
		{output: "bash: any cause", isError: true},
		{output: "Background shell bg1 had already exited", metadata: map[string]any{"killed": "yes"}},
		{output: "Background shell bg1 had already exited\n[cut at 3]"}, // this spec has no such notice
	} {
		if err := s.CheckResult("kill_shell", test.output, test.isError, test.metadata); (err == nil) != test.fits {
			t.Errorf("%+v: %v", test, err)
		}
	}
}

func TestANoticeMayEndAnyResult(t *testing.T) {
	s := mustLoad(t, edited(t, "index.json", `"messages": {`, `"messages": {`+cutNotice))
	for _, test := range []struct {
		tool, output string
		isError      bool
		want         string // the message, its text, and how many notices follow
	}{
		{tool: "kill_shell", output: "Background shell bg1 had already exited\n[cut at 3]", want: `alreadyEnded "Background shell bg1 had already exited" 1`},
		{tool: "kill_shell", output: "Background shell bg1 had already exited\n[cut at 3]\n[cut at 4]", want: `alreadyEnded "Background shell bg1 had already exited" 2`},
		{tool: "bash", output: "[cut at 3]", want: `succeeded "" 1`},
		{tool: "bash", output: "a\n\n[cut at 3]", want: `succeeded "a\n" 1`},
		{tool: "bash", output: "a\nbash: command exited with code 1\n[cut at 3]", isError: true, want: `exited "a\nbash: command exited with code 1" 1`},

		// A notice excuses nothing before it, and counts only as a whole last line.
		{tool: "kill_shell", output: "Stopped bg1\n[cut at 3]", want: "none"},
		{tool: "kill_shell", output: "Background shell bg1 had already exited\n[cut at three]", want: "none"},
		{tool: "kill_shell", output: "Background shell bg1 had already exited\nso [cut at 3]", want: "none"},
		{tool: "kill_shell", output: "Background shell bg1 had already exited\n[cut at 3]\n", want: "none"},
		{tool: "kill_shell", output: "[cut at 3]\nBackground shell bg1 had already exited", want: "none"},
	} {
		r := s.Recognize(s.Tool(test.tool), test.output, test.isError)
		got := "none"
		if r.Message != nil {
			got = fmt.Sprintf("%s %q %d", r.Message.Name, r.Text, len(r.Notices))
		}
		if got != test.want {
			t.Errorf("%q: got %s, want %s", test.output, got, test.want)
		}
		if err := s.CheckResult(test.tool, test.output, test.isError, nil); (err != nil) != (test.want == "none") {
			t.Errorf("%q: CheckResult gave %v", test.output, err)
		}
	}
}

func TestACommandMayPrintWhatLooksLikeANotice(t *testing.T) {
	s := mustLoad(t, edited(t, "index.json", `"messages": {`, `"messages": {`+cutNotice))
	r := s.Recognize(s.Tool("bash"), "bash: command cancelled\n[cut at 3]", true)
	if r.Message == nil || r.Message.Name != "cancelled" || r.Notices != nil {
		t.Errorf("%+v", r)
	}
}

func TestOnlyAListPinsTheOrderOfParams(t *testing.T) {
	const list = `[{"name": "ms", "type": "integer"}, {"name": "output", "type": "string"}]`
	const original = `"bash: command timed out after {ms}ms\n{output}",` + "\n      " + `"params": ` + list
	for params, want := range map[string]string{
		list:                                    "ms output false",
		`{"ms": "integer", "output": "string"}`: "output ms true",
	} {
		s := mustLoad(t, edited(t, "tools/bash.json", original, `"{output} after {ms}ms", "params": `+params))
		m := s.Classify(s.Tool("bash"), "x after 5ms", true)
		if got := fmt.Sprint(m.Params[0].Name, " ", m.Params[1].Name, " ", m.OrderIsUnpinned); got != want {
			t.Errorf("%s: got %s, want %s", params, got, want)
		}
	}
}

func TestFaultsInTemplatesAreNamed(t *testing.T) {
	message := func(kind, template, params string) string {
		return fmt.Sprintf(`"messages": {"new": {"kind": %q, "template": %q, "params": %s, "description": "New."},`, kind, template, params)
	}
	description := func(fields string) string {
		return `"descriptions": {"new": {` + fields + `, "description": "New."}}, "messages": {`
	}
	const line = `[{"name": "a", "type": "line"}]`
	for want, replacement := range map[string]string{
		`parameter "a" is listed twice`:           message("error", "x {a}", `[{"name": "a", "type": "line"}, {"name": "a", "type": "line"}]`),
		`parameter type "word" is none of`:        message("error", "x {a}", `[{"name": "a", "type": "word"}]`),
		`"type" is missing`:                       message("error", "x", `[{"name": "a"}]`),
		`expected an object, found string`:        message("error", "x", `["a"]`),
		`parameter "a" has no placeholder`:        message("error", "x", line),
		`a notice is one line (`:                  message("notice", "x\n{a}", line),
		`a notice needs fixed text`:               message("notice", "{a}", line),
		`give parameter "a" the type "line"`:      message("notice", "x {a}", `[{"name": "a", "type": "string"}]`),
		`description new: placeholder {a} is not`: description(`"template": "x {a}"`),
		`the tool has no argument "nothing"`:      description(`"template": "x", "argument": "nothing"`),
		`"params" must be a list`:                 description(`"template": "x {a}", "params": {"a": "line"}`),
	} {
		_, err := spec.Load(edited(t, "tools/glob.json", `"messages": {`, replacement))
		if text := fmt.Sprint(err); !strings.HasPrefix(text, "tools/glob.json:") || !strings.Contains(text, want) {
			t.Errorf("got %s\nwant %s", text, want)
		}
	}
}
