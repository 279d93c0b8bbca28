package launcher

import (
	"fmt"
	"os"
	"time"
)

// A jobTable is the file that tells guardian.sh what to stop:
//
//	2.000
//	4711 running true 360215 88231
//	4730 reaped true 360240 88307 88308
//
// The first line is the grace in seconds. Each other line is blank or a job: its
// leader's pid and state, whether to stop its escapees, the tick before its
// start, and the inodes of its outputs. All lines are padded to one length, so
// that a single write replaces one.
type jobTable struct {
	file      *os.File // nil if the table is not open
	grace     time.Duration
	lastSlot  int // a slot is the number of a line
	freeSlots []int
}

const (
	slotBytes = 96
	graceSlot = 0
)

// A leaderState is written to the table as it stands here.
type leaderState string

const (
	leaderRunning leaderState = "running"
	leaderReaped  leaderState = "reaped"
)

func newJobTable(file *os.File) jobTable {
	return jobTable{file: file, lastSlot: graceSlot}
}

func (t *jobTable) isOpen() bool { return t.file != nil }

func (t *jobTable) close() {
	if t.isOpen() {
		_ = t.file.Close()
		t.file = nil
	}
}

// lowerGrace keeps the shortest grace that it has been given.
func (t *jobTable) lowerGrace(grace time.Duration) {
	if t.grace == 0 || grace < t.grace {
		t.grace = grace
		t.writeSlot(graceSlot, fmt.Appendf(nil, "%.3f", grace.Seconds()))
	}
}

func (t *jobTable) takeSlot() int {
	if len(t.freeSlots) == 0 {
		t.lastSlot++
		return t.lastSlot
	}
	last := len(t.freeSlots) - 1
	slot := t.freeSlots[last]
	t.freeSlots = t.freeSlots[:last]
	return slot
}

func (t *jobTable) freeSlot(slot int) {
	t.writeSlot(slot, nil)
	t.freeSlots = append(t.freeSlots, slot)
}

func (t *jobTable) writeJob(j *Job, state leaderState) {
	line := make([]byte, 0, slotBytes)
	line = fmt.Appendf(line, "%d %s %t %d", j.leader.pid, state, j.tracksEscapees, j.born)
	for _, output := range j.outputs {
		line = fmt.Appendf(line, " %d", output.inode)
	}
	t.writeSlot(j.guardianSlot, line)
}

func (t *jobTable) writeSlot(slot int, line []byte) {
	var padded [slotBytes]byte
	for i := copy(padded[:], line); i < slotBytes; i++ {
		padded[i] = ' '
	}
	padded[slotBytes-1] = '\n'
	_, _ = t.file.WriteAt(padded[:], int64(slot)*slotBytes)
}
