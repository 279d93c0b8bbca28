package main

import (
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/ports"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init python|java|rust DIR",
		Short: "Write out a working driver to adapt",
		Long: `Write out a working driver to adapt.

Those for Python and Java come with a small port of the shell tools. The one for
Rust drives the published toolnexus crate, and needs cargo to build.`,
		Example: `  toolparity init python driver
  toolparity run --port 'python=python3 driver/driver.py' --tier core`,
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeInit,
		RunE: func(cmd *cobra.Command, args []string) error {
			return runInit(cmd, args[0], args[1])
		},
	}
}

// completeInit offers a language, and after that a folder.
func completeInit(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return ports.Languages(), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveFilterDirs
}

func runInit(cmd *cobra.Command, language, dir string) error {
	if err := ports.Init(language, dir); err != nil {
		return err
	}
	build, start := driverCommands(language, dir)
	cmd.Printf("Wrote the %s driver to %s. To try it:\n", language, dir)
	if build != "" {
		cmd.Printf("  %s\n", build)
	}
	cmd.Printf("  %s run --tier core --port %s\n", ownCommand(), conformance.ShellQuote(language+"="+start))

	if language == "rust" {
		if _, err := exec.LookPath("cargo"); err != nil {
			cmd.PrintErrln("cargo is not on the PATH. Install Rust to build this driver: https://rustup.rs")
		}
	}
	return nil
}

// driverCommands returns how to build a driver, if it needs that, and how to start it.
func driverCommands(language, dir string) (build, start string) {
	inDir := func(name string) string {
		return conformance.ShellQuote(filepath.Join(dir, name))
	}
	switch language {
	case "java":
		build = "mvn -q -f " + inDir("pom.xml") + " package"
		start = "java -jar " + inDir("target/driver.jar")
	case "rust":
		// Naming the folder keeps CARGO_TARGET_DIR from putting the driver elsewhere.
		build = "cargo build --release --manifest-path " + inDir("Cargo.toml") + " --target-dir " + inDir("target")
		start = inDir("target/release/toolparity-driver")
	default:
		start = "python3 " + inDir("driver.py")
	}
	return build, start
}
