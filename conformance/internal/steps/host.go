package steps

import (
	"errors"
	"slices"
	"time"

	"github.com/toolparity/toolparity/conformance/driver"
	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

func (w *World) hostKills(v values) error {
	return w.askTimed("kill", map[string]any{"id": v.text(0)})
}

func (w *World) hostClosesAll(values) error { return w.askTimed("closeAll", nil) }

func (w *World) hostClosesToolkit(values) error { return w.closeToolkit() }

func (w *World) hostDies(values) error {
	w.driverEnded, w.pending, w.began = true, nil, time.Now()
	w.driver.Kill()
	return nil
}

func (w *World) closeToolkit() error {
	err := w.askTimed("close", nil)
	w.opened = false
	return err
}

// expectRefusal checks that err is the driver's error reply, with that text.
func expectRefusal(err error, method, expected string) error {
	refusal, refused := errors.AsType[*driver.Error](err)
	switch {
	case err == nil:
		return fault.New(report.Mismatch, "%s succeeded", method)
	case !refused:
		return err
	case !matchText(expected, refusal.Message):
		return differ("the error differs", expected, refusal.Message)
	}
	return nil
}

func (w *World) killFails(v values) error {
	if err := w.open(); err != nil {
		return err
	}
	return expectRefusal(w.hostKills(v), "kill", v.text(1))
}

func (w *World) openFails(v values) error { return expectRefusal(w.open(), "open", v.text(0)) }

func (w *World) shellsAre(v values) error {
	list, err := w.ask("list", nil)
	if err == nil && !matchJSON(v[0], list["shells"], false) {
		return differInFields("the list of shells differs", v[0], list["shells"])
	}
	return err
}

func (w *World) awaitJobEnd(v values) error {
	ended := map[string]any{"id": v.text(0), "running": false}
	for deadline := time.Now().Add(w.timeout()); time.Now().Before(deadline); time.Sleep(pollPause) {
		list, err := w.ask("list", nil)
		shells, _ := list["shells"].([]any)
		if err != nil || slices.ContainsFunc(shells, func(shell any) bool { return matchJSON(ended, shell, false) }) {
			return err
		}
	}
	return fault.New(report.Hang, "%s has not ended after %s", v.text(0), w.timeout()).SeenAs("the job has not ended")
}

func (w *World) startIsTrue(v values) error {
	list, err := w.ask("list", nil)
	if err != nil {
		return err
	}
	id := v.text(0)
	shells, _ := list["shells"].([]any)
	i := slices.IndexFunc(shells, func(shell any) bool { return matchJSON(map[string]any{"id": id}, shell, false) })
	if i < 0 {
		return differInFields("the list lacks the job", id, shells)
	}
	shell, _ := shells[i].(map[string]any)
	text, _ := shell["started"].(string)
	started, err := time.Parse(time.RFC3339, text)
	earliest := w.created.Truncate(time.Second) // a port may count whole seconds
	if err != nil || started.Before(earliest) || started.After(time.Now()) {
		return differ("the start of "+id+" is not true", "a time in this scenario, which began at "+w.created.Format(time.RFC3339Nano), text)
	}
	if first, seen := w.starts[id]; seen && !first.Equal(started) {
		return differ("the start of "+id+" has changed", first.Format(time.RFC3339Nano), text)
	}
	w.starts[id] = started
	return nil
}
