package runner

import (
	"context"
	"errors"
	"slices"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

// Handshake starts a driver and looks for the mistakes that would fail most
// scenarios for one reason. Any other fault is left for the scenarios to show.
func Handshake(ctx context.Context, pool *port.Pool) (driver.Hello, error) {
	d, err := pool.Get(ctx)
	if err != nil {
		return driver.Hello{}, err
	}
	pool.Put(d)
	if !slices.Contains(d.Hello.Capabilities, "bash") {
		return d.Hello, nil
	}
	world, err := steps.NewWorld(ctx, steps.Config{Pool: pool}, spec.Core)
	if err != nil {
		return d.Hello, err
	}
	defer world.Close()
	if world.ServesOneAtATime() {
		return d.Hello, errors.New("the driver serves calls one at a time (serially): a second call was answered only after the first had ended; run calls concurrently, each in its own thread or task, and keep reading stdin meanwhile")
	}
	return d.Hello, nil
}
