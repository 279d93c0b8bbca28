package steps

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// The steps in this file provoke races in a port's background jobs. They start
// jobs of their own, and leave the latest result as it is.

// startOwnJob returns the id of the job.
func (w *World) startOwnJob(command string) (string, error) {
	result, err := w.mustSucceed("bash", backgroundArguments(command))
	if err != nil {
		return "", err
	}
	return asString(result.Metadata["backgroundId"]), nil
}

// startProbeJob starts a probe as a job, and has it write something at once. It
// returns the id of the job.
func (w *World) startProbeJob(probeName, firstOutput string) (string, error) {
	id, err := w.startOwnJob("exec " + w.hub.Command() + " " + probeName)
	if err != nil {
		return "", err
	}
	return id, w.probeWrites(probeName, firstOutput)
}

func (w *World) repeatKill(rounds int, command string) error {
	return w.inRounds(rounds, func(int) error {
		id, err := w.startOwnJob(command)
		if err != nil {
			return err
		}
		_, err = w.mustSucceed("kill_shell", object{"id": id})
		return err
	})
}

func (w *World) repeatRead(rounds int, command, expected string) error {
	return w.inRounds(rounds, func(int) error {
		id, err := w.startOwnJob(command)
		if err != nil {
			return err
		}
		result, err := w.readJob(jobReading{id: id})
		if err != nil {
			return err
		}
		if !matchText(expected, result.Output) {
			return textMismatch("the gathered output differs", expected, result.Output)
		}
		return nil
	})
}

// repeatEndDuringRead makes a job end between the moment at which a read takes
// the output and the one at which it looks at the status. Much unread output,
// the bulk, keeps those moments apart, and each round aims at a later point.
func (w *World) repeatEndDuringRead(rounds int, bulk, lastOutput string) error {
	const delayPerRound = time.Millisecond / 2
	return w.inRounds(rounds, func(round int) error {
		probeName := fmt.Sprint("round-", round)
		id, err := w.startProbeJob(probeName, bulk)
		if err != nil {
			return err
		}

		ended := make(chan error, 1)
		go func() {
			time.Sleep(time.Duration(round) * delayPerRound)
			writeErr := w.probeWrites(probeName, lastOutput)
			exitErr := w.probeExits(probeName, 0)
			ended <- errors.Join(writeErr, exitErr)
		}()
		result, readErr := w.readJob(jobReading{id: id})
		endErr := <-ended
		if err := errors.Join(readErr, endErr); err != nil {
			return err
		}
		return expectEnding(lastOutput+exitedStatus(0), result.Output)
	})
}

func expectEnding(ending, output string) error {
	if strings.HasSuffix(output, ending) {
		return nil
	}
	const shownBytes = 60
	tail := output[max(len(output)-shownBytes, 0):]
	return varyingMismatch("the end of the gathered output differs", strconv.Quote(ending), strconv.Quote(tail))
}

// shareTrickle makes output arrive between the steps of two reads. The runner
// paces the writes, so they overlap with the reads however busy the machine is.
func (w *World) shareTrickle(readers int, bulk string, writes int, piece string) error {
	const probeName = "trickle"
	if err := w.open(); err != nil {
		return err
	}
	id, err := w.startProbeJob(probeName, bulk)
	if err != nil {
		return err
	}

	var trickledBytes int // set before ended gets its value
	ended := make(chan error, 1)
	go func() {
		written, writeErr := w.trickle(probeName, piece, writes)
		trickledBytes = written
		exitErr := w.probeExits(probeName, 0)
		ended <- errors.Join(writeErr, exitErr)
	}()
	output, readErr := w.readWithSeveral(readers, id)
	endErr := <-ended
	if err := errors.Join(readErr, endErr); err != nil {
		return err
	}

	expectedBytes := len(bulk) + trickledBytes
	if len(output) != expectedBytes {
		expected := fmt.Sprintf("%d bytes", expectedBytes)
		actual := fmt.Sprintf("%d bytes", len(output))
		return varyingMismatch("the readers did not get each byte once", expected, actual)
	}
	return nil
}

// trickle has a probe write a piece many times, and returns the bytes written. A
// slow port gets fewer writes, and not a timeout.
func (w *World) trickle(probeName, piece string, writes int) (int, error) {
	deadline := time.Now().Add(w.timeout() / 3)
	written := 0
	for range writes {
		if time.Now().After(deadline) {
			break
		}
		if err := w.probeWrites(probeName, piece); err != nil {
			return written, err
		}
		written += len(piece)
	}
	return written, nil
}
