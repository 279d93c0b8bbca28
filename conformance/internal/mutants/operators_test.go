package main

import (
	"slices"
	"strings"
	"testing"
)

func TestEachOperatorChangesOnePlace(t *testing.T) {
	const source = "package p\n\nfunc f(a int) {\n\tif !ok && a < 1 { // why\n\t\tg(true)\n\t}\n}\n"
	mutants, err := mutantsOf("p.go", source)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, m := range mutants {
		changedLine := strings.Split(m.source(), "\n")[m.line-1]
		lines = append(lines, strings.TrimSpace(changedLine))
	}
	want := []string{
		"if false && (!ok && a < 1) { // why",
		"if !ok || a < 1 { // why",
		"if ok && a < 1 { // why",
		"if !ok && a <= 1 { // why",
		"if !ok && a >= 1 { // why",
		"if !ok && a < (1 + 1) { // why",
		"", // the call is gone
		"g(false)",
	}
	if !slices.Equal(lines, want) {
		t.Errorf("got %q", lines)
	}
	if name := mutants[0].name; name != "p.go f: if [!ok && a < 1→false] {" {
		t.Errorf("got the name %q", name)
	}
	if name := mutants[3].name; name != "p.go f: if !ok && a [<→<=] 1 {" {
		t.Errorf("got the name %q", name)
	}
}

func TestCodeThatSignalsIsNeverMutated(t *testing.T) {
	t.Chdir("../../..")
	mutants, err := listMutants(t.Context())
	if err != nil || len(mutants) < 1000 {
		t.Fatalf("%d mutants: %v", len(mutants), err)
	}
	checked := map[string]bool{}
	for _, m := range mutants {
		if checked[m.file] {
			continue
		}
		checked[m.file] = true
		for _, word := range []string{"signal(", "signalGroup(", "unix.Kill(", "syscall.Kill(", "Pidfd", ".pid"} {
			if strings.Contains(m.original, word) {
				t.Errorf("%s is mutated, but holds %s", m.file, word)
			}
		}
	}
}

func TestTheJudgeRefusesToRunOutsideItsSandbox(t *testing.T) {
	err := judge([]string{"false", "false"})
	if err == nil || !strings.Contains(err.Error(), "ordinary user") {
		t.Errorf("got %v", err)
	}
}
