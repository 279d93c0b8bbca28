package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/breaking"
	"github.com/toolparity/toolparity/conformance/check"
	"github.com/toolparity/toolparity/conformance/mutate"
)

func checkCommand() *cobra.Command {
	var config check.Config
	cmd := &cobra.Command{
		Use:     "check",
		Short:   "Find what is malformed or unguarded in a spec and its feature files",
		Example: "  toolparity check --spec spec --features features",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			problems, err := check.Run(config)
			switch {
			case err != nil:
				return err
			case len(problems) > 0:
				cmd.Println(problems.Error())
				return errFindings
			}
			cmd.Println("no findings")
			return nil
		},
	}
	sourceFlags(cmd, &config.SpecDir, &config.FeaturesDir)
	return cmd
}

func breakingCommand() *cobra.Command {
	var config breaking.Config
	var format string
	cmd := &cobra.Command{
		Use:   "breaking OLD NEW",
		Short: "List the changes between two specs, and whom they break",
		Long:  "List the changes between two specs, and whom they break. Each is a folder, or REV:PATH in git. The feature files beside them are compared too. The exit code is 1 only for a breaking change.",
		Example: `  toolparity breaking HEAD:spec spec
  toolparity breaking v1:spec main:spec --format markdown`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			write, err := chooseWriter(format, breaking.WriteText, breaking.WriteJSON, breaking.WriteMarkdown)
			if err != nil {
				return err
			}
			config.Old, config.New = args[0], args[1]
			report, err := breaking.Compare(cmd.Context(), config)
			if err == nil {
				err = write(cmd.OutOrStdout(), report)
			}
			return findingsIf(report.Breaks(), err)
		},
	}
	formatFlag(cmd, &format)
	dirFlag(cmd, &config.FeaturesDir, "features", "the new feature files are in `DIR`; name those scenarios, and not the embedded ones")
	return cmd
}

// printVerdicts puts the survivors last, where they are seen, and counts them.
func printVerdicts(cmd *cobra.Command, verdicts []mutate.Verdict) int {
	var caught, skipped, survived []string
	for _, v := range verdicts {
		switch {
		case v.CaughtBy != "":
			caught = append(caught, "caught    "+v.Port+"  by "+v.CaughtBy)
		case v.MachineLacks != "":
			skipped = append(skipped, "skipped   "+v.Port+"  for lack of "+v.MachineLacks)
		default:
			survived = append(survived, "SURVIVED  "+v.Port)
		}
	}
	for _, line := range slices.Concat(caught, skipped, survived) {
		cmd.Println(line)
	}
	cmd.Printf("\n%d wrong ports: %d caught, %d survived", len(verdicts), len(caught), len(survived))
	if len(skipped) > 0 {
		cmd.Printf(", %d skipped", len(skipped))
	}
	cmd.Println()
	return len(survived)
}

func mutateCommand() *cobra.Command {
	var config mutate.Config
	cmd := &cobra.Command{
		Use:   "mutate",
		Short: "Check that some scenario catches every wrong port",
		Example: `  toolparity mutate --spec spec --features features
  toolparity mutate --run '^grep '`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			progress := showProgress("running the right port")
			config.Progress = func(done, total int) { progress.update("wrong ports", done, total, "") }
			verdicts, err := mutate.Run(cmd.Context(), config)
			progress.stop()
			if err != nil {
				return err
			}
			survivors := printVerdicts(cmd, verdicts)
			return findingsIf(survivors > 0, nil)
		},
	}
	sourceFlags(cmd, &config.SpecDir, &config.FeaturesDir)
	cmd.Flags().StringVar(&config.Run, "run", "", "try only the wrong ports whose name fits `REGEXP`")
	return cmd
}
