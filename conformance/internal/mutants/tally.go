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

func readLabels() (labels map[string]string, err error) {
	err = json.Unmarshal(unseenJSON, &labels)
	return labels, err
}

type tally struct{ caught, unseen, missed int }

// add counts a mutant, and returns a line about it.
func (t *tally) add(m mutant, caughtBy string, labels map[string]string) string {
	place := fmt.Sprintf("%s (line %d)", m.name, m.line)
	switch {
	case caughtBy != "":
		t.caught++
		return "caught  " + place + " by " + caughtBy
	case labels[m.name] != "":
		t.unseen++
		return "unseen  " + place + ": " + labels[m.name]
	}
	t.missed++
	return "MISSED  " + place
}

func (t tally) String() string {
	visible := t.caught + t.missed
	return fmt.Sprintf("The scenarios catch %d of %d mutants.\nLeaving out %d that are labelled as unseen by any driver, they catch %d of %d (%d%%).",
		t.caught, visible+t.unseen, t.unseen, t.caught, visible, 100*t.caught/max(visible, 1))
}
