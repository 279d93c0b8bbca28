package steps

import (
	"strings"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// pollPause keeps polling, which is all that the core tools offer, off the CPU.
const pollPause = 2 * time.Millisecond

func background(command string) map[string]any {
	return map[string]any{"command": command, "run_in_background": true}
}

func (w *World) startJob(v values) error {
	if err := w.call(callParams("bash", background(v.text(0)))); err != nil {
		return err
	}
	if w.last.IsError {
		return differ("the job did not start", "a result without isError", w.last.Output)
	}
	return nil
}

// readJob reads until the job ends or enough accepts the output so far. Its
// result is as if one read had given everything.
func (w *World) readJob(id string, pause time.Duration, enough func(string) bool) (*Result, error) {
	var gathered strings.Builder
	deadline := time.Now().Add(w.timeout())
	// Only the strict tier promises that the read which sees the end is complete.
	readsAfterEnd := 0
	if w.tier == spec.Core {
		readsAfterEnd = 1
	}
	for {
		res, err := w.succeed("bash_output", map[string]any{"id": id})
		if err != nil {
			return nil, err
		}
		at := strings.LastIndex(res.Output, "\n[status: ")
		if at < 0 {
			return nil, differ("the read does not end in a status", anyText+"\n[status: "+anyText+"]", res.Output)
		}
		gathered.WriteString(res.Output[:at])
		status := res.Output[at:]
		ended := res.Metadata["status"] != "running"
		switch {
		case ended && readsAfterEnd == 0, enough != nil && enough(gathered.String()):
			res.Output = gathered.String() + status
			return res, nil
		case ended:
			readsAfterEnd--
		case time.Now().After(deadline) || gathered.Len() > 4*maxRepeatedBytes:
			return nil, fault.New(report.Hang, "%s is still running after %s or too much output; it printed %.300q", id, w.timeout(), gathered.String()).SeenAs("the job is still running")
		}
		time.Sleep(pause)
	}
}

func (w *World) readToEnd(v values) (err error) {
	if err = w.open(); err == nil {
		w.last, err = w.readJob(v.text(0), pollPause, nil)
	}
	return err
}

func (w *World) readUntil(v values) (err error) {
	if err = w.open(); err != nil {
		return err
	}
	printed := func(output string) bool { return containsText(output, v.text(1)) }
	if w.last, err = w.readJob(v.text(0), pollPause, printed); err == nil && !printed(w.last.Output) {
		return differ("the job ended without printing the text", anyText+v.text(1)+anyText, w.last.Output)
	}
	return err
}
