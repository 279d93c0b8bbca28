package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/builtins"
	"github.com/toolparity/toolparity/pkg/mcpserver"
)

func serveCommand() *cobra.Command {
	var options *optionFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Offer the tools to an MCP client, on stdin and stdout",
		Long: `Offer the tools to an MCP client, on stdin and stdout.

Background shells, notebook_edit and all extensions are on unless switched off,
as with --background=false or --extensions=''.

The tools run commands and change files with your rights. They are no sandbox.`,
		Example: `  toolparity serve --base-dir ~/project --confine
  toolparity serve --config options.json --without webfetch`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			given, err := options.read()
			if err != nil {
				return err
			}
			return runServer(cmd, builtins.FromOptions(withServerDefaults(given)))
		},
	}
	options = addOptionFlags(cmd)
	for _, name := range []string{"background", "notebook-edit"} {
		cmd.Flags().Lookup(name).DefValue = "true" // for the help; see withServerDefaults
	}
	return cmd
}

func runServer(cmd *cobra.Command, config builtins.Config) error {
	if config.Background != nil {
		defer config.Background.Close()
	}
	if err := checkPaths(config); err != nil {
		return err
	}
	tk, err := builtins.New(config)
	if err != nil {
		return err
	}
	defer tk.Close()
	// Once SIGPIPE is caught, a write to a client that is gone is just an error.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return mcpserver.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), tk, mcpserver.Options{Version: version()})
}

// withServerDefaults switches on all that the user has not switched off.
func withServerDefaults(o tools.Options) tools.Options {
	o.Background = cmp.Or(o.Background, new(true))
	o.NotebookEdit = cmp.Or(o.NotebookEdit, new(true))
	if o.Extensions != nil {
		return o
	}
	if *o.Background {
		o.Extensions = tools.AllExtensions()
	} else {
		o.Extensions = []tools.Extension{tools.ExtensionPlain}
	}
	return o
}

// checkPaths reports now what every call would report later, to a model.
func checkPaths(c builtins.Config) error {
	info, err := os.Stat(cmp.Or(c.BaseDir, "."))
	if err != nil {
		return fmt.Errorf("baseDir (--base-dir): %w", err)
	}
	if !info.IsDir() {
		return fmt.Errorf("baseDir (--base-dir): %s is not a folder", c.BaseDir)
	}
	if len(c.Shell) > 0 {
		if _, err := exec.LookPath(c.Shell[0]); err != nil {
			return fmt.Errorf("shell (--shell): %w", err)
		}
	}
	return nil
}
