package steps

import (
	"fmt"
	"regexp"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

// restartDriver runs the rest of the scenario on a driver of its own.
func (w *World) restartDriver(setup port.Setup) error {
	fresh, err := w.config.Pool.GetFresh(w.ctx, setup)
	if err != nil {
		return err
	}
	w.returnDriver()
	w.driver = fresh
	w.driverIsUnusual = true
	return nil
}

// restartAfter has the new driver's shell run a command first.
func (w *World) restartAfter(command string) error {
	return w.restartDriver(port.Setup{Prelude: command})
}

func (w *World) restartWithDescriptorLimit(limit int) error {
	if uint64(limit) > system.DescriptorLimit() {
		return &system.Lack{What: fmt.Sprintf("a limit of %d descriptors", limit)}
	}
	return w.restartAfter(fmt.Sprintf("ulimit -n %d", limit))
}

func (w *World) restartWithOpenDescriptor(descriptor int) error {
	return w.restartAfter(fmt.Sprintf("exec %d</dev/null", descriptor))
}

// restartWithUmask takes the digits as they were written: 27 stands for octal 027.
func (w *World) restartWithUmask(digits int) error {
	return w.restartAfter(fmt.Sprintf("umask %03d", digits))
}

var startOfAssignment = regexp.MustCompile(`^[A-Za-z_]\w*=`)

func (w *World) restartWithVariable(assignment string) error {
	if !startOfAssignment.MatchString(assignment) {
		return fault.Trouble("%q is not of the form NAME=value", assignment)
	}
	return w.restartAfter("export " + system.Quote(assignment))
}

func (w *World) restartWithFullDisk() error {
	// A block has 512 or 1024 bytes, depending on the shell. With the signal
	// ignored, a write past the limit fails as one on a full disk does.
	return w.restartAfter("trap '' XFSZ && ulimit -f 2048")
}

func (w *World) restartUnprivileged() error {
	return w.restartDriver(port.Setup{Start: system.StartUnprivileged})
}

// restartWithoutShell hides sh only once the driver runs, because starting it
// may take a shell. A probe waits in the driver's namespace to do that.
func (w *World) restartWithoutShell() error {
	const probeName = "hides the shell"
	setup := port.Setup{
		Prelude: "{ " + w.probeCommand(probeName) + " </dev/null >/dev/null 2>&1 & }",
		Start:   system.StartWithOwnMounts,
	}
	if err := w.restartDriver(setup); err != nil {
		return err
	}
	hide := probe.Order{Do: probe.HideShell, RunnerNamespace: system.MountNamespace()}
	if err := w.tellProbe(probeName, hide); err != nil {
		return fault.Trouble("the shell could not be hidden: %w", err)
	}
	return nil
}
