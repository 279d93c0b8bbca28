package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

const module = "github.com/toolparity/toolparity/"

// A mutant that signals the wrong process could end the whole machine. All code
// that picks or checks the target of a signal is in the launcher, and so is all
// that hands on the variables by which a stop finds its processes. So nothing in
// or below that folder is mutated, except one file that has no part in either.
const (
	launcherFolder = "pkg/internal/launcher/"
	launcherStdin  = launcherFolder + "stdin.go"
)

// mayMutate goes by the file alone, so that no function loses its protection by
// being renamed.
func mayMutate(file string) bool {
	return !strings.HasPrefix(file, launcherFolder) || file == launcherStdin
}

// checkLauncherIsAmong fails if the launcher has moved, because mayMutate would
// then protect nothing.
func checkLauncherIsAmong(files []string) error {
	for _, expected := range []string{launcherFolder + "signal.go", launcherFolder + "environment.go", launcherStdin} {
		if !slices.Contains(files, expected) {
			return fmt.Errorf("%s is gone; make sure that mayMutate still protects the code that sends signals", expected)
		}
	}
	return nil
}

// listMutants returns every change to the files of pkg/ that the Go port is
// built from, in a fixed order.
func listMutants(ctx context.Context) ([]mutant, error) {
	files, err := listLibraryFiles(ctx)
	if err != nil {
		return nil, err
	}
	if err := checkLauncherIsAmong(files); err != nil {
		return nil, err
	}
	var all []mutant
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			return nil, fmt.Errorf("%w; run this at the top of the repository", err)
		}
		mutants, err := mutantsOf(file, string(source))
		if err != nil {
			return nil, err
		}
		all = append(all, mutants...)
	}
	return all, nil
}

// listLibraryFiles returns the files of pkg/ that the Go port is built from, as
// sorted paths from the top of the repository.
func listLibraryFiles(ctx context.Context) ([]string, error) {
	const eachFile = `{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}`
	out, err := exec.CommandContext(ctx, "go", "list", "-deps", "-f", eachFile, module+"pkg/builtins").Output()
	if err != nil {
		return nil, fmt.Errorf("listing the files of pkg/: %w", err)
	}
	var files []string
	for name := range strings.FieldsSeq(string(out)) {
		if strings.HasPrefix(name, module+"pkg/") {
			files = append(files, strings.TrimPrefix(name, module))
		}
	}
	slices.Sort(files)
	return files, nil
}

// toolsOf returns the tools whose scenarios can reach a file, or nil for all.
// Leaving other scenarios out saves time, and can only lower the score.
func toolsOf(file string) []string {
	switch {
	case strings.HasPrefix(file, "pkg/files/"):
		return []string{"read", "write", "edit", "apply_patch", "notebook_edit", "grep", "glob"}
	case strings.HasPrefix(file, "pkg/shells/"), file == launcherStdin:
		return []string{"bash", "bash_output", "kill_shell", "list_shells", "bash_input"}
	case strings.HasPrefix(file, "pkg/web/"):
		return []string{"webfetch", "websearch"}
	}
	return nil
}
