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
	fresh, err := w.Pool.GetFresh(w.ctx, setup)
	if err != nil {
		return err
	}
	w.Pool.Put(w.driver)
	w.driver = fresh
	fresh.Retire()
	return nil
}

// restartAfter makes a step whose number goes into a command that the new
// driver's shell runs first.
func restartAfter(command string) action {
	return beforeOpening(func(w *World, v values) error {
		return w.restartDriver(port.Setup{Prelude: fmt.Sprintf(command, v.number(1))})
	})
}

func (w *World) restartWithDescriptorLimit(v values) error {
	if limit := v.number(1); uint64(limit) > system.DescriptorLimit() {
		return &system.Lack{What: fmt.Sprintf("a limit of %d descriptors", limit)}
	}
	return restartAfter("ulimit -n %d")(w, v)
}

var assignment = regexp.MustCompile(`^[A-Za-z_]\w*=`)

func (w *World) restartWithVariable(v values) error {
	if !assignment.MatchString(v.text(0)) {
		return fault.Trouble("%q is not of the form NAME=value", v.text(0))
	}
	return w.restartDriver(port.Setup{Prelude: "export " + system.Quote(v.text(0))})
}

func (w *World) restartUnprivileged(values) error {
	return w.restartDriver(port.Setup{Start: system.StartUnprivileged})
}

func (w *World) restartWithFullDisk(values) error {
	// A block has 512 or 1024 bytes, depending on the shell. With the signal
	// ignored, a write past the limit fails as one on a full disk does.
	return w.restartDriver(port.Setup{Prelude: "trap '' XFSZ && ulimit -f 2048"})
}

// restartWithoutShell hides sh only once the driver runs, because starting it
// may take a shell. A probe waits in the driver's namespace to do that.
func (w *World) restartWithoutShell(values) error {
	const helper = "hides the shell"
	prelude := "{ " + w.hub.Command() + " " + system.Quote(helper) + " </dev/null >/dev/null 2>&1 & }"
	if err := w.restartDriver(port.Setup{Prelude: prelude, Start: system.StartWithOwnMounts}); err != nil {
		return err
	}
	if err := w.tell(values{helper}, probe.Order{Do: probe.HideShell, Data: []byte(system.MountNamespace())}); err != nil {
		return fault.Trouble("the shell could not be hidden: %w", err)
	}
	return nil
}
