package steps

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/port"
	"github.com/toolparity/toolparity/conformance/internal/probe"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

var errAlreadyOpen = errors.New("this step must come before the first call")

// beforeOpening makes a step that is refused once the toolkit is open.
func beforeOpening(step func(*World, values) error) func(*World, values) error {
	return func(w *World, v values) error {
		if w.opened {
			return errAlreadyOpen
		}
		return step(w, v)
	}
}

func (w *World) setOptions(v values) error {
	maps.Copy(w.options, v.object(0))
	return nil
}

func (w *World) unsetBaseDir(values) error {
	delete(w.options, "baseDir")
	return nil
}

func (w *World) addHostTool(v values) error {
	tools, _ := w.options["hostTools"].([]any)
	w.options["hostTools"] = append(tools, map[string]any{"name": v.text(0), "output": v.text(1)})
	return nil
}

// followsSpec reports whether a call of that name should reach a builtin.
func (w *World) followsSpec(tool string) bool {
	hostTools, _ := w.options["hostTools"].([]any)
	for _, hostTool := range hostTools {
		if matchJSON(map[string]any{"name": tool}, hostTool, false) {
			return false
		}
	}
	kept, _ := w.options["tools"].(map[string]any)
	return kept[tool] != false
}

func (w *World) expectFolderElsewhere(values) error {
	workingDir, err := os.Getwd()
	if err == nil {
		workingDir, err = filepath.EvalSymlinks(workingDir)
	}
	if err != nil {
		return err
	}
	if relative, err := filepath.Rel(workingDir, w.dir); err == nil && filepath.IsLocal(relative) {
		return &system.Lack{What: "a temporary folder outside the working directory"}
	}
	return nil
}

// restartDriver runs the rest of the scenario on a driver of its own.
func (w *World) restartDriver(setup port.Setup) error {
	fresh, err := w.Pool.GetFresh(w.ctx, setup)
	if err != nil {
		return err
	}
	w.Pool.Put(w.driver)
	w.driver = fresh
	fresh.Retire()
	return nil
}

func (w *World) restartWithNumber(v values) error {
	prelude := map[string]string{
		"has the descriptor limit": "ulimit -n %d",
		"inherits the descriptor":  "exec %d</dev/null",
		"has the umask":            "umask %03d",
	}[v.text(0)]
	return w.restartDriver(port.Setup{Prelude: fmt.Sprintf(prelude, v.number(1))})
}

var assignment = regexp.MustCompile(`^[A-Za-z_]\w*=`)

func (w *World) restartWithVariable(v values) error {
	if !assignment.MatchString(v.text(0)) {
		return fmt.Errorf("%q is not of the form NAME=value", v.text(0))
	}
	return w.restartDriver(port.Setup{Prelude: "export " + system.Quote(v.text(0))})
}

func (w *World) restartUnprivileged(values) error {
	return w.restartDriver(port.Setup{Start: system.StartUnprivileged})
}

func (w *World) restartWithFullDisk(values) error {
	// A block has 512 or 1024 bytes, depending on the shell. With the signal
	// ignored, a write past the limit fails as one on a full disk does.
	return w.restartDriver(port.Setup{Prelude: "trap '' XFSZ && ulimit -f 2048"})
}

// restartWithoutShell hides sh only once the driver runs, because starting it
// may take a shell. A probe waits in the driver's namespace to do that.
func (w *World) restartWithoutShell(values) error {
	const helper = "hides the shell"
	prelude := "{ " + w.hub.Command() + " " + system.Quote(helper) + " </dev/null >/dev/null 2>&1 & }"
	if err := w.restartDriver(port.Setup{Prelude: prelude, Start: system.StartWithOwnMounts}); err != nil {
		return err
	}
	if err := w.tell(values{helper}, probe.Order{Do: probe.HideShell, Data: []byte(system.MountNamespace())}); err != nil {
		return &system.Lack{What: system.MountNamespaces, Cause: err}
	}
	return nil
}

// relativeDir returns a relative path to the scenario's folder. It climbs to
// the root first, so it also holds for a driver that changes its folder.
func (w *World) relativeDir() string {
	const deepest = 32
	return strings.Repeat("../", deepest) + strings.TrimPrefix(filepath.ToSlash(w.dir), "/")
}
