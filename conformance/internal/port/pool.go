package port

import (
	"context"
	"sync"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/scratch"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// DefaultTimeout is how long a reply or an event may take.
const DefaultTimeout = 10 * time.Second

// A Pool reuses the drivers of one port between scenarios. A driver holds one
// toolkit at a time, so there are as many as scenarios run at once.
type Pool struct {
	Command string // a shell command that starts a driver
	Spec    *spec.Spec
	Timeout time.Duration // for one reply

	// Launch, if set, makes the drivers in place of Command.
	Launch func(context.Context, Setup) (Driver, error)

	stopping sync.WaitGroup // the drivers that are being ended

	mu        sync.Mutex
	area      *scratch.Area
	idle      []Driver
	idleFault error
}

// Scratch returns the area for the folders of this port's scenarios.
func (p *Pool) Scratch() (*scratch.Area, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.area == nil {
		area, err := scratch.Open()
		if err != nil {
			return nil, fault.Trouble("the temporary folder: %w", err)
		}
		p.area = area
	}
	return p.area, nil
}

// Get returns an idle driver or a new one.
func (p *Pool) Get(ctx context.Context) (Driver, error) {
	for {
		d := p.takeIdle()
		if d == nil {
			return p.GetFresh(ctx, Setup{})
		}
		if d.Usable() {
			d.ClearLog() // what it logged belongs to other scenarios
			return d, nil
		}
		p.Discard(d)
	}
}

// GetFresh returns a new driver. One with an unusual setup is not like the
// others, so give it to [Pool.Discard] afterwards.
func (p *Pool) GetFresh(ctx context.Context, setup Setup) (Driver, error) {
	if p.Launch != nil {
		return p.Launch(ctx, setup)
	}
	return p.startCommand(ctx, setup)
}

// takeIdle returns nil if no driver is idle. It notes a driver that has gone
// wrong since it was put back.
func (p *Pool) takeIdle() Driver {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	last := len(p.idle) - 1
	d := p.idle[last]
	p.idle = p.idle[:last]

	if breach := d.Breach(); breach != nil {
		p.idleFault = breach
	} else if !d.Usable() {
		p.idleFault = fault.New(report.Crash, "the driver exited")
	}
	return d
}

// IdleFault returns what a driver did wrong while no scenario had it, or nil.
func (p *Pool) IdleFault() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.idleFault
}

// Put takes a driver back, and ends it if it cannot be used again.
func (p *Pool) Put(d Driver) {
	if !d.Usable() {
		p.Discard(d)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, d)
}

// Discard takes a driver back and ends it, without waiting for that.
func (p *Pool) Discard(d Driver) { p.stopping.Go(d.Stop) }

// Close ends every driver that was put back, and removes the scratch area.
func (p *Pool) Close() {
	for {
		d := p.takeIdle()
		if d == nil {
			break
		}
		p.Discard(d)
	}
	p.stopping.Wait()
	if p.area != nil {
		p.area.Close()
		p.area = nil
	}
}
