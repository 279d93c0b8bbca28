package golang

import (
	"maps"
	"path"
	"slices"

	"github.com/toolparity/toolparity/spec"
)

// Library returns the generated files of this module's hand-written packages,
// by their path from the top of the module.
func Library(s *spec.Spec) (map[string][]byte, error) {
	packages := map[string]*goPackage{
		"pkg/builtins":   builtinsPackage(s),
		"cmd/toolparity": flagsPackage(s),
	}
	for _, group := range toolGroups {
		packages["pkg/"+group.name] = groupPackage(s, group)
	}
	if len(s.Limits) > 0 { // a spec of the first format has none
		packages["pkg/internal/limits"] = limitsPackage(s)
	}

	sources := map[string][]byte{}
	for _, folder := range slices.Sorted(maps.Keys(packages)) {
		files, err := packages[folder].render()
		if err != nil {
			return nil, err
		}
		for name, source := range files {
			sources[path.Join(folder, name)] = source
		}
	}
	return sources, nil
}
