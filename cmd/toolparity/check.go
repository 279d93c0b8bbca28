package main

import (
	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/check"
)

func checkCommand() *cobra.Command {
	var config check.Config
	cmd := &cobra.Command{
		Use:     "check",
		Short:   "Find what is malformed or unguarded in a spec and its feature files",
		Example: "  toolparity check --spec spec --features features",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return runCheck(cmd, config)
		},
	}
	specFlag(cmd, &config.SpecDir)
	featuresFlag(cmd, &config.FeaturesDir)
	return cmd
}

func runCheck(cmd *cobra.Command, config check.Config) error {
	problems, err := check.Run(config)
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		cmd.Println(problems.Error())
		return errFindings
	}
	cmd.Println("no findings")
	return nil
}
