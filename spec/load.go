package spec

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

const (
	newestFormat = 2 // which added limits and the sources of requirements
	maxFiles     = 1000

	indexFile        = "index.json"
	optionsFile      = "options.json"
	protocolFile     = "protocol.json"
	requirementsFile = "requirements.json"
)

var (
	namePattern        = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{0,63}$`)
	requirementPattern = regexp.MustCompile(`^[A-Z]+-[0-9]+$`)
	hintNames          = []string{"readOnly", "destructive", "openWorld"}
)

// Load reads a spec folder. It never touches the network.
//
// If the folder has faults, the error is a [Problems] that lists them all, and
// the Spec holds what could be read: good for further reports, and nothing else.
func Load(fsys fs.FS) (*Spec, error) {
	l := &loader{spec: &Spec{Documents: map[string]any{}, Options: &Schema{}}}
	documents := l.documents(fsys)
	l.index(documents[indexFile])
	l.options(documents[optionsFile])
	l.requirements(documents[requirementsFile])
	l.protocol(documents[protocolFile])
	for _, name := range slices.Sorted(maps.Keys(documents)) {
		if path.Dir(name) == "tools" {
			l.tool(documents[name])
		}
	}
	slices.SortStableFunc(l.spec.Tools, func(a, b *Tool) int { return cmp.Compare(a.order, b.order) })
	if len(l.problems) == 0 {
		return l.spec, nil
	}
	slices.SortFunc(l.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Text, b.Text))
	})
	return l.spec, slices.Compact(l.problems)
}

func (l *loader) documents(fsys fs.FS) map[string]*jsontree.Node {
	names := []string{indexFile, optionsFile, protocolFile, requirementsFile}
	for _, pattern := range []string{"*.json", "tools/*.json"} {
		found, _ := fs.Glob(fsys, pattern) // fails only on a malformed pattern
		names = append(names, found...)
	}
	// Editors and archivers leave hidden companions of the files they touch.
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(path.Base(name), ".") })
	slices.Sort(names)
	if names = slices.Compact(names); len(names) > maxFiles {
		l.problems = append(l.problems, Problem{Pos: Pos{File: indexFile}, Text: fmt.Sprintf("more than %d files in the spec", maxFiles)})
		return nil
	}
	parsed, inlined := map[string]*jsontree.Node{}, map[string]*jsontree.Node{}
	for _, name := range names {
		data, err := ReadFile(fsys, name)
		if err != nil {
			l.problems = append(l.problems, Problem{Pos: Pos{File: name}, Text: err.Error()})
		} else if root, fault := jsontree.Parse(name, data); l.accept(fault) {
			parsed[name] = root
		}
	}
	for name, root := range parsed {
		if root, fault := jsontree.Inline(root, parsed); l.accept(fault) {
			inlined[name], l.spec.Documents[name] = root, root.Value()
		}
	}
	return inlined
}

func (l *loader) index(root *jsontree.Node) {
	if !l.object(root, []string{"format", "capabilities", "messages"}, "description", "limits", "allowances") {
		return
	}
	l.spec.Format = l.count(root, "format")
	if l.spec.Format > newestFormat {
		l.fail(root.Get("format"), "format %d is not one this version reads (1 to %d); upgrade toolparity", l.spec.Format, newestFormat)
	}
	for name, n := range l.entries(root, "limits") {
		if l.object(n, []string{"value", "description"}) {
			l.spec.Limits = append(l.spec.Limits, Limit{name, l.count(n, "value"), l.text(n, "description"), position(n)})
		}
	}
	l.capabilities(root)
	l.spec.Messages = l.messages(root)
}

func (l *loader) capabilities(root *jsontree.Node) {
	described := root.Get("capabilities")
	var allowances []string
	if l.spec.Format == 1 {
		allowances = []string{"ambiguousSignalExit"} // that format had this one, and no way to say so
	}
	for _, n := range l.items(root, "allowances") {
		name, _ := n.Value().(string)
		if described.Get(name) == nil {
			l.fail(n, "an allowance must be the name of a capability")
		}
		allowances = append(allowances, name)
	}
	for name := range l.entries(root, "capabilities") {
		l.spec.Capabilities = append(l.spec.Capabilities, Capability{name, l.text(described, name), slices.Contains(allowances, name)})
	}
}

func (l *loader) options(root *jsontree.Node) {
	if root == nil {
		return
	}
	l.spec.Options = l.rootSchema(root)
	for _, option := range l.spec.Options.Properties {
		if option.isSwitch && option.Items != nil {
			l.spec.Switches = append(l.spec.Switches, option.Items.Enum...)
		} else if option.isSwitch {
			l.spec.Switches = append(l.spec.Switches, option.Name)
		}
	}
}

func (l *loader) requirements(root *jsontree.Node) {
	if !l.object(root, []string{"requirements"}, "description") {
		return
	}
	lines := map[string]int{}
	for _, n := range l.items(root, "requirements") {
		if !l.object(n, []string{"id", "tier", "text"}, "source") {
			continue
		}
		r := Requirement{ID: l.text(n, "id"), Tier: Tier(l.text(n, "tier")), Text: l.text(n, "text"), Source: l.text(n, "source"), Pos: position(n)}
		if !requirementPattern.MatchString(r.ID) {
			l.fail(n, "requirement id %q is not of the form AREA-1", r.ID)
		}
		if !slices.Contains(Tiers(), r.Tier) {
			l.fail(n, "tier %q is none of %v", r.Tier, Tiers())
		}
		if first, seen := lines[r.ID]; seen {
			l.fail(n, "duplicate requirement id %s (first on line %d)", r.ID, first)
			continue
		}
		lines[r.ID] = n.Line
		l.spec.Requirements = append(l.spec.Requirements, r)
	}
}

func (l *loader) tool(root *jsontree.Node) {
	required := []string{"name", "order", "description", "needs", "hints", "input", "metadata", "messages"}
	if !l.object(root, required, "when", "$defs") {
		return
	}
	t := &Tool{
		Name:        l.text(root, "name"),
		Description: l.text(root, "description"),
		Needs:       l.capability(root, "needs"),
		When:        l.switchName(root, "when"),
		Hints:       map[string]bool{},
		Input:       l.rootSchema(root.Get("input")),
		Metadata:    l.rootSchema(root.Get("metadata")),
		Messages:    l.messages(root),
		Pos:         position(root),
	}
	if !namePattern.MatchString(t.Name) || path.Base(root.File) != t.Name+".json" {
		l.fail(root.Get("name"), "the tool's name %q must be its file's name, of letters, digits, _ and -", t.Name)
	}
	if n := l.field(root, "order", jsontree.Number); n != nil {
		t.order, _ = n.Scalar.(float64)
	}
	if hints := root.Get("hints"); l.object(hints, nil, hintNames...) {
		for _, name := range hintNames {
			t.Hints[name] = l.flag(hints, name)
		}
	}
	if !t.Input.Closed {
		l.unsupported(root.Get("input"), `an input schema needs "additionalProperties": false`)
	}
	for _, argument := range t.Input.Properties {
		named := func(m *Message) bool { return m.Name == argument.Invalid && m.Kind == Error && len(m.Params) == 1 }
		if argument.Invalid != "" && !slices.ContainsFunc(t.Messages, named) {
			l.problems = append(l.problems, Problem{Pos: argument.Pos, Text: fmt.Sprintf("x-invalid: %q is no error message of this tool with one parameter", argument.Invalid)})
		}
	}
	t.metadata, _ = compile(root.Get("metadata").Value()) // rootSchema has reported any fault
	l.spec.Tools = append(l.spec.Tools, t)
}
