package port

import (
	"context"
	"os/exec"
	"sync"
	"time"

	"github.com/toolparity/toolparity/spec"
)

// DefaultTimeout is how long a reply or an event may take.
const DefaultTimeout = 10 * time.Second

// A Pool reuses the drivers of one port between scenarios. A driver holds one
// toolkit at a time, so there are as many as scenarios run at once.
type Pool struct {
	Command string
	Spec    *spec.Spec
	Timeout time.Duration // for one reply

	mu       sync.Mutex
	idle     []*Driver
	stopping sync.WaitGroup
}

// Get returns an idle driver or a new one.
func (p *Pool) Get(ctx context.Context) (*Driver, error) {
	for {
		p.mu.Lock()
		last := len(p.idle) - 1
		if last < 0 {
			p.mu.Unlock()
			return p.GetFresh(ctx, Setup{})
		}
		d := p.idle[last]
		p.idle = p.idle[:last]
		p.mu.Unlock()
		if d.Usable() {
			d.Stderr() // what it logged belongs to other scenarios
			return d, nil
		}
		p.Put(d)
	}
}

// A Setup is an unusual way to start a driver. Both fields are optional.
type Setup struct {
	Prelude string                // what the driver's shell runs first
	Start   func(*exec.Cmd) error // stands in for the command's own Start
}

// GetFresh returns a new driver.
func (p *Pool) GetFresh(ctx context.Context, setup Setup) (*Driver, error) {
	command := p.Command
	if setup.Prelude != "" {
		command = setup.Prelude + " || exit\n" + command
	}
	if setup.Start == nil {
		setup.Start = (*exec.Cmd).Start
	}
	return start(ctx, command, setup.Start, p.Spec, p.Timeout)
}

// Put takes a driver back, and ends it if it cannot be used again.
func (p *Pool) Put(d *Driver) {
	if !d.Usable() || d.retired {
		p.stopping.Go(d.Stop)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, d)
}

// Close ends every driver that was put back.
func (p *Pool) Close() {
	p.mu.Lock()
	for _, d := range p.idle {
		p.stopping.Go(d.Stop)
	}
	p.idle = nil
	p.mu.Unlock()
	p.stopping.Wait()
}
