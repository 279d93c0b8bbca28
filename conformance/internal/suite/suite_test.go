package suite_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

const (
	heading = "@core\nFeature: a\n"
	start   = "@id:a\nScenario: a\n"
	outline = "@id:a\nScenario Outline: a\n"
	steps   = "When I run \"true\"\nThen the result is \"\"\n"
	sound   = heading + start + steps
)

var embedded, _ = spec.Load(spec.FS())

func load(text string) (*suite.Suite, spec.Problems) {
	return suite.Load(fstest.MapFS{"a.feature": {Data: []byte(text)}}, embedded)
}

// In each text, ! marks the line that must be reported.
func TestNothingIsDroppedInSilence(t *testing.T) {
	for name, text := range map[string]string{
		"misspelt scenario":      sound + "Rule: r\n!Senario: b\n" + steps,
		"misspelt background":    heading + "Rule: r\n!Backgruond:\nGiven a file \"f\" with \"\"\n" + start + steps,
		"step below a feature":   heading + "!Given a file \"f\" with \"\"\n" + start + steps,
		"misspelt keyword":       heading + start + "!Gvien a file \"f\" with \"\"\n" + steps,
		"misspelt twice":         heading + start + "!Gvien a flie \"f\" with \"\"\n" + steps,
		"lower-case keyword":     heading + start + "!given a file \"f\" with \"\"\n" + steps,
		"no keyword":             heading + start + "!a file \"f\" with \"\"\n" + steps,
		"no space":               heading + start + "!Givena file \"f\" with \"\"\n" + steps,
		"no-break space":         heading + start + "!Then\u00a0the tools are \"\"\n" + steps,
		"zero-width space":       heading + start + "!\u200bThen the tools are \"\"\n" + steps,
		"later misspelt keyword": sound + "!Adn the output lacks \"x\"\n",
		"step under examples":    heading + outline + "When I run \"<c>\"\nThen the result is \"\"\nExamples:\n!Then the output lacks \"x\"\n|c|\n|true|\n",
		"table":                  sound + "!|a|\n",
		"table after doc string": heading + start + "When I run:\n\"\"\"\ntrue\n\"\"\"\n!|a|\nThen the result is \"\"\n",
		"misspelt placeholder":   heading + outline + "When I run \"echo <word>\"\n!Then the output lacks \"<wrod>\"\nExamples:\n|word|\n|x|\n",
		"unknown placeholder":    heading + outline + "When I run \"echo <word>\"\n!Then the output lacks \"<secret>\"\nExamples:\n|word|\n|x|\n",
		"no examples":            heading + "@id:a\n!Scenario Outline: a\n" + steps,
		"no rows":                heading + outline + steps + "!Examples:\n|c|\n",
		"two columns":            heading + outline + "When I run \"<c>\"\nThen the result is \"\"\nExamples:\n!|c|c|\n|true|false|\n",
		"text after a row":       heading + outline + "When I run \"<c>\"\nThen the result is \"\"\nExamples:\n|c|\n!|true| false\n",
		"endless line":           sound + "!# " + strings.Repeat("x", 64<<10) + "\n",
	} {
		before, after, _ := strings.Cut(text, "!")
		want := fmt.Sprintf("a.feature:%d: ", strings.Count(before, "\n")+1)
		for _, lineEnd := range []string{"\n", "\r\n"} {
			if _, problems := load(strings.ReplaceAll(before+after, "\n", lineEnd)); !strings.Contains(problems.Error(), want) {
				t.Errorf("%s: want %s in %v", name, want, problems)
			}
		}
	}
}

func TestProseAndMarkupLoad(t *testing.T) {
	for _, text := range []string{
		heading + "When a job ends, its output stays.\nThen it can be read.\n* So can a list.\n" + start + steps,
		heading + "Rule: r\nGiven time, it works.\nNote: it is prose.\n" + start + steps,
		heading + start + "Whenever it runs, it is quiet.\n" + steps,
		heading + outline + "When I run \"echo '<b><mode></b><br>'\"\nThen the output lacks \"<code>\"\nExamples:\n|mode|\n|x|\n",
		"# language: fr\n@core\nFonctionnalité: a\n@id:a\nScénario: a\nQuand I run \"true\"\nAlors the result is \"\"\n",
	} {
		if s, problems := load(text); len(problems) > 0 || len(s.Doubts) > 0 || len(s.Scenarios) != 1 {
			t.Errorf("%v %v in:\n%s", problems, s.Doubts, text)
		}
	}
}

func TestEveryFileRunsOrIsReported(t *testing.T) {
	dir := t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, id := range map[string]string{
		"f/a.feature": "a", "f/UPPER.FEATURE": "upper", "shared/b.feature": "shared", "single.feature": "single",
		"f/c.feature.md": "c", "f/d.faeture": "d", "f/e.feature.off": "e", "f/.hidden/g.feature": "g",
	} {
		must(os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o777))
		must(os.WriteFile(filepath.Join(dir, name), []byte(strings.Replace(sound, "@id:a", "@id:"+id, 1)), 0o666))
	}
	must(os.WriteFile(filepath.Join(dir, "f/README.md"), []byte("# Notes\n"), 0o666))
	for link, target := range map[string]string{"shared": "../shared", "linked.feature": "../single.feature", "loop": ".", "lost": "../nowhere"} {
		must(os.Symlink(target, filepath.Join(dir, "f", link)))
	}
	s, problems := suite.Load(os.DirFS(filepath.Join(dir, "f")), embedded)
	var ids []string
	for _, sc := range s.Scenarios {
		ids = append(ids, sc.ID)
	}
	files := func(problems spec.Problems) (names []string) {
		for _, p := range problems {
			names = append(names, p.File)
		}
		return names
	}
	const want = "[upper a single shared] [c.feature.md d.faeture lost] [.hidden/g.feature e.feature.off]"
	if got := fmt.Sprint(ids, files(problems), files(s.Doubts)); got != want {
		t.Errorf("the scenarios, problems and doubts are %s, want %s", got, want)
	}
}

func TestTheVersionFollowsTheTextButNotItsLineEnds(t *testing.T) {
	version := func(text string) string {
		s, _ := load(text)
		return s.Version()
	}
	if version(sound) != version("\ufeff"+strings.ReplaceAll(sound, "\n", "\r\n")) {
		t.Error("a checkout with CRLF has another version")
	}
	if version(sound) == version(strings.Replace(sound, "true", "false", 1)) {
		t.Error("another step has the same version")
	}
}
