package spec

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

const (
	maxFiles = 1000

	indexFile        = "index.json"
	optionsFile      = "options.json"
	protocolFile     = "protocol.json"
	requirementsFile = "requirements.json"
	toolsFolder      = "tools"
)

// Load reads a spec folder. It never touches the network.
//
// If the folder has faults, the error is a [Problems] that lists them all, and
// the Spec holds what could be read: good for further reports, and nothing else.
func Load(fsys fs.FS) (*Spec, error) {
	l := &loader{spec: &Spec{Documents: map[string]any{}, Options: &Schema{}}}
	documents := l.inlineReferences(l.parseFiles(fsys))

	// The index and the options come first, because the other files name their
	// capabilities and switches.
	l.readIndex(documents[indexFile])
	l.readOptions(documents[optionsFile])
	l.readRequirements(documents[requirementsFile])
	l.readProtocol(documents[protocolFile])
	for _, name := range slices.Sorted(maps.Keys(documents)) {
		if path.Dir(name) == toolsFolder {
			l.readTool(documents[name])
		}
	}
	slices.SortStableFunc(l.spec.Tools, func(a, b *Tool) int { return cmp.Compare(a.order, b.order) })

	if len(l.problems) == 0 {
		return l.spec, nil
	}
	slices.SortFunc(l.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Text, b.Text))
	})
	// A fault in a shared definition was found once for each $ref to it.
	return l.spec, slices.Compact(l.problems)
}

// fileNames returns the files that a spec has, and those that it must have.
func fileNames(fsys fs.FS) []string {
	names := []string{indexFile, optionsFile, protocolFile, requirementsFile}
	for _, pattern := range []string{"*.json", toolsFolder + "/*.json"} {
		found, _ := fs.Glob(fsys, pattern) // fails only on a malformed pattern
		names = append(names, found...)
	}
	// Editors and archivers leave hidden companions of the files they touch.
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(path.Base(name), ".") })
	slices.Sort(names)
	return slices.Compact(names)
}

// parseFiles returns the tree of each file that is sound JSON, by its path.
func (l *loader) parseFiles(fsys fs.FS) map[string]*jsontree.Node {
	names := fileNames(fsys)
	if len(names) > maxFiles {
		l.failAt(Pos{File: indexFile}, "more than %d files in the spec", maxFiles)
		return nil
	}
	parsed := map[string]*jsontree.Node{}
	for _, name := range names {
		data, err := ReadFile(fsys, name)
		if err != nil {
			l.failAt(Pos{File: name}, "%v", err)
			continue
		}
		root, fault := jsontree.Parse(name, data)
		if fault != nil {
			l.failAt(Pos{File: fault.File, Line: fault.Line}, "%s", fault.Text)
			continue
		}
		parsed[name] = root
	}
	return parsed
}

// inlineReferences returns the trees with every $ref replaced by its target.
func (l *loader) inlineReferences(parsed map[string]*jsontree.Node) map[string]*jsontree.Node {
	inlined := map[string]*jsontree.Node{}
	for name, root := range parsed {
		root, fault := jsontree.Inline(root, parsed)
		if fault != nil {
			l.failAt(Pos{File: fault.File, Line: fault.Line}, "%s", fault.Text)
			continue
		}
		inlined[name] = root
		l.spec.Documents[name] = root.Value()
	}
	return inlined
}
