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

// judgeFeatures compares the scenarios that belong to the two specs. They are
// what binds a port, so a changed one can break it with the spec untouched.
func (c *comparison) judgeFeatures(ctx context.Context, config Config) {
	folder := filepath.Base(cmp.Or(config.FeaturesDir, "features"))
	oldFiles := beside(ctx, config.Old, folder)
	newFiles := beside(ctx, config.New, folder)
	if config.FeaturesDir != "" {
		newFiles = os.DirFS(config.FeaturesDir)
	}
	if oldFiles == nil && newFiles == nil {
		return
	}
	if oldFiles == nil || newFiles == nil {
		c.notes = append(c.notes, "The feature files were not compared: only one spec has a folder "+folder+" beside it.")
		return
	}
	before, oldProblems := suite.Load(oldFiles, c.old)
	after, newProblems := suite.Load(newFiles, c.new)
	f := &featureComparison{comparison: c, folder: folder, isReported: map[string]bool{}, placeOf: map[outlineChange]int{}}
	f.judgeScenarios(before, after)
	f.judgeNewProblems(oldProblems, newProblems)
	f.judgeOtherEdits(before, after)
}

type featureComparison struct {
	*comparison
	folder     string
	isReported map[string]bool       // by file
	placeOf    map[outlineChange]int // in changes
}

// An outlineChange is shared by the rows of an outline that changed alike.
type outlineChange struct{ file, outline, what string }

func (f *featureComparison) reportFile(file string, kind Kind, affects []Party, what string) {
	f.isReported[file] = true
	p := pair{comparison: f.comparison, file: path.Join(f.folder, file), subject: "feature file " + file}
	p.report(kind, affects, "%s", what)
}

// reportScenario makes one change of the rows of an outline that changed alike.
func (f *featureComparison) reportScenario(sc *suite.Scenario, kind Kind, affects []Party, what string) {
	f.isReported[sc.File] = true
	key := outlineChange{file: sc.File, outline: sc.Outline(), what: what}
	if i, found := f.placeOf[key]; found {
		f.changes[i].Scenarios = append(f.changes[i].Scenarios, sc.ID)
		return
	}
	f.placeOf[key] = len(f.changes)
	p := pair{comparison: f.comparison, file: path.Join(f.folder, sc.File)}
	p.about("scenario "+sc.Outline(), []*suite.Scenario{sc}).report(kind, affects, "%s", what)
}

func (f *featureComparison) judgeNewProblems(before, after spec.Problems) {
	for _, problem := range after {
		isOld := slices.ContainsFunc(before, func(old spec.Problem) bool {
			return old.File == problem.File && old.Text == problem.Text
		})
		isAboutTheFolder := problem.File == "."
		if !isOld && !isAboutTheFolder {
			f.reportFile(problem.File, Breaking, []Party{Ports}, "does not load: "+problem.Text)
		}
	}
}

// judgeOtherEdits reports the files that differ although no scenario does.
func (f *featureComparison) judgeOtherEdits(before, after *suite.Suite) {
	files := maps.Clone(before.Sources)
	maps.Copy(files, after.Sources)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		if !f.isReported[file] && !bytes.Equal(before.Sources[file], after.Sources[file]) {
			f.reportFile(file, Cosmetic, nil, "changed, but its scenarios do the same")
		}
	}
}

func (f *featureComparison) judgeScenarios(before, after *suite.Suite) {
	remaining := map[string]*suite.Scenario{}
	for _, sc := range before.Scenarios {
		remaining[sc.ID] = sc
	}
	for _, now := range after.Scenarios {
		old := remaining[now.ID]
		delete(remaining, now.ID)
		switch {
		case old == nil:
			f.reportScenario(now, f.kindOfNew(now), []Party{Ports}, "added to "+string(now.Tier))
		case old.Tier != now.Tier:
			f.reportScenario(now, f.kindOfNew(now), callersAndPorts, "moved from "+string(old.Tier)+" to "+string(now.Tier))
		case !doTheSame(old, now):
			f.reportScenario(now, f.kindOfNew(now), []Party{Ports}, "changed")
		}
	}
	for _, old := range before.Scenarios {
		// Callers lose a guarantee, and a list of known deviations may name it.
		if remaining[old.ID] != nil {
			f.reportScenario(old, Breaking, callersAndPorts, "removed")
		}
	}
}

// kindOfNew judges a scenario that no port has met so far.
func (f *featureComparison) kindOfNew(sc *suite.Scenario) Kind {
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
