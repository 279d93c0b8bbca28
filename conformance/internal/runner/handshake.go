package runner

import (
	"context"
	"slices"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// Handshake starts a driver and looks for the mistakes that would fail most
// scenarios for one reason. Any other fault is left for the scenarios to show.
func Handshake(ctx context.Context, pool *port.Pool) (driver.Hello, error) {
	pauses := watchPauses()
	defer pauses.close()
	for attempts := 1; ; attempts++ {
		began := time.Now()
		hello, err := tryHandshake(ctx, pool)
		if err == nil {
			return hello, nil
		}
		if !pauses.pausedSince(began) {
			return hello, words.VisibleError(err)
		}
		if attempts == maxAttempts {
			return hello, errPaused
		}
	}
}

func tryHandshake(ctx context.Context, pool *port.Pool) (driver.Hello, error) {
	world, err := steps.NewWorld(ctx, steps.Config{Pool: pool}, spec.Core)
	if err != nil {
		return driver.Hello{}, err
	}
	defer world.Close()
	hello := world.Hello()
	// Only bash can make a call last long enough to try this.
	if slices.Contains(hello.Capabilities, "bash") && world.ServesOneAtATime() {
		return hello, fault.New(report.Breach, "the driver serves calls one at a time (serially): "+
			"a second call was answered only after the first had ended; "+
			"run calls concurrently, each in its own thread or task, and keep reading stdin meanwhile")
	}
	return hello, nil
}

// Descriptions returns what a port tells a model about its tools. A fault is
// left for the scenarios to show.
func Descriptions(ctx context.Context, pool *port.Pool, hello driver.Hello) map[string]string {
	hasTools := slices.ContainsFunc(pool.Spec.Tools, func(t *spec.Tool) bool {
		return slices.Contains(hello.Capabilities, t.Needs)
	})
	if !hasTools {
		return nil
	}
	world, err := steps.NewWorld(ctx, steps.Config{Pool: pool}, spec.Core)
	if err != nil {
		return nil
	}
	defer world.Close()
	return world.Descriptions()
}
