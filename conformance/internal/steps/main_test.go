package steps_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/ports/goport"
	"github.com/toolparity/toolparity/pkg/tool"
	"github.com/toolparity/toolparity/spec"
)

var (
	embeddedSpec *spec.Spec

	// sharedPool lends our own port's drivers to the tests that need nothing else.
	sharedPool *port.Pool
)

// The test binary is also the driver that the steps run against.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "driver" {
		exitIfFailed(serveDriver(os.Args[2:]))
		syscall.Exit(0) // os.Exit sleeps under the race detector
	}
	var err error
	embeddedSpec, err = spec.Load(spec.FS())
	exitIfFailed(err)

	// The tests mostly wait, so more run at once than there are CPUs. The command
	// line is read later, and can still say otherwise.
	exitIfFailed(flag.Set("test.parallel", "8"))

	sharedPool = newPool(driverCommand())
	defer sharedPool.Close()
	m.Run()
}

func exitIfFailed(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func newPool(command string) *port.Pool {
	return &port.Pool{Command: command, Spec: embeddedSpec, Timeout: port.DefaultTimeout}
}

// driverCommand starts our own port, with changes:
//
//	+NAME, -NAME    declares a capability, or does not
//	naive-bash      runs commands in the driver's session, and panics on a cancellation
func driverCommand(changes ...string) string {
	self, _ := os.Executable()
	return "exec " + system.Quote(self) + " driver " + strings.Join(changes, " ")
}

func serveDriver(changes []string) error {
	p, err := goport.New("test")
	if err != nil {
		return err
	}
	for _, change := range changes {
		if name, ok := strings.CutPrefix(change, "+"); ok {
			p.Capabilities = append(p.Capabilities, name)
		}
		if name, ok := strings.CutPrefix(change, "-"); ok {
			p.Capabilities = slices.DeleteFunc(p.Capabilities, func(c string) bool { return c == name })
		}
		if change == "naive-bash" {
			p.Open = openNaiveBash
		}
	}
	return driver.Serve(context.Background(), os.Stdin, os.Stdout, p)
}

func openNaiveBash(map[string]any) (*driver.Session, error) {
	run := func(ctx context.Context, args map[string]any) tool.Result {
		command, _ := args["command"].(string)
		_ = exec.CommandContext(ctx, "sh", "-c", command).Run()
		if ctx.Err() != nil {
			panic("cancelled") // which the driver turns into an error reply
		}
		return tool.Result{}
	}
	toolkit, err := tool.NewToolkit(tool.Tool{Name: "bash", Description: "Runs a command.", Run: run})
	return &driver.Session{Toolkit: toolkit}, err
}
