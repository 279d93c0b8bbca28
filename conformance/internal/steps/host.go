package steps

import (
	"slices"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

// The steps in this file act as the host, the program that owns the toolkit. A
// host reaches the background jobs through the registry, and not through tools.

func (w *World) hostKills(id string) error { return w.askTimed("kill", object{"id": id}) }

func (w *World) hostClosesAll() error { return w.askTimed("closeAll", nil) }

func (w *World) hostDies() error {
	w.driverWasEnded = true
	w.begun = nil               // no reply will come
	w.timing.began = time.Now() // for "ends no sooner than"
	w.driver.Kill()
	return nil
}

// listShells returns the registry's list of jobs.
func (w *World) listShells() ([]any, error) {
	result, err := w.ask("list", nil)
	if err != nil {
		return nil, err
	}
	return asList(result["shells"]), nil
}

// findShell returns the first job of a list that has those fields, or nil.
func findShell(shells []any, fields object) object {
	i := slices.IndexFunc(shells, func(shell any) bool { return matchJSON(fields, shell, namedFields) })
	if i < 0 {
		return nil
	}
	return asObject(shells[i])
}

func (w *World) awaitJobEnd(id string) error {
	deadline := time.Now().Add(w.timeout())
	for time.Now().Before(deadline) {
		shells, err := w.listShells()
		if err != nil {
			return err
		}
		if findShell(shells, object{"id": id, "running": false}) != nil {
			return nil
		}
		time.Sleep(pollPause)
	}
	return fault.New(report.Hang, "%s has not ended after %s", id, w.timeout()).SeenAs("the job has not ended")
}
