package conformance_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/toolparity/toolparity/conformance"
)

func ExampleShellQuote() {
	port := conformance.Port{
		Name:    "mine",
		Command: "python3 " + conformance.ShellQuote("my ports/driver.py"),
	}
	fmt.Println(port.Command)
	// Output: python3 'my ports/driver.py'
}

func TestAQuotedWordReachesACommandUnchanged(t *testing.T) {
	words := []string{
		"", "plain/path-1_a.go", "-n", "two words", " padded ", "line\nbreak\n",
		"'", "''", "O'Brien", `'\''`, `"double"`, `back\slash\`,
		"$HOME", "${x:-y}", "$(echo run)", "`echo run`", "a;echo b", "a&&b", "a|b", ">out",
		"*", "fil?", "[f]ile", "{a,b}", "~", "~/x", "#comment", "!!", "a=b",
		"é 模式", "not UTF-8 \xff",
	}
	// Every ASCII character but NUL, which no argument can hold.
	for c := rune(1); c < 128; c++ {
		words = append(words, string(c), "a"+string(c)+"b")
	}
	dir := t.TempDir()
	write(t, filepath.Join(dir, "file"), "") // for a pattern to match

	script := `printf '<%s>'`
	want := ""
	for _, word := range words {
		script += " " + conformance.ShellQuote(word)
		want += "<" + word + ">"
	}
	shell := exec.Command("sh", "-c", script)
	shell.Dir = dir
	got, err := shell.CombinedOutput()
	if err != nil || string(got) != want {
		t.Errorf("sh printed\n%q\nwant\n%q\nerror: %v", got, want, err)
	}
}

func TestAPlainWordIsNotQuoted(t *testing.T) {
	const word = "./bin/tool-parity_2"
	if got := conformance.ShellQuote(word); got != word {
		t.Errorf("got %s", got)
	}
}
