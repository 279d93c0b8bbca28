package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/compare"
)

func reportCommand() *cobra.Command {
	var files reportFiles
	cmd := &cobra.Command{
		Use:     "report REPORT.json...",
		Short:   "Merge the JSON reports of several runs into one matrix",
		Long:    "Merge the JSON reports of several runs into one matrix. The exit code is 1 if any port has findings or could not run.",
		Example: "  toolparity report go.json python.json --html matrix.html --markdown summary.md",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := files.prepare(paths...); err != nil {
				return err
			}
			reports, err := readReports(paths)
			if err != nil {
				return err
			}
			merged, err := conformance.Merge(reports...)
			if err != nil {
				return err
			}
			return findingsIf(!merged.OK(), files.publish(cmd, merged))
		},
	}
	files = reportFlags(cmd)
	return cmd
}

func compareCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:     "compare OLD.json NEW.json",
		Short:   "Show what got better and worse between two JSON reports",
		Long:    "Show what got better and worse between two JSON reports. The exit code is 1 if anything got worse, such as a pass that became a skip.",
		Example: "  toolparity compare main.json branch.json --format markdown",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, paths []string) error {
			write, err := chooseWriter(format, compare.WriteText, compare.WriteJSON, compare.WriteMarkdown)
			if err != nil {
				return err
			}
			reports, err := readReports(paths)
			if err != nil {
				return err
			}
			comparison, err := compare.Reports(reports[0], reports[1])
			if err != nil {
				return err
			}
			return findingsIf(comparison.GotWorse(), write(cmd.OutOrStdout(), comparison))
		},
	}
	formatFlag(cmd, &format)
	return cmd
}

func readReports(paths []string) (reports []conformance.Report, _ error) {
	for _, path := range paths {
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		report, err := conformance.ReadJSON(f)
		_ = f.Close()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		reports = append(reports, report)
	}
	return reports, nil
}
