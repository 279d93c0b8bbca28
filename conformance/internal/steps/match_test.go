package steps

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestMatchText(t *testing.T) {
	for _, c := range []struct {
		expected string
		fits     []string
		fitsNot  []string
	}{
		{expected: "a.c\n", fits: []string{"a.c\n"}, fitsNot: []string{"abc\n", "a.c", "a.c\r\n", "A.c\n"}},
		{expected: "\xff", fits: []string{"\xff"}, fitsNot: []string{"\xfe", "\ufffd"}},
		{expected: "a{{*}}z", fits: []string{"az", "a\n\nz", "azz"}, fitsNot: []string{"a", "az\n", "\naz"}},
		{expected: "(.{{*}}$", fits: []string{"(.x$"}, fitsNot: []string{"(xx$", "(.x"}},
		{expected: "{{number}}", fits: []string{"0", "-12"}, fitsNot: []string{"", "-", "1.5", "1\n", "x"}},
		{expected: "<{{a b|c}}>", fits: []string{"<a b>", "<c>"}, fitsNot: []string{"<a b", "c>", "<>", "<a bc>"}},
		{expected: "{{number}} of {{number}}", fits: []string{"1 of 2"}, fitsNot: []string{"1 of x"}},
		{expected: "{{Other}}", fits: []string{"{{Other}}"}, fitsNot: []string{"Other"}},
		{expected: "x", fitsNot: []string{"{{*}}"}},
	} {
		for _, actual := range c.fits {
			if !matchText(c.expected, actual) {
				t.Errorf("%q does not fit %q", actual, c.expected)
			}
		}
		for _, actual := range c.fitsNot {
			if matchText(c.expected, actual) {
				t.Errorf("%q fits %q", actual, c.expected)
			}
		}
	}
}

// fromStep reads JSON as a step does.
func fromStep(t *testing.T, text string) any {
	t.Helper()
	data, err := parseJSON(jsonKind, text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// fromReply reads JSON as a reply is read.
func fromReply(t *testing.T, text string) any {
	t.Helper()
	var data any
	if err := json.Unmarshal([]byte(text), &data); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestMatchJSON(t *testing.T) {
	for _, c := range []struct {
		expected, actual   string
		fitsAll, fitsNamed bool
	}{
		{expected: `{"a": [1, "x{{*}}", true]}`, actual: `{"a": [1.0, "xy", true]}`, fitsAll: true, fitsNamed: true},
		{expected: `{"a": null}`, actual: `{"a": null}`, fitsAll: true, fitsNamed: true},

		{expected: `{"a": 1}`, actual: `{"a": 1, "b": 2}`, fitsNamed: true},
		{expected: `[{"a": {}}]`, actual: `[{"a": {"b": 2}}]`, fitsNamed: true},
		{expected: `{"a": null}`, actual: `{}`, fitsNamed: true},
		{expected: `{"a": null}`, actual: `{"b": null}`, fitsNamed: true},

		{expected: `{"a": null}`, actual: `{"a": false}`},
		{expected: `{"a": null}`, actual: `{"a": {}}`},
		{expected: `{"a": false}`, actual: `{}`},
		{expected: `{"a": 0}`, actual: `{}`},
		{expected: `{"a": "{{*}}"}`, actual: `{}`},
		{expected: `{"a": []}`, actual: `{}`},
		{expected: `{"a": {}}`, actual: `{}`},
		{expected: `[1]`, actual: `["1"]`},
		{expected: `["{{number}}"]`, actual: `[1]`},
		{expected: `[1]`, actual: `[1, 2]`},
		{expected: `[1, 2]`, actual: `[1]`},
		{expected: `[1, 2]`, actual: `[2, 1]`},
		{expected: `[1e999]`, actual: `[0]`},
	} {
		expected := fromStep(t, c.expected)
		actual := fromReply(t, c.actual)
		if got := matchJSON(expected, actual, allFields); got != c.fitsAll {
			t.Errorf("%s against %s, with all fields: %t", c.actual, c.expected, got)
		}
		if got := matchJSON(expected, actual, namedFields); got != c.fitsNamed {
			t.Errorf("%s against %s, with named fields: %t", c.actual, c.expected, got)
		}
	}
}

func TestLongTextsAreShownWhereTheyDiffer(t *testing.T) {
	same := strings.Repeat("a", 5000)
	f := textMismatch("it differs", same+"x", same+"yz")
	leadIn := strings.Repeat("a", 40)
	if want := `"` + leadIn + `x" (from byte 4960 of 5001)`; f.Expected != want {
		t.Errorf("expected: %s", f.Expected)
	}
	if want := `"` + leadIn + `yz" (from byte 4960 of 5002)`; f.Actual != want {
		t.Errorf("actual: %s", f.Actual)
	}
}

func TestShowJSONCutsBetweenCharacters(t *testing.T) {
	if got := ShowJSON("<ééé>", 4); got != `"<éé… (10 bytes)` {
		t.Error(got)
	}
}

func TestTheStructureOfASchemaLeavesOutItsSpelling(t *testing.T) {
	schema := fromReply(t, `{
		"description": "gone", "required": [],
		"properties": {"description": {"description": "gone", "enum": ["b", "a"]}},
		"items": {"required": ["y", "x"]}}`)
	const want = `{"items":{"required":["x","y"]},"properties":{"description":{"enum":["a","b"]}}}`
	if got := wholeJSON(structureOf(schema)); got != want {
		t.Error(got)
	}
}
