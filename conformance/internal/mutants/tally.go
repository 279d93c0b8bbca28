package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
)

// unseen.json says, by a mutant's name, why no driver could tell it from the
// right port. A model wrote those labels, after reading each survivor.
//
//go:embed unseen.json
var unseenJSON []byte

// A tally counts the mutants by their outcome.
type tally struct {
	labels map[string]string // from unseen.json

	caught int
	unseen int // not caught, but labelled
	missed int
}

func newTally() (*tally, error) {
	t := &tally{}
	if err := json.Unmarshal(unseenJSON, &t.labels); err != nil {
		return nil, err
	}
	return t, nil
}

// add counts a mutant, and returns a line about it.
func (t *tally) add(m mutant, caughtBy string) string {
	place := fmt.Sprintf("%s (line %d)", m.name, m.line)
	if caughtBy != "" {
		t.caught++
		return "caught  " + place + " by " + caughtBy
	}
	if label := t.labels[m.name]; label != "" {
		t.unseen++
		return "unseen  " + place + ": " + label
	}
	t.missed++
	return "MISSED  " + place
}

func (t *tally) summary() string {
	visible := t.caught + t.missed
	percent := 100 * t.caught / max(visible, 1)
	ofAll := fmt.Sprintf("The scenarios catch %d of %d mutants.", t.caught, visible+t.unseen)
	ofVisible := fmt.Sprintf("Leaving out %d that are labelled as unseen by any driver, they catch %d of %d (%d%%).",
		t.unseen, t.caught, visible, percent)
	return ofAll + "\n" + ofVisible
}
