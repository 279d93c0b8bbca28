package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance"
)

func reportCommand() *cobra.Command {
	files := newReportFiles()
	cmd := &cobra.Command{
		Use:   "report REPORT.json...",
		Short: "Merge the JSON reports of several runs into one matrix",
		Long: "Merge the JSON reports of several runs into one matrix. " +
			"The exit code is 1 if any port has findings or could not run.",
		Example: "  toolparity report go.json python.json --html matrix.html --markdown summary.md",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			return runReport(cmd, paths, files)
		},
	}
	files.addFlags(cmd)
	return cmd
}

func runReport(cmd *cobra.Command, paths []string, files reportFiles) error {
	if err := files.prepare(paths...); err != nil {
		return err
	}
	var reports []conformance.Report
	for _, path := range paths {
		report, err := readReport(path)
		if err != nil {
			return err
		}
		reports = append(reports, report)
	}
	merged, err := conformance.Merge(reports...)
	if err != nil {
		return err
	}
	if err := files.publish(cmd, merged); err != nil {
		return err
	}
	return findingsIf(!merged.OK())
}

func readReport(path string) (conformance.Report, error) {
	f, err := os.Open(path)
	if err != nil {
		return conformance.Report{}, err
	}
	defer f.Close()
	report, err := conformance.ReadJSON(f)
	if err != nil {
		return conformance.Report{}, fmt.Errorf("%s: %w", path, err)
	}
	return report, nil
}
