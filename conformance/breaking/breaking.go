// Package breaking compares two versions of a spec, and says whom each change
// would break.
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

	// FeaturesDir holds the scenarios to name. Empty means the embedded ones. It
	// stands for the folder beside New, and gives the one beside Old its name.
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

var kinds = []Kind{Breaking, Compatible, Cosmetic}

// A Party is someone whom a change affects.
type Party string

// The parties.
const (
	Callers Party = "callers" // models and hosts that call the tools
	Ports   Party = "ports"   // implementations, which must follow
	GoCode  Party = "Go code" // programs that use the generated package
)

// Compare lists the changes from Old to New. A change that no rule knows is
// breaking. The error means that a spec or the features cannot be read.
func Compare(ctx context.Context, config Config) (r Report, err error) {
	c := &comparison{}
	var oldUnsupported, newUnsupported spec.Problems
	if c.old, oldUnsupported, err = load(ctx, config.Old); err != nil {
		return r, err
	}
	if c.new, newUnsupported, err = load(ctx, config.New); err != nil {
		return r, err
	}
	// Scenarios are only named, so faults in them do no harm here.
	if _, c.suite, _, err = (suite.Sources{FeaturesDir: config.FeaturesDir}).Read(); err != nil {
		return r, err
	}
	c.documents()
	c.unsupported(oldUnsupported, newUnsupported)
	c.features(ctx, config)
	slices.SortStableFunc(c.changes, func(a, b Change) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return Report{Format: 1, Changes: append([]Change{}, c.changes...), Notes: c.notes}, nil
}
