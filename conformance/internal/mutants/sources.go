package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
)

const (
	module        = "github.com/toolparity/toolparity/"
	processFolder = "pkg/shells/internal/proc"
)

// mayMutate keeps the mutants away from the code that picks or checks the
// target of a signal. In its package, only stdin.go has no part in that.
func mayMutate(file, function string) bool {
	if path.Dir(file) == processFolder {
		return path.Base(file) == "stdin.go"
	}
	// These two hand on the variables by which a stop finds its processes.
	return function != "normalizeEnv" && function != "environment"
}

// listMutants returns every change to the files of pkg/ that the Go port is
// built from, in a fixed order.
func listMutants(ctx context.Context) (all []mutant, _ error) {
	const eachFile = `{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}`
	out, err := exec.CommandContext(ctx, "go", "list", "-deps", "-f", eachFile, module+"pkg/builtins").Output()
	if err != nil {
		return nil, fmt.Errorf("listing the files of pkg/: %w", err)
	}
	for _, name := range slices.Sorted(strings.FieldsSeq(string(out))) {
		if !strings.HasPrefix(name, module+"pkg/") {
			continue
		}
		file := strings.TrimPrefix(name, module)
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

// toolsOf returns the tools whose scenarios can reach a file, or nil for all.
// Leaving other scenarios out saves time, and can only lower the score.
func toolsOf(file string) []string {
	switch {
	case strings.HasPrefix(file, "pkg/files/"):
		return []string{"read", "write", "edit", "apply_patch", "notebook_edit", "grep", "glob"}
	case strings.HasPrefix(file, "pkg/shells/"):
		return []string{"bash", "bash_output", "kill_shell", "list_shells", "bash_input"}
	case strings.HasPrefix(file, "pkg/web/"):
		return []string{"webfetch", "websearch"}
	}
	return nil
}
