package steps

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
)

// inRounds does something the given number of times, one after the other.
func (w *World) inRounds(rounds int, play func(round int) error) error {
	if err := w.open(); err != nil {
		return err
	}
	if rounds == 0 {
		return fault.Trouble("zero times checks nothing")
	}
	for round := range rounds {
		if err := play(round); err != nil {
			return fmt.Errorf("in round %d: %w", round+1, err)
		}
	}
	return nil
}

func (w *World) startAnother(command string) (id string, err error) {
	res, err := w.succeed("bash", background(command))
	if err != nil {
		return "", err
	}
	id, _ = res.Metadata["backgroundId"].(string)
	return id, nil
}

func (w *World) repeatRead(v values) error {
	return w.inRounds(v.number(0), func(int) error {
		id, err := w.startAnother(v.text(1))
		if err != nil {
			return err
		}
		res, err := w.readJob(id, 0, nil)
		if err == nil && !matchText(v.text(2), res.Output) {
			return differ("the gathered output differs", v.text(2), res.Output)
		}
		return err
	})
}

func (w *World) repeatKill(v values) error {
	return w.inRounds(v.number(0), func(int) error {
		id, err := w.startAnother(v.text(1))
		if err == nil {
			_, err = w.succeed("kill_shell", map[string]any{"id": id})
		}
		return err
	})
}

// repeatEndDuringRead makes a job end between the moment at which a read takes
// the output and the one at which it looks at the status. Much unread output
// keeps those moments apart, and each round aims at a later point.
func (w *World) repeatEndDuringRead(v values) error {
	bulk, last := v.text(1), v.text(2)
	return w.inRounds(v.number(0), func(round int) error {
		name := fmt.Sprint("round-", round)
		id, err := w.startAnother("exec " + w.hub.Command() + " " + name)
		if err != nil {
			return err
		}
		if err := w.probeWrites(values{name, bulk}); err != nil {
			return err
		}
		ended := make(chan error, 1)
		go func() {
			time.Sleep(time.Duration(round) * time.Millisecond / 2)
			ended <- errors.Join(w.probeWrites(values{name, last}), w.probeExits(values{name, 0}))
		}()
		res, err := w.readJob(id, 0, nil)
		if err := errors.Join(err, <-ended); err != nil {
			return err
		}
		if ending := last + "\n[status: exited with code 0]"; !strings.HasSuffix(res.Output, ending) {
			const shown = 60
			const what = "the end of the gathered output differs"
			return mismatch(what, strconv.Quote(ending), strconv.Quote(res.Output[max(len(res.Output)-shown, 0):])).SeenAs(what)
		}
		return nil
	})
}

func (w *World) readTogether(v values) error {
	if err := w.open(); err != nil {
		return err
	}
	output, err := w.gatherTogether(v.number(0), v.text(1))
	characters := []rune(output)
	slices.Sort(characters)
	w.last = &Result{Output: string(characters)}
	return err
}

// gatherTogether reads a job to its end with several readers, and joins what they got.
func (w *World) gatherTogether(readers int, id string) (string, error) {
	var mu sync.Mutex
	var output strings.Builder
	err := inParallel(readers, func(int) error {
		res, err := w.readJob(id, 0, nil)
		if err == nil {
			mu.Lock()
			defer mu.Unlock()
			output.WriteString(res.Output[:strings.LastIndex(res.Output, "\n[status: ")])
		}
		return err
	})
	return output.String(), err
}

// shareTrickle makes output arrive between the steps of two reads. The runner
// paces the writes, so they overlap with the reads however busy the machine is.
func (w *World) shareTrickle(v values) error {
	readers, bulk, writes, piece := v.number(0), v.text(1), v.number(2), v.text(3)
	const name = "trickle"
	if err := w.open(); err != nil {
		return err
	}
	id, err := w.startAnother("exec " + w.hub.Command() + " " + name)
	if err == nil {
		err = w.probeWrites(values{name, bulk})
	}
	if err != nil {
		return err
	}
	expected, written := len(bulk), make(chan error, 1)
	go func() {
		var err error
		enough := time.Now().Add(w.timeout() / 3) // a slow port gets fewer writes, and not a timeout
		for i := 0; i < writes && err == nil && time.Now().Before(enough); i++ {
			err = w.probeWrites(values{name, piece})
			expected += len(piece)
		}
		written <- errors.Join(err, w.probeExits(values{name, 0}))
	}()
	output, err := w.gatherTogether(readers, id)
	if err := errors.Join(err, <-written); err != nil {
		return err
	}
	if len(output) != expected {
		const what = "the readers did not get each byte once"
		return mismatch(what, fmt.Sprint(expected, " bytes"), fmt.Sprint(len(output), " bytes")).SeenAs(what)
	}
	return nil
}
