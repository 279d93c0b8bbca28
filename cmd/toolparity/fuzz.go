package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/fuzz"
)

// fuzzFlags holds what the flags of "toolparity fuzz" say.
type fuzzFlags struct {
	ports    []string
	tier     string
	seed     uint64
	programs int
	specDir  string
}

func fuzzCommand() *cobra.Command {
	var f fuzzFlags
	cmd := &cobra.Command{
		Use:   "fuzz --port A=COMMAND --port B=COMMAND",
		Short: "Find differences between two ports that no scenario shows",
		Long: "Find differences between two ports that no scenario shows. " +
			"Each is printed as a scenario that expects what the first port does.",
		Example: "  toolparity fuzz --port 'go=toolparity driver' --port 'mine=python3 driver.py' --seed 7 --programs 1000",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			config, err := f.config()
			if err != nil {
				return err
			}
			return runFuzz(cmd, config)
		},
	}
	cmd.Flags().StringArrayVar(&f.ports, "port", nil, "a port as `NAME=COMMAND`; give two")
	cmd.Flags().Uint64Var(&f.seed, "seed", 1, "the same seed `N` gives the same programs")
	cmd.Flags().IntVar(&f.programs, "programs", 200, "generate `N` programs")
	choiceFlag(cmd, &f.tier, "tier", "all", "generate only inputs whose outcome this tier defines", "core", "all")
	specFlag(cmd, &f.specDir)
	return cmd
}

func (f fuzzFlags) config() (fuzz.Config, error) {
	ports, err := parsePorts(f.ports)
	if err != nil {
		return fuzz.Config{}, err
	}
	if len(ports) != 2 {
		return fuzz.Config{}, fmt.Errorf("fuzz compares two ports, so it needs --port twice, not %d times", len(ports))
	}
	if f.tier != "core" && f.tier != "all" {
		return fuzz.Config{}, fmt.Errorf("--tier must be core or all, not %q", f.tier)
	}
	if f.programs == 0 {
		return fuzz.Config{}, errors.New("--programs 0 would compare nothing")
	}
	return fuzz.Config{
		A:        ports[0],
		B:        ports[1],
		CoreOnly: f.tier == "core",
		Seed:     f.seed,
		Programs: f.programs,
		SpecDir:  f.specDir,
	}, nil
}

func runFuzz(cmd *cobra.Command, config fuzz.Config) error {
	progress := showProgress("starting the drivers")
	config.Progress = func(done, total int) {
		progress.update("programs", done, total, "")
	}
	differences, err := fuzz.Run(cmd.Context(), config)
	progress.stop()

	// What was found before an error is still worth having.
	for _, d := range differences {
		cmd.Println(d.Scenario)
	}
	if err != nil {
		return err
	}
	cmd.Printf("# %d kinds of difference in %d programs with seed %d\n", len(differences), config.Programs, config.Seed)
	return findingsIf(len(differences) > 0)
}
