package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance"
)

func sourceFlags(cmd *cobra.Command, specDir, featuresDir *string) {
	dirFlag(cmd, specDir, "spec", "read the spec from `DIR` instead of the embedded one")
	dirFlag(cmd, featuresDir, "features", "read the feature files from `DIR` instead of the embedded ones")
}

func dirFlag(cmd *cobra.Command, value *string, name, usage string) {
	cmd.Flags().StringVar(value, name, "", usage)
	_ = cmd.MarkFlagDirname(name) // fails only for a flag that does not exist
}

// choiceFlag adds a flag whose values the shell can complete.
func choiceFlag(cmd *cobra.Command, value *string, name, initial, usage string, choices ...string) {
	cmd.Flags().StringVar(value, name, initial, usage+": "+strings.Join(choices, ", "))
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func formatFlag(cmd *cobra.Command, format *string) {
	choiceFlag(cmd, format, "format", "text", "the form of the list", "text", "json", "markdown")
}

// chooseWriter returns the one that the value of a [formatFlag] names.
func chooseWriter[W any](format string, text, json, markdown W) (W, error) {
	write, known := map[string]W{"text": text, "json": json, "markdown": markdown}[format]
	if !known {
		return write, fmt.Errorf("--format must be text, json or markdown, not %q", format)
	}
	return write, nil
}

func parsePorts(flags []string) ([]conformance.Port, error) {
	var ports []conformance.Port
	for _, flag := range flags {
		name, command, ok := strings.Cut(flag, "=")
		if !ok {
			return nil, fmt.Errorf("--port %q is not of the form NAME=COMMAND", flag)
		}
		ports = append(ports, conformance.Port{Name: name, Command: command})
	}
	return ports, nil
}

// ownPort is this binary's own driver.
func ownPort() (conformance.Port, error) {
	self, err := os.Executable()
	return conformance.Port{Name: "go", Command: "exec " + conformance.ShellQuote(self) + " driver", Implied: true}, err
}

// program returns how the user can start this binary again.
func program() string {
	if strings.Contains(os.Args[0], string(filepath.Separator)+"go-build") { // "go run" deletes it
		return "go run ./cmd/toolparity"
	}
	return conformance.ShellQuote(os.Args[0])
}
