package steps_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/toolparity/toolparity/conformance/internal/steps"
)

func TestUsesGivesEachExpectationToItsTool(t *testing.T) {
	uses := steps.Uses(parseAll(t, `
		the result is "before any call"
		I begin to call webfetch with {"url": "u"}
		I run "true"
		the hints of read are "readOnly"
		the error is "{{*}} code {{number}}"
		the metadata has {"exitCode": 1, "absent": null}
		the call returns
		the result is the JSON {"a": 1}
		2 readers read "bg1" to its end
		the result is "merged"`))

	want := map[string]*steps.Use{
		"webfetch":    {Arguments: []string{"url"}, Outputs: []steps.Output{{Text: `{"a":1}`}}},
		"bash":        {Arguments: []string{"command"}, Metadata: []string{"exitCode"}, Outputs: []steps.Output{{Text: "… code 0", IsError: true}}},
		"read":        {Listed: true},
		"bash_output": {Arguments: []string{"id"}},
	}
	if !reflect.DeepEqual(uses, want) {
		t.Errorf("got %s", steps.ShowJSON(uses, 1000))
	}
}

func TestExpectsFindsTheMessagesOfAnOutput(t *testing.T) {
	use := steps.Uses(parseAll(t, `
		I call kill_shell with {"id": "bg1"}
		the result is "Killed background shell bg{{number}}"`))["kill_shell"]

	tool := embeddedSpec.Tool("kill_shell")
	var expected []string
	for _, m := range tool.Messages {
		if use.Expects(embeddedSpec, tool, m) {
			expected = append(expected, m.Name)
		}
	}
	if !slices.Equal(expected, []string{"killed"}) {
		t.Errorf("it expects %q", expected)
	}
}

func TestStaleComparesWhatIsSpeltOutWithTheSpec(t *testing.T) {
	const (
		withoutBash = `the tools are "read write edit grep glob webfetch question apply_patch todowrite"`
		killSchema  = `the schema of kill_shell is {"type": "object", "properties": {"id": {"type": "%s"}}, "required": ["id"], "additionalProperties": false}`
	)
	for lines, want := range map[string]string{
		`the options {"tools": {"bash": false}}` + "\n" + withoutBash: "",
		`the tools are ""`:                 "",
		`the hints of read are "readOnly"`: "",
		`the hints of unknown are "x"`:     "",
		`the schema of unknown is {}`:      "",
		fmt.Sprintf(killSchema, "string"):  "",

		withoutBash:                       "expects other tools than the spec's",
		`the hints of read are ""`:        `expects other hints of read than the spec's, which are "readOnly"`,
		fmt.Sprintf(killSchema, "number"): "expects another schema of kill_shell",
	} {
		faults := steps.Stale(embeddedSpec, parseAll(t, lines))
		if want == "" && faults != nil {
			t.Errorf("%s: %v", lines, faults)
		}
		if want != "" && !strings.Contains(fmt.Sprint(faults), want) {
			t.Errorf("%s: got %v, want %q", lines, faults, want)
		}
	}
}
