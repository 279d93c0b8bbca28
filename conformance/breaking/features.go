package breaking

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// features compares the scenarios that belong to the two specs. They are what
// binds a port, so a changed one can break it with the spec untouched.
func (c *comparison) features(ctx context.Context, config Config) {
	name := filepath.Base(cmp.Or(config.FeaturesDir, "features"))
	oldFiles, newFiles := beside(ctx, config.Old, name), beside(ctx, config.New, name)
	if config.FeaturesDir != "" {
		newFiles = os.DirFS(config.FeaturesDir)
	}
	if oldFiles == nil || newFiles == nil {
		if oldFiles != nil || newFiles != nil {
			c.notes = append(c.notes, "The feature files were not compared: only one spec has a folder "+name+" beside it.")
		}
		return
	}
	before, oldProblems := suite.Load(oldFiles, c.old)
	after, newProblems := suite.Load(newFiles, c.new)
	f := &featureComparison{comparison: c, folder: name, reported: map[string]bool{}, index: map[[3]string]int{}}
	f.scenarios(before, after)
	for _, problem := range newProblems {
		isOld := slices.ContainsFunc(oldProblems, func(old spec.Problem) bool { return old.File == problem.File && old.Text == problem.Text })
		if !isOld && problem.File != "." {
			f.file(problem.File, Breaking, "does not load: "+problem.Text)
		}
	}
	files := maps.Clone(before.Sources)
	maps.Copy(files, after.Sources)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if !f.reported[file] && !bytes.Equal(before.Sources[file], after.Sources[file]) {
			f.file(file, Cosmetic, "changed, but its scenarios do the same")
		}
	}
}

type featureComparison struct {
	*comparison
	folder   string
	reported map[string]bool   // files
	index    map[[3]string]int // of a change, by its file, outline and text
}

func (f *featureComparison) file(file string, kind Kind, what string) {
	var affects []Party
	if kind != Cosmetic {
		affects = []Party{Ports}
	}
	f.reported[file] = true
	pair{comparison: f.comparison, file: path.Join(f.folder, file), subject: "feature file " + file}.report(kind, affects, "%s", what)
}

// scenario makes one change of the rows of an outline that changed alike.
func (f *featureComparison) scenario(sc *suite.Scenario, kind Kind, affects []Party, what string) {
	f.reported[sc.File] = true
	key := [3]string{sc.File, sc.Outline(), what}
	if i, found := f.index[key]; found {
		f.changes[i].Scenarios = append(f.changes[i].Scenarios, sc.ID)
		return
	}
	f.index[key] = len(f.changes)
	p := pair{comparison: f.comparison, file: path.Join(f.folder, sc.File)}
	p.about("scenario "+sc.Outline(), []*suite.Scenario{sc}).report(kind, affects, "%s", what)
}

func (f *featureComparison) scenarios(before, after *suite.Suite) {
	remaining := map[string]*suite.Scenario{}
	for _, sc := range before.Scenarios {
		remaining[sc.ID] = sc
	}
	for _, now := range after.Scenarios {
		old := remaining[now.ID]
		delete(remaining, now.ID)
		switch {
		case old == nil:
			f.scenario(now, f.demand(now), []Party{Ports}, "added to "+string(now.Tier))
		case old.Tier != now.Tier:
			f.scenario(now, f.demand(now), []Party{Callers, Ports}, "moved from "+string(old.Tier)+" to "+string(now.Tier))
		case !doTheSame(old, now):
			f.scenario(now, f.demand(now), []Party{Ports}, "changed")
		}
	}
	for _, old := range before.Scenarios {
		// Callers lose a guarantee, and a list of known deviations may name it.
		if remaining[old.ID] != nil {
			f.scenario(old, Breaking, []Party{Callers, Ports}, "removed")
		}
	}
}

// demand judges a scenario that no port has met so far.
func (f *featureComparison) demand(sc *suite.Scenario) Kind {
	needsNewCapability := slices.ContainsFunc(sc.Needs, func(name string) bool {
		_, isOld := f.old.Capability(name)
		return !isOld
	})
	if sc.Tier == spec.Core && !needsNewCapability {
		return Breaking
	}
	return Compatible
}

func doTheSame(a, b *suite.Scenario) bool {
	sameNeeds := slices.Equal(slices.Sorted(slices.Values(a.Needs)), slices.Sorted(slices.Values(b.Needs)))
	sameSteps := slices.EqualFunc(a.Steps, b.Steps, func(x, y suite.Step) bool { return x.Equal(y.Step) })
	return sameNeeds && sameSteps && a.Waits == b.Waits && a.IsForLinux() == b.IsForLinux()
}
