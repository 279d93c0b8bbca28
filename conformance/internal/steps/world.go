package steps

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/fault"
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

	// SkipSpecCheck leaves results to the scenario's own checks.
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

// A World is the folder, toolkit and probes of one scenario. Its steps run one
// after the other, though a step may make requests from several goroutines.
type World struct {
	config  Config
	ctx     context.Context
	spec    *spec.Spec
	tier    spec.Tier
	created time.Time
	hurried bool // see Hurry

	// The scenario's files.
	area  *scratch.Area
	root  string            // holds dir, the probes' socket, and what is meant to be outside dir
	dir   string            // {{dir}}
	marks map[string]string // by path: the owner and attribute that steps gave to a file

	// What the scenario has started beside the driver.
	hub        *probe.Hub
	site       *site // nil until its first use
	bystanders []*exec.Cmd

	// The driver.
	driver          port.Driver
	driverIsUnusual bool        // a step has started it in a way that no other scenario expects
	driverWasEnded  bool        // by a step, on purpose
	driverHung      atomic.Bool // a request got no reply
	transcript      transcript

	// The toolkit, and what the calls have given.
	options       options
	opened        bool
	begun         *request // a call whose result no step has waited for yet
	last          *Result
	timing        timing
	specViolation error                // of the first result that broke the spec
	jobStarts     map[string]time.Time // by id, as the registry first listed them
}

// NewWorld prepares a scenario. An error means that the run cannot go on.
func NewWorld(ctx context.Context, c Config, tier spec.Tier) (*World, error) {
	w := &World{
		config:    c,
		ctx:       ctx,
		spec:      c.Pool.Spec,
		tier:      tier,
		created:   time.Now(),
		marks:     map[string]string{},
		options:   options{},
		jobStarts: map[string]time.Time{},
	}
	if err := w.prepare(); err != nil {
		err = w.blameMachineIfShort(err)
		_ = w.Close()
		return nil, err
	}
	return w, nil
}

// prepare keeps in w all that it makes, so that Close can undo a half-done job.
func (w *World) prepare() error {
	var err error
	w.area, err = w.config.Pool.Scratch()
	if err != nil {
		return err
	}
	w.root, err = w.area.NewFolder()
	if err != nil {
		return err
	}
	w.dir = filepath.Join(w.root, dirName)
	if err := os.Mkdir(w.dir, folderMode); err != nil {
		return err
	}
	w.hub, err = probe.Listen(filepath.Join(w.root, "probes"))
	if err != nil {
		return err
	}
	w.driver, err = w.config.Pool.Get(w.ctx)
	if err != nil {
		return err
	}
	if w.portHas("baseDir") {
		w.options["baseDir"] = w.dir
	}
	return nil
}

// Hello returns the driver's account of itself.
func (w *World) Hello() driver.Hello { return w.driver.Hello() }

// portHas reports whether the driver declares a capability.
func (w *World) portHas(capability string) bool {
	return slices.Contains(w.Hello().Capabilities, capability)
}

// Dir returns the scenario's base folder.
func (w *World) Dir() string { return w.dir }

// Last returns the result of the latest call, or nil.
func (w *World) Last() *Result { return w.last }

var errAlreadyOpen = fault.Trouble("this step must come before the first call")

// Do runs a step. Its error holds a [fault.Error] or a [system.Lack], unless it
// is the runner's own.
func (w *World) Do(step Step) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	if step.beforeOpening && w.opened {
		return errAlreadyOpen
	}
	data, err := w.fillIn(step.values)
	if err != nil {
		return err
	}
	run := step.actions[step.choice]
	return run(w, data)
}

// Hurry sets whether waits are cut to a quarter, as suits a step that is known
// to hang.
func (w *World) Hurry(hurried bool) { w.hurried = hurried }

// timeout is how long one wait may take.
func (w *World) timeout() time.Duration {
	timeout := w.config.Pool.Timeout
	if w.hurried {
		timeout /= 4
	}
	return timeout + w.config.Waits
}

// contextForOneWait ends after the timeout.
func (w *World) contextForOneWait() (context.Context, context.CancelFunc) {
	return context.WithTimeout(w.ctx, w.timeout())
}

func milliseconds(count int) time.Duration { return time.Duration(count) * time.Millisecond }
