package files_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/toolparity/toolparity/pkg/tool"
)

// git runs git in dir, away from the user's settings and from any repository.
func git(t *testing.T, dir, stdin string, args ...string) (string, error) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("needs git")
	}
	cmd := exec.Command("git", args...)
	cmd.Dir = dir
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Env = append(os.Environ(),
		"GIT_CONFIG_GLOBAL="+os.DevNull,
		"GIT_CONFIG_NOSYSTEM=1",
		"XDG_CONFIG_HOME="+dir, // or it looks for the user's attributes
		"GIT_CEILING_DIRECTORIES="+os.TempDir(),
	)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// checkDiffApplies has git apply the diff of a result to original, which must then
// equal changed. The diff first goes through JSON, as it does for a client.
func checkDiffApplies(t *testing.T, result tool.Result, original, changed folder) error {
	encoded, err := json.Marshal(result.Metadata["diff"])
	must(t, err)
	var diff string
	must(t, json.Unmarshal(encoded, &diff))

	if out, err := git(t, original.dir, diff, "apply", "--allow-empty", "--whitespace=nowarn"); err != nil {
		return fmt.Errorf("git apply: %s\n%s", out, diff)
	}
	got := original.contents()
	if want := changed.contents(); !maps.Equal(got, want) {
		return fmt.Errorf("the diff gives %q, not %q\n%s", got, want, diff)
	}
	return nil
}

type lineCounts struct{ additions, deletions int }

// reportedCounts returns the counts of the first file in a result.
func reportedCounts(result tool.Result) lineCounts {
	file := result.Metadata["files"].([]any)[0].(object)
	return lineCounts{additions: file["additions"].(int), deletions: file["deletions"].(int)}
}

// gitCounts returns the counts of git's shortest diff. Both texts first get a
// final newline, since we do not count a line that only gains or loses that.
func gitCounts(t *testing.T, before, after string) lineCounts {
	f := newFolder(t, map[string]string{"before": withFinalNewline(before), "after": withFinalNewline(after)})

	// Git exits with 1 if the files differ, and prints nothing if they do not.
	numstat, _ := git(t, f.dir, "", "diff", "--no-index", "--minimal", "--numstat", "before", "after")
	var counts lineCounts
	if _, err := fmt.Sscan(numstat, &counts.additions, &counts.deletions); err != nil && numstat != "" {
		t.Fatalf("git diff: %s", numstat)
	}
	return counts
}

func withFinalNewline(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}

// drawContent draws the text of a file, with few or with many lines.
func drawContent(t *rapid.T) string {
	frequentLine := rapid.SampledFrom([]string{"a\n", "b\n", "\n", "é\r\n", "-- x\n"})
	rareLine := rapid.StringMatching(`[c-h]{2}\n`)
	leastLines := rapid.SampledFrom([]int{0, 150}).Draw(t, "least")
	lines := rapid.SliceOfN(rapid.OneOf(frequentLine, rareLine), leastLines, 300).Draw(t, "lines")
	start := rapid.SampledFrom([]string{"", "\ufeff"}).Draw(t, "bom")
	end := rapid.SampledFrom([]string{"", "", "a", "\xe9\n"}).Draw(t, "end")
	return start + strings.Join(lines, "") + end
}

func TestDiffAgreesWithGit(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		name := rapid.SampledFrom([]string{"f", "d/é f", `q"\`}).Draw(rt, "name")
		before := rapid.Custom(drawContent).Draw(rt, "before")
		after := rapid.Custom(drawContent).Draw(rt, "after")
		original := newFolder(t, map[string]string{name: before})
		changed := newFolder(t, map[string]string{name: before})
		result := changed.succeed("write", object{"path": name, "content": after})

		got := reportedCounts(result)
		if want := gitCounts(t, before, after); got != want {
			rt.Fatalf("got %+v, but git says %+v", got, want)
		}
		if err := checkDiffApplies(t, result, original, changed); err != nil {
			rt.Fatal(err)
		}
	})
}

func TestCountsOfALargeEditEqualGits(t *testing.T) {
	var lines []string
	for i := range 3000 {
		lines = append(lines, fmt.Sprint("line ", i*i%1009)) // each comes several times
	}
	before := strings.Join(lines, "\n")
	f := newFolder(t, map[string]string{"f": before})
	result := f.succeed("edit", object{"path": "f", "oldString": "7\n", "newString": "8\nline 1\n", "replaceAll": true})

	got := reportedCounts(result)
	if want := gitCounts(t, before, f.contents()["f"]); got != want {
		t.Errorf("got %+v, but git says %+v", got, want)
	}
}

func TestDiffOfAPatchApplies(t *testing.T) {
	setUp := func() folder {
		f := newFolder(t, map[string]string{"empty": "", "binary": "\x00\x01", "moved": "a\nb\n", "kept": "x"})
		must(t, os.Symlink("kept", f.path("link")))
		must(t, os.Chmod(f.path("moved"), 0o755))
		return f
	}
	original := setUp()
	changed := setUp()
	result := changed.succeed("apply_patch", patchArgs(
		"*** Delete File: empty",
		"*** Delete File: binary",
		"*** Delete File: link",
		"*** Add File: link",
		"+text",
		"*** Add File: d/new empty",
		"*** Update File: moved",
		"*** Move to: there",
		"-a",
		"+c",
		"*** Update File: kept",
		"+y",
	))
	must(t, checkDiffApplies(t, result, original, changed))
}
