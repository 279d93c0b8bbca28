package main

import (
	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/compare"
)

func compareCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "compare OLD.json NEW.json",
		Short: "Show what got better and worse between two JSON reports",
		Long: "Show what got better and worse between two JSON reports. " +
			"The exit code is 1 if anything got worse, such as a pass that became a skip.",
		Example: "  toolparity compare main.json branch.json --format markdown",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, paths []string) error {
			return runCompare(cmd, paths[0], paths[1], format)
		},
	}
	formatFlag(cmd, &format)
	return cmd
}

func runCompare(cmd *cobra.Command, oldPath, newPath, format string) error {
	write, err := chooseWriter(format, compare.WriteText, compare.WriteJSON, compare.WriteMarkdown)
	if err != nil {
		return err
	}
	before, err := readReport(oldPath)
	if err != nil {
		return err
	}
	after, err := readReport(newPath)
	if err != nil {
		return err
	}
	comparison, err := compare.Reports(before, after)
	if err != nil {
		return err
	}
	if err := write(cmd.OutOrStdout(), comparison); err != nil {
		return err
	}
	return findingsIf(comparison.GotWorse())
}
