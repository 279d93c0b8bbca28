package suite_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// The parts from which the tests put feature files together.
const (
	heading = "@core\nFeature: a\n"
	start   = "@id:a\nScenario: a\n"
	outline = "@id:a\nScenario Outline: a\n"
	steps   = "When I run \"true\"\nThen the result is \"\"\n"
	valid   = heading + start + steps
)

var embedded, _ = spec.Load(spec.FS())

func load(text string) (*suite.Suite, spec.Problems) {
	return suite.Load(fstest.MapFS{"a.feature": {Data: []byte(text)}}, embedded)
}

// In each text, ! marks the line that must be reported.
func TestNothingIsDroppedInSilence(t *testing.T) {
	texts := map[string]string{
		"misspelt scenario":      valid + "Rule: r\n!Senario: b\n" + steps,
		"misspelt background":    heading + "Rule: r\n!Backgruond:\nGiven a file \"f\" with \"\"\n" + start + steps,
		"step below a feature":   heading + "!Given a file \"f\" with \"\"\n" + start + steps,
		"misspelt keyword":       heading + start + "!Gvien a file \"f\" with \"\"\n" + steps,
		"misspelt twice":         heading + start + "!Gvien a flie \"f\" with \"\"\n" + steps,
		"lower-case keyword":     heading + start + "!given a file \"f\" with \"\"\n" + steps,
		"no keyword":             heading + start + "!a file \"f\" with \"\"\n" + steps,
		"no space":               heading + start + "!Givena file \"f\" with \"\"\n" + steps,
		"no-break space":         heading + start + "!Then\u00a0the tools are \"\"\n" + steps,
		"zero-width space":       heading + start + "!\u200bThen the tools are \"\"\n" + steps,
		"later misspelt keyword": valid + "!Adn the output lacks \"x\"\n",
		"step under examples":    heading + outline + "When I run \"<c>\"\nThen the result is \"\"\nExamples:\n!Then the output lacks \"x\"\n|c|\n|true|\n",
		"table":                  valid + "!|a|\n",
		"table after doc string": heading + start + "When I run:\n\"\"\"\ntrue\n\"\"\"\n!|a|\nThen the result is \"\"\n",
		"misspelt placeholder":   heading + outline + "When I run \"echo <word>\"\n!Then the output lacks \"<wrod>\"\nExamples:\n|word|\n|x|\n",
		"unknown placeholder":    heading + outline + "When I run \"echo <word>\"\n!Then the output lacks \"<secret>\"\nExamples:\n|word|\n|x|\n",
		"no examples":            heading + "@id:a\n!Scenario Outline: a\n" + steps,
		"no rows":                heading + outline + steps + "!Examples:\n|c|\n",
		"two columns":            heading + outline + "When I run \"<c>\"\nThen the result is \"\"\nExamples:\n!|c|c|\n|true|false|\n",
		"text after a row":       heading + outline + "When I run \"<c>\"\nThen the result is \"\"\nExamples:\n|c|\n!|true| false\n",
		"endless line":           valid + "!# " + strings.Repeat("x", 64<<10) + "\n",
	}
	for name, text := range texts {
		before, after, _ := strings.Cut(text, "!")
		want := fmt.Sprintf("a.feature:%d: ", strings.Count(before, "\n")+1)
		for _, lineEnd := range []string{"\n", "\r\n"} {
			_, problems := load(strings.ReplaceAll(before+after, "\n", lineEnd))
			if !strings.Contains(problems.Error(), want) {
				t.Errorf("%s: want %s in %v", name, want, problems)
			}
		}
	}
}

func TestProseAndMarkupLoad(t *testing.T) {
	texts := []string{
		heading + "When a job ends, its output stays.\nThen it can be read.\n* So can a list.\n" + start + steps,
		heading + "Rule: r\nGiven time, it works.\nNote: it is prose.\n" + start + steps,
		heading + start + "Whenever it runs, it is quiet.\n" + steps,
		heading + outline + "When I run \"echo '<b><mode></b><br>'\"\nThen the output lacks \"<code>\"\nExamples:\n|mode|\n|x|\n",
		"# language: fr\n@core\nFonctionnalité: a\n@id:a\nScénario: a\nQuand I run \"true\"\nAlors the result is \"\"\n",
	}
	for _, text := range texts {
		s, problems := load(text)
		if len(problems) > 0 || len(s.Doubts) > 0 || len(s.Scenarios) != 1 {
			t.Errorf("%v %v in:\n%s", problems, s.Doubts, text)
		}
	}
}

func TestTheVersionFollowsTheTextButNotItsLineEnds(t *testing.T) {
	version := func(text string) string {
		s, _ := load(text)
		return s.Version()
	}
	if version(valid) != version("\ufeff"+strings.ReplaceAll(valid, "\n", "\r\n")) {
		t.Error("a checkout with CRLF has another version")
	}
	if version(valid) == version(strings.Replace(valid, "true", "false", 1)) {
		t.Error("another step has the same version")
	}
}
