package main

import (
	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/breaking"
)

func breakingCommand() *cobra.Command {
	var config breaking.Config
	var format string
	cmd := &cobra.Command{
		Use:   "breaking OLD NEW",
		Short: "List the changes between two specs, and whom they break",
		Long: "List the changes between two specs, and whom they break. " +
			"Each is a folder, or REV:PATH in git. " +
			"The feature files beside them are compared too. " +
			"The exit code is 1 only for a breaking change.",
		Example: `  toolparity breaking HEAD:spec spec
  toolparity breaking v1:spec main:spec --format markdown`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			config.Old = args[0]
			config.New = args[1]
			return runBreaking(cmd, config, format)
		},
	}
	formatFlag(cmd, &format)
	dirFlag(cmd, &config.FeaturesDir, "features",
		"the new feature files are in `DIR`; name those scenarios, and not the embedded ones")
	return cmd
}

func runBreaking(cmd *cobra.Command, config breaking.Config, format string) error {
	write, err := chooseWriter(format, breaking.WriteText, breaking.WriteJSON, breaking.WriteMarkdown)
	if err != nil {
		return err
	}
	report, err := breaking.Compare(cmd.Context(), config)
	if err != nil {
		return err
	}
	if err := write(cmd.OutOrStdout(), report); err != nil {
		return err
	}
	return findingsIf(report.Breaks())
}
