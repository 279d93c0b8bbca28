package steps

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/report"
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

	root       string // holds dir, the socket, and what is meant to be outside dir
	dir        string
	hub        *probe.Hub
	site       *site
	bystanders []*exec.Cmd
	marks      map[string]string // the owner and attribute that steps gave to files
	created    time.Time
	starts     map[string]time.Time // of jobs, as the registry first listed them

	options   map[string]any
	opened    bool
	killed    bool     // the scenario has killed the driver
	pending   *request // begun and not yet collected
	last      *Result
	violation error     // the first result that broke the spec
	began     time.Time // of the last timed request
	took      time.Duration

	mu       sync.Mutex
	requests []*request
	omitted  int
}

// NewWorld prepares a scenario. An error means that the run cannot go on.
func NewWorld(ctx context.Context, c Config, tier spec.Tier) (_ *World, err error) {
	w := &World{Config: c, ctx: ctx, spec: c.Pool.Spec, tier: tier, options: map[string]any{}}
	w.marks, w.starts, w.created = map[string]string{}, map[string]time.Time{}, time.Now()
	defer func() {
		if err != nil {
			_, _ = w.Close()
		}
	}()
	if w.root, err = scratchFolder(); err != nil {
		return nil, err
	}
	w.dir = filepath.Join(w.root, "work")
	if err = os.Mkdir(w.dir, 0o777); err != nil {
		return nil, err
	}
	if w.hub, err = probe.Listen(filepath.Join(w.root, "probes")); err != nil {
		return nil, err
	}
	if w.driver, err = c.Pool.Get(ctx); err != nil {
		return nil, err
	}
	if w.driver.Has("baseDir") {
		w.options["baseDir"] = w.dir
	}
	return w, nil
}

func scratchFolder() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err == nil {
		parent, err = filepath.EvalSymlinks(parent)
	}
	if err != nil {
		return "", fmt.Errorf("the temporary folder: %w", err)
	}
	const roomForSocket = 70 // a socket's whole path has about 104 bytes
	if len(parent) > roomForSocket {
		parent, _ = filepath.EvalSymlinks("/tmp")
	}
	return os.MkdirTemp(parent, "toolparity-")
}

// removeScratch also removes folders that a scenario has closed to its user.
func removeScratch(root string) error {
	if os.RemoveAll(root) == nil {
		return nil
	}
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(root)
}

// Dir returns the scenario's base folder.
func (w *World) Dir() string { return w.dir }

// Last returns the result of the latest call, or nil.
func (w *World) Last() *Result { return w.last }

// Do runs a step.
func (w *World) Do(step Step) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	expanded, _ := mapStrings([]any(step.values), func(s string) string { return expand(s, w.lookup) }).([]any)
	return step.run(w, expanded)
}

func (w *World) lookup(name string) (string, bool) {
	switch name {
	case "probe":
		return w.hub.Command(), true
	case "dir":
		return w.dir, true
	case "reldir":
		return w.relativeDir(), true
	case "url":
		return w.server().URL, true
	}
	return "", false
}

// timeout is how long one wait may take.
func (w *World) timeout() time.Duration { return w.Pool.Timeout + w.Waits }

// bounded returns a context for one wait.
func (w *World) bounded() (context.Context, context.CancelFunc) {
	return context.WithTimeout(w.ctx, w.timeout())
}

// Close ends all that the scenario started. It returns what the driver logged,
// and an error if a result broke the spec or the toolkit did not close properly.
func (w *World) Close() (stderr string, err error) {
	if w.hub != nil {
		w.hub.Close()
	}
	if w.site != nil {
		w.site.close()
	}
	for _, bystander := range w.bystanders {
		_ = bystander.Process.Kill()
		_ = bystander.Wait()
	}
	if w.driver != nil {
		err = w.releaseDriver()
		stderr = w.driver.Stderr()
		w.Pool.Put(w.driver)
	}
	if w.root != "" {
		err = errors.Join(err, removeScratch(w.root))
	}
	return stderr, errors.Join(w.violation, err)
}

func (w *World) releaseDriver() error {
	if w.pending != nil {
		w.pending.sent.Cancel()
		w.driver.Spoil() // its late reply would land in another scenario
	}
	if w.killed || !w.opened {
		return nil
	}
	if !w.driver.Usable() || w.ctx.Err() != nil {
		// It must be gone before its folder is, or it might write there again.
		w.driver.Stop()
		return w.driver.Fault()
	}
	err := w.closeToolkit()
	if err != nil {
		w.driver.Stop()
	}
	return err
}

// Calls returns the scenario's exchanges with the driver; of many, the first
// and the latest.
func (w *World) Calls() []report.Exchange {
	w.mu.Lock()
	defer w.mu.Unlock()
	short := strings.NewReplacer(w.hub.Command(), "{{probe}}", w.relativeDir(), "{{reldir}}", w.dir, "{{dir}}")
	var calls []report.Exchange
	for _, r := range w.requests {
		params, _ := mapStrings(r.params, short.Replace).(map[string]any)
		calls = append(calls, report.Exchange{Request: r.method + " " + ShowJSON(params, maxLogged), Reply: r.reply})
	}
	if w.omitted > 0 {
		calls = slices.Insert(calls, loggedRequests/2, report.Exchange{Request: fmt.Sprintf("… %d more", w.omitted)})
	}
	return calls
}
