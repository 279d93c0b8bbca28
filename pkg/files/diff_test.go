package files_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/toolparity/toolparity/pkg/tool"
)

func git(t *testing.T, dir, stdin string, args ...string) (string, error) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("needs git")
	}
	cmd := exec.Command("git", args...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(stdin)
	cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_CEILING_DIRECTORIES="+os.TempDir())
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// replay applies a result's diff, as a client of JSON gets it, to a folder.
func replay(t *testing.T, res tool.Result, onto, want folder) error {
	var diff string
	data, _ := json.Marshal(res.Metadata["diff"])
	must(t, json.Unmarshal(data, &diff))
	if out, err := git(t, onto.dir, diff, "apply", "--allow-empty", "--whitespace=nowarn"); err != nil {
		return fmt.Errorf("git apply: %s\n%s", out, diff)
	}
	if got := onto.contents(); !maps.Equal(got, want.contents()) {
		return fmt.Errorf("the diff gives %q, not %q\n%s", got, want.contents(), diff)
	}
	return nil
}

// countedByGit gives both texts a final newline, whose absence is not counted.
func countedByGit(t *testing.T, before, after string) (numstat string) {
	texts := map[string]string{"before": before, "after": after}
	for name, text := range texts {
		if text != "" && !strings.HasSuffix(text, "\n") {
			texts[name] += "\n"
		}
	}
	numstat, _ = git(t, newFolder(t, texts).dir, "", "diff", "--no-index", "--minimal", "--numstat", "before", "after")
	return numstat
}

func TestDiffAgreesWithGit(t *testing.T) {
	line := rapid.OneOf(rapid.SampledFrom([]string{"a\n", "b\n", "\n", "é\r\n", "-- x\n"}), rapid.StringMatching(`[c-h]{2}\n`))
	content := rapid.Custom(func(t *rapid.T) string {
		lines := rapid.SliceOfN(line, rapid.SampledFrom([]int{0, 150}).Draw(t, "least"), 300).Draw(t, "lines")
		return rapid.SampledFrom([]string{"", "\ufeff"}).Draw(t, "bom") + strings.Join(lines, "") + rapid.SampledFrom([]string{"", "", "a", "\xe9\n"}).Draw(t, "end")
	})
	rapid.Check(t, func(rt *rapid.T) {
		name := rapid.SampledFrom([]string{"f", "d/é f", `q"\`}).Draw(rt, "name")
		before := map[string]string{name: content.Draw(rt, "before")}
		f, old := newFolder(t, before), newFolder(t, before)
		after := content.Draw(rt, "after")
		res := f.succeed("write", object{"path": name, "content": after})

		var additions, deletions int
		numstat := countedByGit(t, before[name], after)
		_, _ = fmt.Sscan(numstat, &additions, &deletions)
		change := res.Metadata["files"].([]any)[0].(object)
		if change["additions"] != additions || change["deletions"] != deletions {
			rt.Fatalf("%v, but git says %s", change, numstat)
		}
		if err := replay(t, res, old, f); err != nil {
			rt.Fatal(err)
		}
	})
}

func TestCountsOfALargeEditEqualGits(t *testing.T) {
	var lines []string
	for i := range 3000 {
		lines = append(lines, fmt.Sprint("line ", i*i%1009))
	}
	before := map[string]string{"f": strings.Join(lines, "\n")}
	f, old := newFolder(t, before), newFolder(t, before)
	change := f.succeed("edit", object{"path": "f", "oldString": "7\n", "newString": "8\nline 1\n", "replaceAll": true}).Metadata["files"].([]any)[0].(object)
	numstat, _ := git(t, f.dir, "", "diff", "--no-index", "--minimal", "--numstat", old.path("f"), f.path("f"))
	if !strings.HasPrefix(numstat, fmt.Sprint(change["additions"], "\t", change["deletions"], "\t")) {
		t.Errorf("%v, but git says %s", change, numstat)
	}
}

func TestDiffOfAPatchApplies(t *testing.T) {
	before := map[string]string{"empty": "", "binary": "\x00\x01", "moved": "a\nb\n", "kept": "x"}
	f, old := newFolder(t, before), newFolder(t, before)
	for _, each := range []folder{f, old} {
		must(t, errors.Join(os.Symlink("kept", each.path("link")), os.Chmod(each.path("moved"), 0o755)))
	}
	res := f.succeed("apply_patch", patch("*** Delete File: empty\n*** Delete File: binary\n*** Delete File: link\n*** Add File: link\n+text\n"+
		"*** Add File: d/new empty\n*** Update File: moved\n*** Move to: there\n-a\n+c\n*** Update File: kept\n+y"))
	must(t, replay(t, res, old, f))
}
