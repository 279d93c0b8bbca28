package steps

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/internal/scratch"
	"github.com/toolparity/toolparity/spec"
)

// Config is what a scenario runs against.
type Config struct {
	Pool *port.Pool

	// Observe, if set, sees every result before the steps do, and may change it.
	Observe func(Reply)

	// SkipSpecCheck leaves results to the scenario's own assertions.
	SkipSpecCheck bool

	// Waits is how long the scenario must wait on purpose. It is added to the
	// pool's timeout.
	Waits time.Duration
}

// A Reply is the result of a request.
type Reply struct {
	Method string
	Tool   string // of a call
	Result map[string]any
}

// A World is the folder, toolkit and probes of one scenario.
type World struct {
	Config
	ctx    context.Context
	spec   *spec.Spec
	tier   spec.Tier
	driver *port.Driver

	area       *scratch.Area
	root       string // holds dir, the socket, and what is meant to be outside dir
	dir        string
	hub        *probe.Hub
	site       *site
	bystanders []*exec.Cmd
	marks      map[string]string // the owner and attribute that steps gave to files
	created    time.Time
	starts     map[string]time.Time // of jobs, as the registry first listed them

	options     options
	opened      bool
	driverEnded bool        // a step has ended it on purpose
	hung        atomic.Bool // a request got no reply
	hurried     bool
	pending     *request // begun and not yet collected
	last        *Result
	violation   error     // the first result that broke the spec
	began       time.Time // of the last timed request
	took        time.Duration

	mu       sync.Mutex
	requests []*request
	omitted  int
}

// NewWorld prepares a scenario. An error means that the run cannot go on.
func NewWorld(ctx context.Context, c Config, tier spec.Tier) (*World, error) {
	w := &World{
		Config: c, ctx: ctx, spec: c.Pool.Spec, tier: tier, created: time.Now(),
		options: options{}, marks: map[string]string{}, starts: map[string]time.Time{},
	}
	if err := w.prepare(); err != nil {
		err = w.unlessShortage(err)
		_ = w.Close()
		return nil, err
	}
	return w, nil
}

func (w *World) prepare() (err error) {
	if w.area, err = w.Pool.Scratch(); err != nil {
		return err
	}
	if w.root, err = w.area.NewFolder(); err != nil {
		return err
	}
	w.dir = filepath.Join(w.root, "work")
	if err = os.Mkdir(w.dir, 0o777); err != nil {
		return err
	}
	if w.hub, err = probe.Listen(filepath.Join(w.root, "probes")); err != nil {
		return err
	}
	if w.driver, err = w.Pool.Get(w.ctx); err != nil {
		return err
	}
	if w.driver.Has("baseDir") {
		w.options["baseDir"] = w.dir
	}
	return nil
}

// Hello returns the driver's account of itself.
func (w *World) Hello() driver.Hello { return w.driver.Hello }

// Dir returns the scenario's base folder.
func (w *World) Dir() string { return w.dir }

// Last returns the result of the latest call, or nil.
func (w *World) Last() *Result { return w.last }

// Do runs a step. Its error holds a [fault.Error] or a [system.Lack], unless it
// is the runner's own.
func (w *World) Do(step Step) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	var siteErr error
	lookup := func(name string) (value string, known bool) {
		switch name {
		case "probe":
			return w.hub.Command(), true
		case "dir":
			return w.dir, true
		case "reldir":
			return w.relativeDir(), true
		case "url":
			value, siteErr = w.siteURL()
			return value, true
		}
		return "", false
	}
	expanded, _ := mapStrings([]any(step.values), func(s string) string { return expand(s, lookup) }).([]any)
	if siteErr != nil {
		return siteErr
	}
	return step.action(w, expanded)
}

// Hurry sets whether waits are cut to a quarter, as suits a step that is known
// to hang.
func (w *World) Hurry(hurried bool) { w.hurried = hurried }

// timeout is how long one wait may take.
func (w *World) timeout() time.Duration {
	if w.hurried {
		return w.Pool.Timeout/4 + w.Waits
	}
	return w.Pool.Timeout + w.Waits
}

// bounded returns a context for one wait.
func (w *World) bounded() (context.Context, context.CancelFunc) {
	return context.WithTimeout(w.ctx, w.timeout())
}
