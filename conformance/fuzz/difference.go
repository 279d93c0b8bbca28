package fuzz

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A difference shows in the last call of its program.
type difference struct {
	disagreement
	program  program
	outcomes []outcome // of A
}

// A disagreement says how two outcomes of one call differ.
type disagreement struct {
	kind    string // the same for differences that likely have one cause
	check   string // a step that A passes and B fails
	instead string // what B does
}

// compare runs a program on both ports, and returns its first difference or nil.
func (f *fuzzer) compare(p program) (*difference, error) {
	var outcomesOfA, outcomesOfB []outcome
	var errOfA, errOfB error
	var both sync.WaitGroup
	both.Go(func() { outcomesOfA, errOfA = f.execute(f.a, p) })
	both.Go(func() { outcomesOfB, errOfB = f.execute(f.b, p) })
	both.Wait()
	if err := cmp.Or(errOfA, errOfB); err != nil {
		return nil, err
	}

	for i := range min(len(outcomesOfA), len(outcomesOfB)) {
		a := outcomesOfA[i]
		b := outcomesOfB[i]
		if a.driverFailed() && b.driverFailed() { // to agree on that is no agreement
			return nil, fmt.Errorf("both drivers failed in %s: %s", a.steps[0], a.driverFault)
		}
		found := disagreementOf(a, b)
		if found == nil {
			continue
		}
		found.kind = p.calls[i].tool + ": " + found.kind
		return &difference{
			disagreement: *found,
			program:      p.withCalls(p.calls[:i+1]),
			outcomes:     outcomesOfA[:i+1],
		}, nil
	}
	return nil, nil
}

// disagreementOf returns the first way in which two outcomes differ, or nil.
func disagreementOf(a, b outcome) *disagreement {
	aspects := []func(a, b outcome) *disagreement{inDrivers, inOutputs, inMetadata, inEntries, inContents}
	for _, disagree := range aspects {
		if found := disagree(a, b); found != nil {
			return found
		}
	}
	return nil
}

// stepExpecting returns the step that expects an output, with o's isError.
func (o outcome) stepExpecting(output string) string {
	if o.isError {
		return "the error is " + show(output)
	}
	return "the result is " + show(output)
}

func inDrivers(a, b outcome) *disagreement {
	switch {
	case a.driverFailed():
		// A has no result to expect, so this scenario expects B's.
		return &disagreement{
			kind:    "only the first driver fails",
			check:   b.stepExpecting(b.output),
			instead: "passes, and the other fails with " + strconv.Quote(a.driverFault),
		}
	case b.driverFailed():
		return &disagreement{
			kind:    "the driver fails",
			check:   a.stepExpecting(a.output),
			instead: strconv.Quote(b.driverFault),
		}
	default:
		return nil
	}
}

func inOutputs(a, b outcome) *disagreement {
	var kind string
	switch {
	case a.message != b.message || a.isError != b.isError:
		kind = "the message is " + a.message + " or " + b.message
	case a.output != b.output:
		kind = "the text of " + a.message + " differs"
	default:
		return nil
	}
	return &disagreement{kind: kind, check: a.stepExpecting(a.output), instead: b.stepExpecting(b.rawOutput)}
}

func inMetadata(a, b outcome) *disagreement {
	fields := differentFields(a.metadata, b.metadata)
	if len(fields) == 0 {
		return nil
	}
	return &disagreement{
		kind:    "the metadata differs in " + strings.Join(fields, " and "),
		check:   "the metadata has " + show(onlyFields(fields, a.metadata)),
		instead: show(onlyFields(fields, b.metadata)),
	}
}

// differentFields returns their names, sorted.
func differentFields(a, b map[string]any) []string {
	different := map[string]bool{}
	for _, metadata := range []map[string]any{a, b} {
		for field := range metadata {
			if show(a[field]) != show(b[field]) {
				different[field] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(different))
}

// onlyFields gives null for a field that is absent, as a scenario spells that.
func onlyFields(fields []string, metadata map[string]any) map[string]any {
	part := map[string]any{}
	for _, field := range fields {
		part[field] = metadata[field]
	}
	return part
}

func inEntries(a, b outcome) *disagreement {
	if show(a.entries) == show(b.entries) {
		return nil
	}
	return &disagreement{
		kind:    "the folder differs",
		check:   "the folder holds " + show(a.entries),
		instead: show(b.entries),
	}
}

func inContents(a, b outcome) *disagreement {
	for _, name := range slices.Sorted(maps.Keys(a.contents)) {
		if !sameContent(name, a.contents[name], b.contents[name]) {
			return &disagreement{
				kind:    "a file differs",
				check:   "the file " + show(name) + " holds " + show(a.contents[name]),
				instead: show(b.contents[name]),
			}
		}
	}
	return nil
}

// sameContent lets two notebooks differ in their spelling.
func sameContent(name, a, b string) bool {
	if a == b {
		return true
	}
	if filepath.Ext(name) != ".ipynb" {
		return false
	}
	cellsOfA, errOfA := comparableCells(a)
	cellsOfB, errOfB := comparableCells(b)
	return errOfA == nil && errOfB == nil && cellsOfA == cellsOfB
}

// comparableCells gives the cells of a notebook as JSON in one spelling, without
// the random ids that new cells get.
func comparableCells(content string) (string, error) {
	var parsed struct{ Cells []map[string]any }
	if err := json.Unmarshal([]byte(content), &parsed); err != nil {
		return "", err
	}
	for _, cell := range parsed.Cells {
		wasThereAtStart := strings.Contains(notebook, `"id": `+show(cell["id"]))
		if !wasThereAtStart {
			delete(cell, "id")
		}
	}
	return show(parsed.Cells), nil
}
