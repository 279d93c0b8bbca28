package suite

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/features"
	"github.com/toolparity/toolparity/spec"
)

// Sources names the folders to read. An empty name means the embedded copy.
type Sources struct {
	SpecDir     string
	FeaturesDir string
}

// Read loads the spec and the features. The error means that a folder is not
// there. Problems and doubts carry paths as the user would type them.
func (src Sources) Read() (*spec.Spec, *Suite, spec.Problems, error) {
	specFS, err := openFolder(src.SpecDir, spec.FS())
	if err != nil {
		return nil, nil, nil, fmt.Errorf("the spec folder: %w", err)
	}
	featuresFS, err := openFolder(src.FeaturesDir, features.FS())
	if err != nil {
		return nil, nil, nil, fmt.Errorf("the features folder: %w", err)
	}

	// A spec with problems is still returned, as far as it could be read.
	sp, err := spec.Load(specFS)
	specProblems, _ := errors.AsType[spec.Problems](err)
	s, featureProblems := src.loadFeatures(featuresFS, sp)

	setPaths(specProblems, src.SpecPath)
	setPaths(featureProblems, src.FeaturePath)
	setPaths(s.Doubts, src.FeaturePath)
	return sp, s, append(specProblems, featureProblems...), nil
}

// ReadSound is Read for callers that cannot go on with problems. It returns
// those as the error.
func (src Sources) ReadSound() (*spec.Spec, *Suite, error) {
	sp, s, problems, err := src.Read()
	if err != nil {
		return nil, nil, err
	}
	if len(problems) > 0 {
		return sp, s, problems
	}
	return sp, s, nil
}

// loadFeatures is [Load], but also lets the embedded features serve a spec that
// was stored with an earlier release.
func (src Sources) loadFeatures(fsys fs.FS, sp *spec.Spec) (*Suite, spec.Problems) {
	hasOnlyOwnSpec := src.SpecDir != "" && src.FeaturesDir == ""
	if !hasOnlyOwnSpec {
		return Load(fsys, sp)
	}
	embedded, _ := spec.Load(spec.FS()) // a test checks that it loads
	isOlder := sp.Format != 0 && sp.Format < embedded.Format
	if !isOlder {
		return Load(fsys, sp)
	}
	// The features name things that the older spec lacks, so they are checked
	// against the spec that they were written for.
	s, problems := Load(fsys, embedded)
	s.spec = sp
	markNewerScenarios(s.Scenarios, sp)
	return s, problems
}

// markNewerScenarios marks those with a requirement or capability that sp lacks.
func markNewerScenarios(scenarios []*Scenario, sp *spec.Spec) {
	inSpec := map[string]bool{}
	for _, requirement := range sp.Requirements {
		inSpec[requirement.ID] = true
	}
	for _, capability := range sp.Capabilities {
		inSpec[capability.Name] = true
	}
	for _, sc := range scenarios {
		for _, name := range slices.Concat(sc.Requirements, sc.Needs) {
			if !inSpec[name] {
				sc.NeedsNewerSpec = true
			}
		}
	}
}

// SpecPath returns the path to show for a file of the spec.
func (src Sources) SpecPath(name string) string {
	dir := cmp.Or(src.SpecDir, "spec")
	return words.Visible(filepath.Join(dir, name))
}

// FeaturePath returns the path to show for a feature file.
func (src Sources) FeaturePath(name string) string {
	dir := cmp.Or(src.FeaturesDir, "features")
	return words.Visible(filepath.Join(dir, name))
}

// setPaths replaces each problem's file name by the path to show.
func setPaths(problems spec.Problems, pathOf func(name string) string) {
	for i := range problems {
		problems[i].File = pathOf(problems[i].File)
	}
}

// openFolder returns the embedded copy if dir is empty.
func openFolder(dir string, embedded fs.FS) (fs.FS, error) {
	if dir == "" {
		return embedded, nil
	}
	info, err := os.Stat(dir)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", dir)
	}
	return os.DirFS(dir), nil
}
