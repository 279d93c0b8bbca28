package steps

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/internal/system"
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

func (w *World) probeActs(v values) error {
	return w.tell(v, probe.Order{Do: map[string]probe.Action{
		"ignores SIGTERM": probe.IgnoreTerm, "starts a new session": probe.NewSession, "closes its output": probe.CloseOutput,
	}[v.text(1)]})
}

func expectGone(ctx context.Context, p *probe.Probe) error {
	switch err := p.Ping(ctx); {
	case err == nil:
		return &Mismatch{"it is still alive", "gone", "alive"}
	case !errors.Is(err, probe.ErrGone):
		return err
	}
	return nil
}

func (w *World) probeState(v values) error {
	return w.withProbe(v, func(ctx context.Context, p *probe.Probe) error {
		switch v.text(1) {
		case "is alive":
			return p.Ping(ctx)
		case "is gone":
			return expectGone(ctx, p)
		case "is outside the session of the host":
			if p.Session == w.driver.Session() {
				return errors.New("it shares the session of the host, and so would share its terminal")
			}
			return nil
		}
		if !p.AwaitTerm(ctx) {
			return errors.New("it got no SIGTERM")
		}
		return nil
	})
}

func (w *World) probeLifetime(v values) error {
	return w.withProbe(v, func(ctx context.Context, p *probe.Probe) error {
		limit := time.Duration(v.number(2)) * time.Millisecond
		if v.text(1) == "within" {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, limit)
			defer cancel()
		}
		at, ended := p.AwaitEnd(ctx)
		if !ended {
			return &Mismatch{"it is still alive", "gone", "alive"}
		}
		if lived := at.Sub(w.began); v.text(1) != "within" && lived < limit {
			return &Mismatch{"it ended too early", "at least " + limit.String(), lived.String()}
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
		return err
	}
	w.bystanders = append(w.bystanders, cmd)
	return w.withProbe(v, func(ctx context.Context, p *probe.Probe) error { return p.Ping(ctx) })
}
