package steps

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

func dataOf(step Step) []any {
	var data []any
	for _, v := range step.values {
		data = append(data, v.data)
	}
	return data
}

func TestParseReadsValues(t *testing.T) {
	for _, c := range []struct {
		text      string
		docString *string
		want      []any
	}{
		{text: `I run ""`, want: []any{""}},
		{text: `I run "\"é\u00e9\t\\"`, want: []any{"\"éé\t\\"}},
		{text: `I run "\xff\x00\xC3\xa9"`, want: []any{"\xff\x00é"}},
		{text: `I run "\\x41"`, want: []any{`\x41`}},
		{text: "I run \"from a\ncell\"", want: []any{"from a\ncell"}},
		{text: `I run "{{2*a}} {{Name}} {{ dir }}"`, want: []any{"{{2*a}} {{Name}} {{ dir }}"}},
		{text: `I run "{{8388608*ab}}"`, want: []any{"{{8388608*ab}}"}},
		{text: `I run:`, docString: new(`as "it" is\n`), want: []any{`as "it" is\n`}},
		{text: `a file "x\" with \"y" with "z"`, want: []any{`x" with "y`, "z"}},
		{text: `"f" is given the mode 0755`, want: []any{"f", 755}},
		{text: `I call my-tool_2 with {"n": 9007199254740993}`, want: []any{"my-tool_2", object{"n": json.Number("9007199254740993")}}},
		{text: "the parts are [\"from a\ncell\"]", want: []any{[]any{"from a\ncell"}}},
		{text: `the options:`, docString: new("{\n\"a\": null}"), want: []any{object{"a": nil}}},
	} {
		step, err := Parse(c.text, c.docString)
		if err != nil {
			t.Errorf("%s: %v", c.text, err)
		} else if got := dataOf(step); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %#v, want %#v", c.text, got, c.want)
		}
	}
}

func TestParseRefusesSlips(t *testing.T) {
	for _, c := range []struct {
		text      string
		docString *string
		want      string
	}{
		{text: `I walk "x"`, want: `undefined step "I walk \"x\""; docs/steps.md lists the steps`},
		{text: `I run x`, want: "undefined step"},
		{text: `I run "x" twice`, want: "undefined step"},
		{text: `so I run "x"`, want: "undefined step"},
		{text: `the call took at most 5 ms`, want: "undefined step"},
		{text: `the call took at least -5 ms`, want: "undefined step"},
		{text: `I run:`, want: "a step that ends in a colon needs a doc string"},
		{text: `I run "x"`, docString: new(""), want: "a doc string must follow a step that ends in a colon"},
		{text: `I run "\q"`, want: "invalid JSON string"},
		{text: `I run "\xf"`, want: "invalid JSON string"},
		{text: `the options {"a": 1} {}`, want: "invalid JSON in the step"},
		{text: `the options:`, docString: new(""), want: "invalid JSON in the step"},
		{text: `I call bash with []`, want: "the arguments must be a JSON object"},
		{text: `the metadata has []`, want: "the metadata must be a JSON object"},
		{text: `I run "{{dri}}"`, want: "unknown placeholder {{dri}}; known: {{probe}}, {{dir}}, {{reldir}}, {{url}}, {{i}}, {{*}}, {{number}} and {{N*text}}"},
		{text: `the options {"a": [{"{{dri}}": 1}]}`, want: "unknown placeholder {{dri}}"},
		{text: `I run "{{Dir}}"`, want: "{{Dir}} is not filled in; write {{dir}}"},
		{text: `I run "{{i}}"`, want: "this step does not count, so {{i}} is not filled in"},
		{text: `I run "{{8388609*ab}}"`, want: "{{8388609*ab}} stands for more than 16 MiB"},
		{text: `I run "{{99999999999999999999*a}}"`, want: "stands for more than 16 MiB"},
	} {
		_, err := Parse(c.text, c.docString)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestEqualGoesByMeaning(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{a: `I run "A"`, b: `I run "\x41"`, want: true},
		{a: `the options {"a": 1, "b": 2}`, b: `the options {"b":2,"a":1}`, want: true},
		{a: `I run "a"`, b: `I run "b"`},
		{a: `I run "a"`, b: `I start "a"`},
		{a: `the probe "p" is alive`, b: `the probe "p" is gone`},
	} {
		a, _ := Parse(c.a, nil)
		b, _ := Parse(c.b, nil)
		if got := a.Equal(b); got != c.want {
			t.Errorf("%s and %s: got %t", c.a, c.b, got)
		}
	}
}

// samplesOf spells a form once for each of its choices.
func samplesOf(d *Definition) []string {
	choices := d.offeredChoices()
	if choices == nil {
		choices = []string{""}
	}
	var samples []string
	for _, choice := range choices {
		samples = append(samples, parameterInForm.ReplaceAllStringFunc(d.Form, func(inBraces string) string {
			k := parseParameter(strings.Trim(inBraces, "{}")).kind
			switch {
			case k.isText():
				return `"x"`
			case k.isJSON():
				return `{}`
			case k == toolKind:
				return "bash"
			case k == numberKind:
				return "1"
			default:
				return choice
			}
		}))
	}
	return samples
}

func TestEachFormFitsOnlyItsOwnSteps(t *testing.T) {
	for _, d := range Vocabulary() {
		for _, sample := range samplesOf(d) {
			for _, other := range Vocabulary() {
				if fits := other.Pattern().MatchString(sample); fits != (other == d) {
					t.Errorf("%q fits %q: %t", sample, other.Form, fits)
				}
			}
		}
	}
}

func TestADefinitionMustFitItsMethod(t *testing.T) {
	takesText := func(*World, string) error { return nil }
	takesNothing := func(*World) error { return nil }
	for name, d := range map[string]*Definition{
		"no method":                  {Form: "a {text}"},
		"too few parameters":         {Form: "a {text}", run: takesNothing},
		"too many parameters":        {Form: "a", run: takesText},
		"another type":               {Form: "a {number}", run: takesText},
		"an unknown kind":            {Form: "a {txet}", run: takesText},
		"no error":                   {Form: "a", run: func(*World) {}},
		"a choice without a method":  {Form: "{a|b}", choices: map[string]any{"a": takesNothing}},
		"a misspelt choice":          {Form: "{a|b}", choices: map[string]any{"a": takesNothing, "c": takesNothing}},
		"a method without a choice":  {Form: "a", run: takesNothing, choices: map[string]any{"a": takesNothing}},
		"a choice with other values": {Form: "{a|b}", choices: map[string]any{"a": takesNothing, "b": takesText}},
	} {
		if d.compile() == nil {
			t.Errorf("%s: it compiles", name)
		}
	}
}
