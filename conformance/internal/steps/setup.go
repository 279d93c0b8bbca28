package steps

import (
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/system"
)

var errAlreadyOpen = fault.Trouble("this step must come before the first call")

// beforeOpening makes a step that is refused once the toolkit is open.
func beforeOpening(step action) action {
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
	return w.options.keeps(tool)
}

func realWorkingDir() (string, error) {
	workingDir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(workingDir)
}

func (w *World) expectFolderElsewhere(values) error {
	workingDir, err := realWorkingDir()
	if err != nil {
		return err
	}
	if relative, err := filepath.Rel(workingDir, w.dir); err == nil && filepath.IsLocal(relative) {
		return &system.Lack{What: "a temporary folder outside the working directory"}
	}
	return nil
}

// relativeDir returns a relative path to the scenario's folder. It climbs to
// the root first, so it also holds for a driver that changes its folder.
func (w *World) relativeDir() string {
	const deepest = 32
	return strings.Repeat("../", deepest) + strings.TrimPrefix(filepath.ToSlash(w.dir), "/")
}
