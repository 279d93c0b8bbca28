package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance"
)

func specFlag(cmd *cobra.Command, dir *string) {
	dirFlag(cmd, dir, "spec", "read the spec from `DIR` instead of the embedded one")
}

func featuresFlag(cmd *cobra.Command, dir *string) {
	dirFlag(cmd, dir, "features", "read the feature files from `DIR` instead of the embedded ones")
}

// dirFlag adds a flag for which the shell completes the names of folders.
func dirFlag(cmd *cobra.Command, value *string, name, usage string) {
	cmd.Flags().StringVar(value, name, "", usage)
	_ = cmd.MarkFlagDirname(name) // fails only for a flag that does not exist
}

// choiceFlag adds a flag whose values the shell can complete.
func choiceFlag(cmd *cobra.Command, value *string, name, initial, usage string, choices ...string) {
	cmd.Flags().StringVar(value, name, initial, usage+": "+strings.Join(choices, ", "))
	complete := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc(name, complete) // fails only for a flag that is missing or has one
}

func formatFlag(cmd *cobra.Command, format *string) {
	choiceFlag(cmd, format, "format", "text", "the form of the list", "text", "json", "markdown")
}

// chooseWriter returns the writer that the value of a [formatFlag] names.
func chooseWriter[W any](format string, text, json, markdown W) (W, error) {
	switch format {
	case "text":
		return text, nil
	case "json":
		return json, nil
	case "markdown":
		return markdown, nil
	}
	var none W
	return none, fmt.Errorf("--format must be text, json or markdown, not %q", format)
}

// parsePorts reads the values of --port.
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
