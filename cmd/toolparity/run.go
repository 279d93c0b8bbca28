package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance"
)

func runCommand() *cobra.Command {
	var config conformance.Config
	var portFlags []string
	files := newReportFiles()
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Run the suite against one or more ports",
		Long:  "Run the suite against one or more ports. Without --port, it runs against this binary's own.",
		Example: `  toolparity run
  toolparity run --port 'mine=python3 driver.py' --tier core --require bash,background --known known --junit junit.xml
  toolparity run --port 'mine=python3 driver.py' --repeat 10 --known known --write-known
  toolparity run --tags '@req:STOP-3 and not @slow'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// This comes first, so that no other error leaves an old report behind.
			if err := files.prepare(); err != nil {
				return err
			}
			if config.Repeat == 0 {
				return errors.New("--repeat 0 would run nothing")
			}
			ports, err := portsToRun(portFlags)
			if err != nil {
				return err
			}
			config.Ports = ports
			config.Program = ownCommand()
			return runSuite(cmd, config, files)
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&portFlags, "port", nil, "a port as `NAME=COMMAND`, whose driver sh -c starts; repeatable")

	// Which scenarios run.
	choiceFlag(cmd, &config.Tier, "tier", "all", "run one tier", "core", "strict", "extension", "all")
	flags.StringVar(&config.Tags, "tags", "", "run scenarios whose tags fit `EXPR`, made with and, or, not")
	flags.StringVar(&config.Run, "run", "", "run scenarios whose id or name fits `REGEXP`")
	flags.BoolVar(&config.Thorough, "thorough", false, "also run the scenarios that wait more than 10 s")
	specFlag(cmd, &config.SpecDir)
	featuresFlag(cmd, &config.FeaturesDir)

	// How they run.
	flags.IntVar(&config.Repeat, "repeat", 1, "run each scenario `N` times, and show how often it fails")
	flags.IntVar(&config.Jobs, "jobs", 0, "run `N` scenarios at once (default: twice the CPUs, from 4 to 16)")
	flags.DurationVar(&config.Timeout, "timeout", 0,
		"fail a scenario that waits this long for a reply or an event (default 10s)")

	// What counts as a finding.
	flags.StringSliceVar(&config.Require, "require", nil,
		"fail a port that does not declare each `CAPABILITY,…`; all means every one but the allowances")
	dirFlag(cmd, &config.KnownDir, "known", "excuse the failures listed in `DIR`/NAME.json")
	flags.BoolVar(&config.WriteKnown, "write-known", false, "update those lists from this run, keeping the reasons they give")

	files.addFlags(cmd)
	return cmd
}

// portsToRun returns this binary's own port if no flag names one.
func portsToRun(portFlags []string) ([]conformance.Port, error) {
	if len(portFlags) > 0 {
		return parsePorts(portFlags)
	}
	own, err := ownPort()
	if err != nil {
		return nil, err
	}
	return []conformance.Port{own}, nil
}

func runSuite(cmd *cobra.Command, config conformance.Config, files reportFiles) error {
	progress := showProgress(config.Ports[0].Name + ": waiting for the first scenario")
	config.Progress = func(p conformance.Progress) {
		details := fmt.Sprintf(", %d failed, %d skipped", p.Totals.Failed, p.Totals.Skipped)
		progress.update(p.Port, p.Done, p.Total, details)
	}
	report, runErr := conformance.Run(cmd.Context(), config)
	progress.stop()

	wasInterrupted := cmd.Context().Err() != nil
	if len(report.Ports) == 0 || wasInterrupted {
		return runErr
	}
	// If one port could not run, the report still has the others.
	publishErr := files.publish(cmd, report)
	if err := errors.Join(runErr, publishErr); err != nil {
		return err
	}
	return findingsIf(!report.OK())
}
