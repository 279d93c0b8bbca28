package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance"
)

func runCommand() *cobra.Command {
	var config conformance.Config
	var ports []string
	var files reportFiles
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Run the suite against one or more ports",
		Long:  "Run the suite against one or more ports. Without --port, it runs against this binary's own.",
		Example: `  toolparity run
  toolparity run --port 'mine=python3 driver.py' --tier core --require bash,background --known known --junit junit.xml
  toolparity run --port 'mine=python3 driver.py' --repeat 10 --known known --write-known
  toolparity run --tags '@req:STOP-3 and not @slow'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if err := files.prepare(); err != nil {
				return err
			}
			if config.Repeat == 0 {
				return errors.New("--repeat 0 would run nothing")
			}
			if config.Ports, err = portsToRun(ports); err != nil {
				return err
			}
			return run(cmd, config, files)
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&ports, "port", nil, "a port as `NAME=COMMAND`, whose driver sh -c starts; repeatable")
	choiceFlag(cmd, &config.Tier, "tier", "all", "run one tier", "core", "strict", "extension", "all")
	flags.StringVar(&config.Tags, "tags", "", "run scenarios whose tags fit `EXPR`, made with and, or, not")
	flags.StringVar(&config.Run, "run", "", "run scenarios whose id or name fits `REGEXP`")
	flags.BoolVar(&config.Thorough, "thorough", false, "also run the scenarios that wait more than 10 s")
	flags.StringSliceVar(&config.Require, "require", nil, "fail a port that does not declare each `CAPABILITY,…`; all means every one but the allowances")
	flags.IntVar(&config.Repeat, "repeat", 1, "run each scenario `N` times, and show how often it fails")
	flags.IntVar(&config.Jobs, "jobs", 0, "run `N` scenarios at once (default: twice the CPUs, from 4 to 16)")
	flags.DurationVar(&config.Timeout, "timeout", 0, "fail a scenario that waits this long for a reply or an event (default 10s)")
	sourceFlags(cmd, &config.SpecDir, &config.FeaturesDir)
	dirFlag(cmd, &config.KnownDir, "known", "excuse the failures listed in `DIR`/NAME.json")
	flags.BoolVar(&config.WriteKnown, "write-known", false, "update those lists from this run, keeping the reasons they give")
	files = reportFlags(cmd)
	return cmd
}

func portsToRun(flags []string) ([]conformance.Port, error) {
	if len(flags) > 0 {
		return parsePorts(flags)
	}
	own, err := ownPort()
	return []conformance.Port{own}, err
}

func run(cmd *cobra.Command, config conformance.Config, files reportFiles) error {
	config.Program = program()
	progress := showProgress(config.Ports[0].Name + ": waiting for the first scenario")
	config.Progress = func(p conformance.Progress) {
		progress.update(p.Port, p.Done, p.Total, fmt.Sprintf(", %d failed, %d skipped", p.Totals.Failed, p.Totals.Skipped))
	}
	report, err := conformance.Run(cmd.Context(), config)
	progress.stop()
	if len(report.Ports) == 0 || cmd.Context().Err() != nil {
		return err
	}
	return findingsIf(!report.OK(), errors.Join(err, files.publish(cmd, report)))
}
