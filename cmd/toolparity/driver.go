package main

import (
	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/ports/goport"
)

func driverCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "driver",
		Short:   "Speak the driver protocol for this binary's own port, on stdin and stdout",
		Example: `  echo '{"jsonrpc":"2.0","id":1,"method":"hello","params":{"protocol":1}}' | toolparity driver`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			port, err := goport.New(version())
			if err != nil {
				return err
			}
			return driver.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), port)
		},
	}
}
