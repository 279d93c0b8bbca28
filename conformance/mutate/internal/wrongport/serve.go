package wrongport

import (
	"context"
	"fmt"
	"math"
	"os"
	"syscall"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/ports/goport"
	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/pkg/tool"
)

// privateArgument, followed by the name of a port, makes this binary its driver.
const privateArgument = "__toolparity_wrong_port"

// Command returns the shell command that starts the named port.
func Command(name string) string {
	self, _ := os.Executable() // without it the driver does not start, which is reported
	return "exec " + system.Quote(self) + " " + privateArgument + " " + system.Quote(name)
}

// This is an init function because released callers rely on it: package mutate
// promises that a program which imports it doubles as the misbehaving ports, and
// the main function of such a program knows nothing of them.
func init() { serveIfAsked(os.Args) }

// serveIfAsked does not return if args are those of [Command].
func serveIfAsked(args []string) {
	if len(args) != 3 || args[1] != privateArgument {
		return
	}
	exitCode := 0
	if err := serve(variant(args[2])); err != nil {
		fmt.Fprintln(os.Stderr, err)
		exitCode = 1
	}
	syscall.Exit(exitCode) // os.Exit sleeps under the race detector
}

func serve(v variant) error {
	right, err := goport.New(string(v))
	if err != nil {
		return err
	}
	wrong := right
	wrong.Open = func(config map[string]any) (*driver.Session, error) {
		v.changeOptions(config)
		session, err := right.Open(config)
		if err != nil {
			return nil, err
		}
		return session, v.changeSession(session, config)
	}
	return driver.Serve(context.Background(), os.Stdin, os.Stdout, wrong)
}

// changeOptions makes the faults that the right port has an option for.
func (v variant) changeOptions(config map[string]any) {
	switch v {
	case sparesEscapees:
		config["keepEscapees"] = true
	case unbounded:
		config["maxOutputBytes"] = math.MaxInt32
	}
}

// changeSession replaces the tools that the variant has its own versions of.
func (v variant) changeSession(session *driver.Session, config map[string]any) error {
	var replacements []tool.Tool
	if right, ok := session.Toolkit.Get(tools.ApplyPatchName); ok && v == halfPatch {
		replacements = append(replacements, patchInPieces(right))
	}
	if v.usesSimpleJobs() && session.Registry != nil {
		options, _ := tools.ParseOptions(config) // the right port has accepted them
		jobs := &registry{variant: v, options: options, rightTools: session.Toolkit, rightRegistry: session.Registry}
		replacements = append(replacements, jobs.tools()...)
		session.Registry = jobs
	}

	// Of two tools with one name, a toolkit keeps the later.
	toolkit, err := tool.NewToolkit(append(session.Toolkit.Tools(), replacements...)...)
	if err != nil {
		return err
	}
	session.Toolkit = toolkit
	return nil
}
