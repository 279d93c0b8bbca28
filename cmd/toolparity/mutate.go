package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/mutate"
)

func mutateCommand() *cobra.Command {
	var config mutate.Config
	cmd := &cobra.Command{
		Use:   "mutate",
		Short: "Check that some scenario catches every wrong port",
		Example: `  toolparity mutate --spec spec --features features
  toolparity mutate --run '^grep '`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return runMutate(cmd, config)
		},
	}
	specFlag(cmd, &config.SpecDir)
	featuresFlag(cmd, &config.FeaturesDir)
	cmd.Flags().StringVar(&config.Run, "run", "", "try only the wrong ports whose name fits `REGEXP`")
	return cmd
}

func runMutate(cmd *cobra.Command, config mutate.Config) error {
	progress := showProgress("running the right port")
	config.Progress = func(done, total int) {
		progress.update("wrong ports", done, total, "")
	}
	verdicts, err := mutate.Run(cmd.Context(), config)
	progress.stop()
	if err != nil {
		return err
	}

	caught, skipped, survived := verdictLines(verdicts)
	// The survivors come last, where they stay on the screen.
	for _, line := range slices.Concat(caught, skipped, survived) {
		cmd.Println(line)
	}
	cmd.Printf("\n%d wrong ports: %d caught, %d survived", len(verdicts), len(caught), len(survived))
	if len(skipped) > 0 {
		cmd.Printf(", %d skipped", len(skipped))
	}
	cmd.Println()
	return findingsIf(len(survived) > 0)
}

func verdictLines(verdicts []mutate.Verdict) (caught, skipped, survived []string) {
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
	return caught, skipped, survived
}
