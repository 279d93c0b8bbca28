package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/fuzz"
)

func fuzzCommand() *cobra.Command {
	var config fuzz.Config
	var flags []string
	var tier string
	cmd := &cobra.Command{
		Use:     "fuzz --port A=COMMAND --port B=COMMAND",
		Short:   "Find differences between two ports that no scenario shows",
		Long:    "Find differences between two ports that no scenario shows. Each is printed as a scenario that expects what the first port does.",
		Example: "  toolparity fuzz --port 'go=toolparity driver' --port 'mine=python3 driver.py' --seed 7 --programs 1000",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ports, err := parsePorts(flags)
			switch {
			case err != nil:
				return err
			case len(ports) != 2:
				return fmt.Errorf("fuzz compares two ports, so it needs --port twice, not %d times", len(ports))
			case tier != "core" && tier != "all":
				return fmt.Errorf("--tier must be core or all, not %q", tier)
			case config.Programs == 0:
				return errors.New("--programs 0 would compare nothing")
			}
			progress := showProgress("starting the drivers")
			config.A, config.B, config.CoreOnly = ports[0], ports[1], tier == "core"
			config.Progress = func(done, total int) { progress.update("programs", done, total, "") }
			differences, err := fuzz.Run(cmd.Context(), config)
			progress.stop()
			for _, d := range differences {
				cmd.Println(d.Scenario)
			}
			if err == nil {
				cmd.Printf("# %d kinds of difference in %d programs with seed %d\n", len(differences), config.Programs, config.Seed)
			}
			return findingsIf(len(differences) > 0, err)
		},
	}
	cmd.Flags().StringArrayVar(&flags, "port", nil, "a port as `NAME=COMMAND`; give two")
	cmd.Flags().Uint64Var(&config.Seed, "seed", 1, "the same seed `N` gives the same programs")
	cmd.Flags().IntVar(&config.Programs, "programs", 200, "generate `N` programs")
	choiceFlag(cmd, &tier, "tier", "all", "generate only inputs whose outcome this tier defines", "core", "all")
	dirFlag(cmd, &config.SpecDir, "spec", "read the spec from `DIR` instead of the embedded one")
	return cmd
}
