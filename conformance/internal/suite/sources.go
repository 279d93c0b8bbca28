package suite

import (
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
type Sources struct{ SpecDir, FeaturesDir string }

// Read loads the spec and the features. The error means that a folder is not
// there; the problems carry paths as the user would type them.
func (src Sources) Read() (*spec.Spec, *Suite, spec.Problems, error) {
	specFS, err := open(src.SpecDir, spec.FS())
	if err != nil {
		return nil, nil, nil, fmt.Errorf("the spec folder: %w", err)
	}
	featuresFS, err := open(src.FeaturesDir, features.FS())
	if err != nil {
		return nil, nil, nil, fmt.Errorf("the features folder: %w", err)
	}
	sp, err := spec.Load(specFS)
	var problems spec.Problems
	errors.As(err, &problems)
	for i := range problems {
		problems[i].File = src.SpecPath(problems[i].File)
	}
	s, more := src.load(featuresFS, sp)
	for _, problem := range more {
		problem.File = src.FeaturePath(problem.File)
		problems = append(problems, problem)
	}
	for i, doubt := range s.Doubts {
		s.Doubts[i].File = src.FeaturePath(doubt.File)
	}
	return sp, s, problems, nil
}

// load lets the embedded features serve a spec that was stored with an earlier
// release.
func (src Sources) load(fsys fs.FS, sp *spec.Spec) (*Suite, spec.Problems) {
	if src.FeaturesDir != "" || src.SpecDir == "" {
		return Load(fsys, sp)
	}
	embedded, _ := spec.Load(spec.FS()) // a test keeps it sound
	if sp.Format == 0 || sp.Format >= embedded.Format {
		return Load(fsys, sp)
	}
	known := map[string]bool{}
	for _, r := range sp.Requirements {
		known[r.ID] = true
	}
	for _, c := range sp.Capabilities {
		known[c.Name] = true
	}
	s, problems := Load(fsys, embedded)
	s.spec = sp
	for _, sc := range s.Scenarios {
		if slices.ContainsFunc(slices.Concat(sc.Requirements, sc.Needs), func(name string) bool { return !known[name] }) {
			sc.NeedsNewerSpec = true
		}
	}
	return s, problems
}

// ReadSound is Read for callers that cannot go on with problems.
func (src Sources) ReadSound() (*spec.Spec, *Suite, error) {
	sp, s, problems, err := src.Read()
	if err == nil && problems != nil {
		err = problems
	}
	return sp, s, err
}

// SpecPath returns the path to show for a file of the spec.
func (src Sources) SpecPath(name string) string { return shown(src.SpecDir, "spec", name) }

// FeaturePath returns the path to show for a feature file.
func (src Sources) FeaturePath(name string) string { return shown(src.FeaturesDir, "features", name) }

func shown(dir, embedded, name string) string {
	if dir == "" {
		dir = embedded
	}
	return words.Visible(filepath.Join(dir, name))
}

func open(dir string, embedded fs.FS) (fs.FS, error) {
	if dir == "" {
		return embedded, nil
	}
	info, err := os.Stat(dir)
	if err == nil && !info.IsDir() {
		err = fmt.Errorf("%s is not a folder", dir)
	}
	return os.DirFS(dir), err
}
