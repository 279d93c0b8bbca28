// Package breaking compares two versions of a spec, and says whom each change
// would break.
//
// [Compare] loads both specs and walks their JSON side by side. A pair is one
// place in both, and each judge… method holds the rules for one kind of place:
// the index, a tool, a schema, a message. What differs and has no rule counts as
// breaking. The scenarios beside each spec are then compared by their ids.
package breaking

import (
	"context"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// Config names what to compare.
type Config struct {
	// Old and New are each a spec folder, or one in git as REV:PATH. A bare
	// revision means REV:spec. If each has a folder "features" beside it, those
	// are compared too.
	Old, New string

	// FeaturesDir holds the scenarios that go with New, if they are not in a folder
	// "features" beside it. Those of Old are then sought beside Old, in a folder of
	// the same name. Each change names the scenarios that it touches: those of
	// FeaturesDir, or without it the embedded ones.
	FeaturesDir string
}

// A Report lists the changes, the breaking ones first.
type Report struct {
	Format  int      `json:"format"`
	Changes []Change `json:"changes"`
	Notes   []string `json:"notes,omitempty"` // on what was not compared
}

// Breaks reports whether any change is breaking.
func (r Report) Breaks() bool {
	return slices.ContainsFunc(r.Changes, func(c Change) bool { return c.Kind == Breaking })
}

// A Change is one difference between the specs.
type Change struct {
	Kind      Kind     `json:"kind"`
	File      string   `json:"file"`
	Pointer   string   `json:"pointer"`
	What      string   `json:"what"`
	Affects   []Party  `json:"affects"`
	Scenarios []string `json:"scenarios"` // the ids of those that touch it
}

// A Kind says how much a change matters.
type Kind string

// The kinds, the most serious first. After a change that is not breaking, a port
// that passed the core tier still does, unchanged.
const (
	Breaking   Kind = "breaking"
	Compatible Kind = "compatible"
	Cosmetic   Kind = "cosmetic"
)

var kindsMostSeriousFirst = []Kind{Breaking, Compatible, Cosmetic}

// A Party is someone whom a change affects.
type Party string

// The parties.
const (
	Callers Party = "callers" // models and hosts that call the tools
	Ports   Party = "ports"   // implementations, which must follow
	GoCode  Party = "Go code" // programs that use the generated package
)

var (
	callersAndPorts = []Party{Callers, Ports}
	everyone        = []Party{Callers, Ports, GoCode}
)

const reportFormat = 1

// A comparison holds both specs, and gathers the changes.
type comparison struct {
	old, new *spec.Spec
	suite    *suite.Suite // whose scenarios the changes name
	changes  []Change
	notes    []string
}

// Compare lists the changes from Old to New. A change that no rule knows is
// breaking. The error means that a spec or the features cannot be read.
func Compare(ctx context.Context, config Config) (Report, error) {
	oldSpec, oldUnsupported, err := load(ctx, config.Old)
	if err != nil {
		return Report{}, err
	}
	newSpec, newUnsupported, err := load(ctx, config.New)
	if err != nil {
		return Report{}, err
	}
	// Scenarios are only named, so faults in them do no harm here.
	_, scenarios, _, err := suite.Sources{FeaturesDir: config.FeaturesDir}.Read()
	if err != nil {
		return Report{}, err
	}
	c := &comparison{old: oldSpec, new: newSpec, suite: scenarios, changes: []Change{}}
	c.judgeDocuments()
	c.judgeUnsupported(oldUnsupported, newUnsupported)
	c.judgeFeatures(ctx, config)

	rank := func(change Change) int { return slices.Index(kindsMostSeriousFirst, change.Kind) }
	slices.SortStableFunc(c.changes, func(a, b Change) int { return rank(a) - rank(b) })
	return Report{Format: reportFormat, Changes: c.changes, Notes: c.notes}, nil
}
