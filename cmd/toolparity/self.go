package main

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/toolparity/toolparity/conformance"
)

// ownPort is the port that is built into this binary.
func ownPort() (conformance.Port, error) {
	self, err := os.Executable()
	if err != nil {
		return conformance.Port{}, err
	}
	return conformance.Port{
		Name:    "go",
		Command: "exec " + conformance.ShellQuote(self) + " driver",
		Implied: true,
	}, nil
}

// ownCommand returns what the user can type to start this binary again.
func ownCommand() string {
	// "go run" builds into such a folder, and deletes the binary afterwards.
	if strings.Contains(os.Args[0], string(filepath.Separator)+"go-build") {
		return "go run ./cmd/toolparity"
	}
	return conformance.ShellQuote(os.Args[0])
}

// version is what the go command recorded: a tag, a pseudo-version or "(devel)".
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
