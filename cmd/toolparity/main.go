// Command toolparity runs the conformance suite for an agent's built-in tools,
// checks changes to their spec, and serves the tools over MCP.
//
// It exits with 0 if all is well, 1 if there are findings, and 2 if it could
// not run. See "toolparity help".
//
// Each subcommand has a file of its name. It turns flags into a configuration,
// calls a package that does the work, and prints the outcome. It returns
// errFindings or another error, from which main takes the exit code.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

const (
	exitFindings  = 1
	exitCannotRun = 2
)

// errFindings ends a command that has already printed what it found.
var errFindings = errors.New("findings")

func findingsIf(found bool) error {
	if found {
		return errFindings
	}
	return nil
}

func main() {
	ctx := untilInterrupted()
	err := rootCommand().ExecuteContext(ctx)
	if err == nil {
		return
	}
	if errors.Is(err, errFindings) {
		os.Exit(exitFindings)
	}
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	fmt.Fprintln(os.Stderr, "toolparity:", err)
	os.Exit(exitCannotRun)
}

// untilInterrupted returns a context that a signal ends. Later signals are
// caught too, so a second Ctrl-C cannot cut the clean-up short, which takes a
// few seconds at most.
func untilInterrupted() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if signal.Ignored(syscall.SIGHUP) {
		// Under nohup it is caught and dropped. If it stayed ignored, every
		// command of every port would inherit that.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	} else {
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, _ := signal.NotifyContext(context.Background(), signals...)
	return ctx
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "toolparity",
		Short: "A conformance kit for the built-in tools of coding agents, and their Go implementation",
		Long: `A conformance kit for the built-in tools of coding agents, and their Go implementation.

Exit codes: 0 all is well, 1 findings, 2 could not run.`,
		Example:       "  toolparity run --tier core",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(os.Stdout)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see \"%s --help\"", err, cmd.CommandPath())
	})
	root.AddCommand(
		// For those who maintain a port.
		runCommand(),
		reportCommand(),
		compareCommand(),
		driverCommand(),
		initCommand(),

		// For those who change the spec.
		checkCommand(),
		breakingCommand(),
		mutateCommand(),
		fuzzCommand(),

		// For those who use the tools.
		serveCommand(),
		schemasCommand(),
	)
	return root
}
