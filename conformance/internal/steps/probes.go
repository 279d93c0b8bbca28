package steps

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/internal/system"
	"github.com/toolparity/toolparity/conformance/report"
)

// withProbe runs f on the probe that the step's first parameter names.
func (w *World) withProbe(v values, f func(context.Context, *probe.Probe) error) error {
	ctx, cancel := w.bounded()
	defer cancel()
	p, err := w.hub.Await(ctx, v.text(0))
	if err != nil {
		return err
	}
	if err := f(ctx, p); err != nil {
		return fmt.Errorf("the probe %q: %w", v.text(0), err)
	}
	return nil
}

func (w *World) tell(v values, order probe.Order) error {
	return w.withProbe(v, func(ctx context.Context, p *probe.Probe) error { return p.Tell(ctx, order) })
}

func (w *World) probeWrites(v values) error {
	return w.tell(v, probe.Order{Do: probe.Write, Data: []byte(v.text(1))})
}

func (w *World) probeExits(v values) error {
	return w.tell(v, probe.Order{Do: probe.Exit, Code: v.number(1)})
}

// ordering makes a step that gives a probe an order without parameters.
func ordering(do probe.Action) action {
	return func(w *World, v values) error { return w.tell(v, probe.Order{Do: do}) }
}

// onProbe makes a step of a check on a probe.
func onProbe(check func(context.Context, *probe.Probe) error) action {
	return func(w *World, v values) error { return w.withProbe(v, check) }
}

func expectAlive(ctx context.Context, p *probe.Probe) error { return p.Ping(ctx) }

func expectGone(ctx context.Context, p *probe.Probe) error {
	switch err := p.Ping(ctx); {
	case err == nil:
		return stillAlive()
	case !errors.Is(err, probe.ErrGone):
		return err
	}
	return nil
}

func stillAlive() error {
	const what = "it is still alive"
	return mismatch(what, "gone", "alive").SeenAs(what)
}

func expectTerm(ctx context.Context, p *probe.Probe) error {
	switch {
	case p.AwaitTerm(ctx):
		return nil
	case ctx.Err() != nil:
		return fault.New(report.Hang, "it got no SIGTERM")
	}
	return fault.New(report.Mismatch, "it ended without a SIGTERM")
}

func (w *World) probeIsOutsideSession(v values) error {
	return w.withProbe(v, func(_ context.Context, p *probe.Probe) error {
		if p.Session == w.driver.Session() {
			return fault.New(report.Mismatch, "it shares the session of the host, and so would share its terminal")
		}
		return nil
	})
}

func (w *World) probeEndsWithin(v values) error {
	return w.withProbe(v, func(ctx context.Context, p *probe.Probe) error {
		ctx, cancel := context.WithTimeout(ctx, time.Duration(v.number(2))*time.Millisecond)
		defer cancel()
		if _, ended := p.AwaitEnd(ctx); !ended {
			return stillAlive()
		}
		return nil
	})
}

func (w *World) probeEndsNoSooner(v values) error {
	return w.withProbe(v, func(ctx context.Context, p *probe.Probe) error {
		at, ended := p.AwaitEnd(ctx)
		if !ended {
			return fault.New(report.Hang, "it is still alive")
		}
		limit := time.Duration(v.number(2)) * time.Millisecond
		if lived := at.Sub(w.began); lived < limit {
			const what = "it ended too early"
			return mismatch(what, "at least "+limit.String(), lived.String()).SeenAs(what)
		}
		return nil
	})
}

func (w *World) noProbeLeft(v values) error {
	ctx, cancel := w.bounded()
	defer cancel()
	for _, p := range w.hub.Seen(v.text(0)) {
		if err := expectGone(ctx, p); err != nil {
			return fmt.Errorf("a probe %q: %w", v.text(0), err)
		}
	}
	return nil
}

func (w *World) startBystander(v values) error {
	cmd := exec.Command("sh", "-c", "exec "+w.hub.Command()+" "+system.Quote(v.text(0)))
	cmd.SysProcAttr = system.NewSession()
	if err := cmd.Start(); err != nil {
		return fault.Trouble("the bystander did not start: %w", err)
	}
	w.bystanders = append(w.bystanders, cmd)
	if err := w.withProbe(v, expectAlive); err != nil {
		return fault.Trouble("the bystander did not start: %w", err)
	}
	return nil
}
