package steps

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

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
		return fmt.Errorf("the job did not start: %.300q", w.last.Output)
	}
	return nil
}

// readJob reads until the job ends or enough accepts the output so far. Its
// result is as if one read had given everything.
func (w *World) readJob(id string, pause time.Duration, enough func(string) bool) (*Result, error) {
	var gathered strings.Builder
	deadline := time.Now().Add(w.Pool.Timeout)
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
			return nil, fmt.Errorf("%s is still running after %s or too much output; it printed %.300q", id, w.Pool.Timeout, gathered.String())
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
	printed := func(output string) bool { return strings.Contains(output, v.text(1)) }
	if w.last, err = w.readJob(v.text(0), pollPause, printed); err == nil && !printed(w.last.Output) {
		return differ("the job ended without printing the text", anyText+v.text(1)+anyText, w.last.Output)
	}
	return err
}

func (w *World) readTogether(v values) error {
	if err := w.open(); err != nil {
		return err
	}
	var mu sync.Mutex
	var characters []rune
	err := inParallel(v.number(0), func(int) error {
		res, err := w.readJob(v.text(1), 0, nil)
		if err == nil {
			mu.Lock()
			defer mu.Unlock()
			characters = append(characters, []rune(res.Output[:strings.LastIndex(res.Output, "\n[status: ")])...)
		}
		return err
	})
	slices.Sort(characters)
	w.last = &Result{Output: string(characters)}
	return err
}

// repeatJob starts a job the given number of times, one after the other.
func (w *World) repeatJob(v values, then func(id string) error) error {
	if err := w.open(); err != nil {
		return err
	}
	if v.number(0) == 0 {
		return errors.New("zero times checks nothing")
	}
	for i := range v.number(0) {
		res, err := w.succeed("bash", background(v.text(1)))
		if err == nil {
			id, _ := res.Metadata["backgroundId"].(string)
			err = then(id)
		}
		if err != nil {
			return fmt.Errorf("in round %d: %w", i+1, err)
		}
	}
	return nil
}

func (w *World) repeatRead(v values) error {
	return w.repeatJob(v, func(id string) error {
		res, err := w.readJob(id, 0, nil)
		if err == nil && !matchText(v.text(2), res.Output) {
			return differ("the gathered output differs", v.text(2), res.Output)
		}
		return err
	})
}

func (w *World) repeatKill(v values) error {
	return w.repeatJob(v, func(id string) error {
		_, err := w.succeed("kill_shell", map[string]any{"id": id})
		return err
	})
}
