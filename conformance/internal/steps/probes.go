package steps

import (
	"context"
	"fmt"
	"os/exec"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

// withProbe waits for the probe of that name to connect, and then uses it. Both
// together must fit in one timeout.
func (w *World) withProbe(name string, use func(context.Context, *probe.Probe) error) error {
	ctx, cancel := w.contextForOneWait()
	defer cancel()
	p, err := w.hub.Await(ctx, name)
	if err != nil {
		return err
	}
	if err := use(ctx, p); err != nil {
		return fmt.Errorf("the probe %q: %w", name, err)
	}
	return nil
}

func (w *World) tellProbe(name string, order probe.Order) error {
	return w.withProbe(name, func(ctx context.Context, p *probe.Probe) error {
		return p.Tell(ctx, order)
	})
}

func (w *World) probeWrites(name, text string) error {
	return w.tellProbe(name, probe.Order{Do: probe.Write, Data: []byte(text)})
}

func (w *World) probeExits(name string, code int) error {
	return w.tellProbe(name, probe.Order{Do: probe.Exit, Code: code})
}

func (w *World) probeIgnoresTerm(name string) error {
	return w.tellProbe(name, probe.Order{Do: probe.IgnoreTerm})
}

func (w *World) probeStartsSession(name string) error {
	return w.tellProbe(name, probe.Order{Do: probe.NewSession})
}

func (w *World) probeClosesOutput(name string) error {
	return w.tellProbe(name, probe.Order{Do: probe.CloseOutput})
}

// probeCommand returns the shell command that starts a probe of that name.
func (w *World) probeCommand(name string) string {
	return w.hub.Command() + " " + system.Quote(name)
}

// startBystander starts a probe without the port, which must then leave it alone.
func (w *World) startBystander(name string) error {
	cmd := exec.Command("sh", "-c", "exec "+w.probeCommand(name))
	cmd.SysProcAttr = system.NewSession()
	if err := cmd.Start(); err != nil {
		return fault.Trouble("the bystander did not start: %w", err)
	}
	w.bystanders = append(w.bystanders, cmd)
	if err := w.probeIsAlive(name); err != nil {
		return fault.Trouble("the bystander did not start: %w", err)
	}
	return nil
}
