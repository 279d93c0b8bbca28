package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance/ports"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init python|java DIR",
		Short: "Write out a working driver, with a small port of the shell tools",
		Example: `  toolparity init python driver
  toolparity run --port 'python=python3 driver/driver.py' --tier core`,
		Args: cobra.ExactArgs(2),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return ports.Languages(), cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			language, dir := args[0], args[1]
			if err := ports.Init(language, dir); err != nil {
				return err
			}
			build, start := "", "python3 "+quote(filepath.Join(dir, "driver.py"))
			if language == "java" {
				build = "  mvn -q -f " + quote(filepath.Join(dir, "pom.xml")) + " package\n"
				start = "java -jar " + quote(filepath.Join(dir, "target", "driver.jar"))
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote the %s driver to %s. To try it:\n%s  %s run --tier core --port %s\n", language, dir, build, program(), quote(language+"="+start))
			return err
		},
	}
}
