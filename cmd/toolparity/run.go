package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/toolparity/toolparity/conformance"
)

type reportFile struct {
	flag, what string
	write      func(io.Writer, conformance.Report) error
	path       string
}

func runCommand() *cobra.Command {
	var config conformance.Config
	var ports []string
	files := []*reportFile{
		{flag: "json", what: "JSON", write: conformance.WriteJSON},
		{flag: "junit", what: "JUnit XML", write: conformance.WriteJUnit},
		{flag: "markdown", what: "Markdown", write: conformance.WriteMarkdown},
		{flag: "html", what: "one HTML page", write: conformance.WriteHTML},
	}
	cmd := &cobra.Command{
		Use:   "run",
		Short: "Run the suite against one or more ports",
		Long:  "Run the suite against one or more ports. Without --port, it runs against this binary's own.",
		Example: `  toolparity run
  toolparity run --port 'mine=python3 driver.py' --tier core --known known --junit junit.xml
  toolparity run --tags '@req:STOP-3 and not @slow'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if len(ports) == 0 {
				config.Ports = make([]conformance.Port, 1)
				config.Ports[0], err = ownPort()
			} else {
				config.Ports, err = parsePorts(ports)
			}
			if err != nil {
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
	flags.IntVar(&config.Jobs, "jobs", 0, "run `N` scenarios at once (default: twice the CPUs, from 4 to 16)")
	flags.DurationVar(&config.Timeout, "timeout", 0, "fail a scenario that waits this long for a reply or an event (default 10s)")
	sourceFlags(cmd, &config.SpecDir, &config.FeaturesDir)
	dirFlag(cmd, &config.KnownDir, "known", "excuse the failures listed in `DIR`/NAME.json")
	flags.BoolVar(&config.WriteKnown, "write-known", false, "update those lists from this run, keeping the reasons they give")
	for _, f := range files {
		flags.StringVar(&f.path, f.flag, "", "write the report as "+f.what+" to `FILE`")
	}
	return cmd
}

func run(cmd *cobra.Command, config conformance.Config, files []*reportFile) error {
	for _, f := range files {
		if err := f.prepare(); err != nil {
			return fmt.Errorf("--%s: %w", f.flag, err)
		}
	}
	config.Program = program()
	status := newStatusLine()
	config.Progress = func(p conformance.Progress) {
		status.show(fmt.Sprintf("%s: %d/%d, %d failed, %d skipped", p.Port, p.Done, p.Total, p.Totals.Failed, p.Totals.Skipped))
	}
	report, err := conformance.Run(cmd.Context(), config)
	status.show("")
	if len(report.Ports) == 0 || cmd.Context().Err() != nil {
		return err
	}
	err = errors.Join(err, conformance.WriteText(cmd.OutOrStdout(), report))
	for _, f := range files {
		err = errors.Join(err, f.save(report))
	}
	return findingsIf(!report.OK(), err)
}

// prepare fails early on a path that cannot be written, and empties an old
// report, which a run that cannot start would otherwise leave to be believed.
func (f *reportFile) prepare() error {
	if f.path == "" {
		return nil
	}
	info, err := os.Lstat(f.path)
	switch {
	case err != nil:
		return os.MkdirAll(filepath.Dir(f.path), 0o777)
	case info.IsDir():
		return fmt.Errorf("%s is a folder", f.path)
	case info.Mode().IsRegular():
		return os.Truncate(f.path, 0)
	}
	return nil
}

func (f *reportFile) save(report conformance.Report) error {
	if f.path == "" {
		return nil
	}
	var out bytes.Buffer
	if err := f.write(&out, report); err != nil {
		return err
	}
	return os.WriteFile(f.path, out.Bytes(), 0o666)
}

// A statusLine shows live progress if stderr is a terminal, and otherwise nothing.
type statusLine bool

func newStatusLine() statusLine {
	return statusLine(term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb")
}

func (s statusLine) show(text string) {
	if s {
		fmt.Fprint(os.Stderr, "\r\x1b[K", text)
	}
}
