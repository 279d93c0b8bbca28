package steps

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

const (
	// pollPause keeps polling, which is all that the core tools offer, off the CPU.
	pollPause = 2 * time.Millisecond

	// maxGatheredBytes ends the reading of a job that prints without end.
	maxGatheredBytes = 4 * maxRepeatedBytes

	// statusPrefix starts the last line of every read.
	statusPrefix = "\n[status: "
)

func backgroundArguments(command string) object {
	return object{"command": command, "run_in_background": true}
}

func (w *World) startJob(command string) error {
	if err := w.callTool("bash", backgroundArguments(command)); err != nil {
		return err
	}
	if w.last.IsError {
		return textMismatch("the job did not start", "a result without isError", w.last.Output)
	}
	return nil
}

func (w *World) readToEnd(id string) error {
	return w.readAndKeep(jobReading{id: id, pause: pollPause})
}

func (w *World) readUntil(id, awaited string) error {
	hasPrinted := func(output string) bool { return containsText(output, awaited) }
	if err := w.readAndKeep(jobReading{id: id, pause: pollPause, isEnough: hasPrinted}); err != nil {
		return err
	}
	if !hasPrinted(w.last.Output) {
		return textMismatch("the job ended without printing the text", anyText+awaited+anyText, w.last.Output)
	}
	return nil
}

// readAndKeep keeps all that it reads as one result, for the checking steps.
func (w *World) readAndKeep(reading jobReading) error {
	if err := w.open(); err != nil {
		return err
	}
	result, err := w.readJob(reading)
	w.last = result
	return err
}

// readTogether sorts the characters, because no order holds between readers.
func (w *World) readTogether(readers int, id string) error {
	if err := w.open(); err != nil {
		return err
	}
	output, err := w.readWithSeveral(readers, id)
	characters := []rune(output)
	slices.Sort(characters)
	w.last = &Result{Output: string(characters)}
	return err
}

// readWithSeveral reads a job to its end with several readers at once, and joins
// what they got, without the status.
func (w *World) readWithSeveral(readers int, id string) (string, error) {
	var mu sync.Mutex
	var joined strings.Builder
	err := inParallel(readers, func(int) error {
		result, err := w.readJob(jobReading{id: id})
		if err != nil {
			return err
		}
		printed, _ := splitStatus(result.Output)
		mu.Lock()
		defer mu.Unlock()
		joined.WriteString(printed)
		return nil
	})
	return joined.String(), err
}

// A jobReading says how to read a job.
type jobReading struct {
	id    string
	pause time.Duration // between two reads

	// isEnough, if set, gets the output so far and can stop the reading before
	// the job has ended.
	isEnough func(output string) bool
}

// readJob calls bash_output again and again. Its result is as if one read had
// given everything. The toolkit must be open. It is safe for concurrent use.
func (w *World) readJob(reading jobReading) (*Result, error) {
	// Only the strict tier promises that the read which sees the end is complete.
	readsAfterEnd := 0
	if w.tier == spec.Core {
		readsAfterEnd = 1
	}
	deadline := time.Now().Add(w.timeout())

	var gathered strings.Builder
	for {
		result, err := w.mustSucceed("bash_output", object{"id": reading.id})
		if err != nil {
			return nil, err
		}
		printed, status := splitStatus(result.Output)
		if status == "" {
			return nil, textMismatch("the read does not end in a status", anyText+statusPrefix+anyText+"]", result.Output)
		}
		gathered.WriteString(printed)

		hasEnded := result.Metadata["status"] != "running"
		hasAll := hasEnded && readsAfterEnd == 0
		hasEnough := reading.isEnough != nil && reading.isEnough(gathered.String())
		if hasAll || hasEnough {
			result.Output = gathered.String() + status
			return result, nil
		}
		if hasEnded {
			readsAfterEnd--
		} else if time.Now().After(deadline) || gathered.Len() > maxGatheredBytes {
			return nil, w.stillRunning(reading.id, gathered.String())
		}
		time.Sleep(reading.pause)
	}
}

func (w *World) stillRunning(id, printed string) error {
	f := fault.New(report.Hang, "%s is still running after %s or too much output; it printed %.300q", id, w.timeout(), printed)
	return f.SeenAs("the job is still running")
}

// splitStatus splits a read before its status line. Without one, status is "".
func splitStatus(read string) (printed, status string) {
	at := strings.LastIndex(read, statusPrefix)
	if at < 0 {
		return read, ""
	}
	return read[:at], read[at:]
}
