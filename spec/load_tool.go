package spec

import (
	"path"
	"slices"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

var hintNames = []string{"readOnly", "destructive", "openWorld"}

func (l *loader) readTool(root *jsontree.Node) {
	required := []string{"name", "order", "description", "needs", "hints", "input", "metadata", "messages"}
	if usable := l.checkObject(root, required, "when", "descriptions", "$defs"); !usable {
		return
	}
	t := &Tool{
		Name:        l.text(root, "name"),
		Description: l.text(root, "description"),
		Needs:       l.capabilityName(root, "needs"),
		When:        l.switchName(root, "when"),
		Hints:       l.readHints(root.Get("hints")),
		Input:       l.readRootSchema(root.Get("input")),
		Metadata:    l.readRootSchema(root.Get("metadata")),
		Messages:    l.readMessages(root),
		Pos:         position(root),
	}
	t.Descriptions = l.readDescriptions(root, t.Input)
	if order := l.number(root, "order"); order != nil {
		t.order = *order
	}
	t.metadata, _ = compile(root.Get("metadata").Value()) // readRootSchema has reported any fault

	if !namePattern.MatchString(t.Name) || path.Base(root.File) != t.Name+".json" {
		l.fail(root.Get("name"), "the tool's name %q must be its file's name, of letters, digits, _ and -", t.Name)
	}
	if !t.Input.Closed {
		l.unsupported(root.Get("input"), `an input schema needs "additionalProperties": false`)
	}
	for _, argument := range t.Input.Properties {
		l.checkInvalidMessage(t, argument)
	}
	l.spec.Tools = append(l.spec.Tools, t)
}

func (l *loader) readHints(n *jsontree.Node) map[string]bool {
	hints := map[string]bool{}
	if usable := l.checkObject(n, nil, hintNames...); !usable {
		return hints
	}
	for _, name := range hintNames {
		hints[name] = l.boolean(n, name)
	}
	return hints
}

// checkInvalidMessage checks that an argument's x-invalid names a message which
// can take the refused value.
func (l *loader) checkInvalidMessage(t *Tool, argument Property) {
	if argument.Invalid == "" {
		return
	}
	exists := slices.ContainsFunc(t.Messages, func(m *Message) bool {
		return m.Name == argument.Invalid && m.Kind == Error && len(m.Params) == 1
	})
	if !exists {
		l.failAt(argument.Pos, "x-invalid: %q is no error message of this tool with one parameter", argument.Invalid)
	}
}

func (l *loader) readDescriptions(tool *jsontree.Node, input *Schema) []Description {
	var descriptions []Description
	for name, n := range l.entries(tool, "descriptions") {
		if usable := l.checkObject(n, []string{"template", "description"}, "params", "argument"); !usable {
			continue
		}
		d := Description{
			Name:        name,
			Description: l.text(n, "description"),
			Argument:    l.text(n, "argument"),
			Template:    l.text(n, "template"),
			Pos:         position(n.Get("template")),
		}
		d.Segments, d.Params = l.readTemplate(n, "description "+name)
		if hasUnorderedParams(n) {
			l.fail(n.Get("params"), `"params" must be a list, such as [{"name": "shell", "type": "line"}]`)
		}
		isArgument := slices.ContainsFunc(input.Properties, func(p Property) bool { return p.Name == d.Argument })
		if d.Argument != "" && !isArgument {
			l.fail(n.Get("argument"), "the tool has no argument %q", d.Argument)
		}
		descriptions = append(descriptions, d)
	}
	return descriptions
}
