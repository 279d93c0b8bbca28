package main

import (
	"slices"
	"strings"
	"testing"
)

func TestANewFileOfTheLauncherIsProtected(t *testing.T) {
	const source = "package p\n\nfunc f(a int) bool { return a > 1 }\n"
	for file, wantMutants := range map[string]bool{
		"pkg/internal/launcher/new.go":       false,
		"pkg/internal/launcher/new/stdin.go": false,
		"pkg/internal/launcher/stdin.go":     true,
		"pkg/shells/new.go":                  true,
	} {
		mutants, err := mutantsOf(file, source)
		if err != nil {
			t.Fatal(err)
		}
		if gotMutants := len(mutants) > 0; gotMutants != wantMutants {
			t.Errorf("%s has %d mutants", file, len(mutants))
		}
	}
}

func TestAMovedLauncherIsNoticed(t *testing.T) {
	files, err := listLibraryFiles(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if err := checkLauncherIsAmong(files); err != nil {
		t.Fatal(err)
	}
	others := slices.DeleteFunc(files, func(file string) bool { return strings.HasPrefix(file, launcherFolder) })
	if err := checkLauncherIsAmong(others); err == nil {
		t.Error("a library without the launcher was accepted")
	}
}
