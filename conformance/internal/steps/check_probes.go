package steps

import (
	"context"
	"errors"
	"fmt"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/report"
)

func (w *World) probeIsAlive(name string) error {
	return w.withProbe(name, func(ctx context.Context, p *probe.Probe) error {
		return p.Ping(ctx)
	})
}

func (w *World) probeIsGone(name string) error { return w.withProbe(name, expectGone) }

func (w *World) noProbeIsLeft(name string) error {
	ctx, cancel := w.contextForOneWait()
	defer cancel()
	for _, p := range w.hub.Seen(name) {
		if err := expectGone(ctx, p); err != nil {
			return fmt.Errorf("a probe %q: %w", name, err)
		}
	}
	return nil
}

func expectGone(ctx context.Context, p *probe.Probe) error {
	err := p.Ping(ctx)
	if err == nil {
		return stillAlive()
	}
	if errors.Is(err, probe.ErrGone) {
		return nil
	}
	return err // it is there, but does not answer
}

func stillAlive() error { return varyingMismatch("it is still alive", "gone", "alive") }

func (w *World) probeGetsTerm(name string) error {
	return w.withProbe(name, func(ctx context.Context, p *probe.Probe) error {
		if p.AwaitTerm(ctx) {
			return nil
		}
		if ctx.Err() != nil {
			return fault.New(report.Hang, "it got no SIGTERM")
		}
		return fault.New(report.Mismatch, "it ended without a SIGTERM")
	})
}

func (w *World) probeIsOutsideSession(name string) error {
	return w.withProbe(name, func(_ context.Context, p *probe.Probe) error {
		if p.Session == w.driver.Session() {
			return fault.New(report.Mismatch, "it shares the session of the host, and so would share its terminal")
		}
		return nil
	})
}

func (w *World) probeEndsWithin(name string, ms int) error {
	return w.withProbe(name, func(ctx context.Context, p *probe.Probe) error {
		ctx, cancel := context.WithTimeout(ctx, milliseconds(ms))
		defer cancel()
		if _, hasEnded := p.AwaitEnd(ctx); !hasEnded {
			return stillAlive()
		}
		return nil
	})
}

func (w *World) probeEndsNoSooner(name string, ms int) error {
	if w.timing.began.IsZero() {
		return errNoResult // any end would seem late enough
	}
	return w.withProbe(name, func(ctx context.Context, p *probe.Probe) error {
		endedAt, hasEnded := p.AwaitEnd(ctx)
		if !hasEnded {
			return fault.New(report.Hang, "it is still alive")
		}
		limit := milliseconds(ms)
		lived := endedAt.Sub(w.timing.began)
		if lived < limit {
			return varyingMismatch("it ended too early", "at least "+limit.String(), lived.String())
		}
		return nil
	})
}
