package spec

import (
	"slices"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

var (
	keywordsOfAllTypes = []string{
		"type", "description", "title", "$comment", "$schema", "$defs", "examples",
		"x-when", "x-needs", "x-opaque", "x-switch", "x-flag", "x-usedBy",
	}
	keywordsByType = map[string][]string{
		"string":  {"default", "enum", "x-nonEmpty", "x-invalid"},
		"number":  {"default", "minimum", "maximum"},
		"integer": {"default", "minimum", "maximum"},
		"boolean": {"default"},
		"array":   {"items"},
		"object":  {"properties", "required", "additionalProperties"},
	}
)

// readRootSchema reads the schema of a tool's input, of its metadata, or of
// the options.
func (l *loader) readRootSchema(n *jsontree.Node) *Schema {
	l.checkMetaSchema(n)
	s := l.readSchema(n)
	hasProperties := s.Type == "object" && s.Values == nil
	if s.Type != "" && !hasProperties { // readSchema has reported a missing type
		l.unsupported(n, "this schema must be an object with properties")
	}
	return s
}

func (l *loader) readSchema(n *jsontree.Node) *Schema {
	var typeName string
	if t := n.Get("type"); t != nil {
		typeName, _ = t.Scalar.(string)
	}
	keywords, known := keywordsByType[typeName]
	if !known {
		l.unsupported(n, `a schema needs one "type" out of string, number, integer, boolean, array, object; its keywords are %q`, n.Keys)
		return &Schema{Pos: position(n)}
	}
	l.checkObject(n, nil, slices.Concat(keywords, keywordsOfAllTypes)...)
	_ = l.boolean(n, "x-switch") // only to check its type; readOptions uses it

	s := &Schema{
		Type:        typeName,
		Description: l.text(n, "description"),
		Definition:  n.Definition,
		Pos:         position(n),
		Enum:        l.readNames(n, "enum", "an enum"),
		NonEmpty:    l.boolean(n, "x-nonEmpty"),
		Minimum:     l.number(n, "minimum"),
		Maximum:     l.number(n, "maximum"),
		When:        l.switchName(n, "x-when"),
		Needs:       l.capabilityName(n, "x-needs"),
		Invalid:     l.text(n, "x-invalid"),
		Opaque:      l.boolean(n, "x-opaque"),
		UsedBy:      l.readNames(n, "x-usedBy", "x-usedBy"),
	}
	switch s.Type {
	case "array":
		l.readItems(n, s)
	case "object":
		l.readProperties(n, s)
		l.readAdditionalProperties(n, s)
	}
	if value := n.Get("default"); value != nil {
		s.Default = value.Value()
		l.checkInstance(n, value, "default")
	}
	for _, example := range l.items(n, "examples") {
		s.Examples = append(s.Examples, example.Value())
		l.checkInstance(n, example, "example")
	}
	return s
}

// readNames reads a list of distinct names, which a problem calls what.
func (l *loader) readNames(parent *jsontree.Node, key, what string) []string {
	var names []string
	for _, item := range l.items(parent, key) {
		name, _ := item.Scalar.(string)
		if !namePattern.MatchString(name) || slices.Contains(names, name) {
			l.unsupported(item, "%s holds distinct names: a letter followed by letters, digits, _ or -", what)
			continue
		}
		names = append(names, name)
	}
	return names
}

func (l *loader) readItems(n *jsontree.Node, s *Schema) {
	items := n.Get("items")
	if items == nil {
		l.unsupported(n, `an array schema needs "items"`)
		return
	}
	s.Items = l.readSchema(items)
}

func (l *loader) readProperties(n *jsontree.Node, s *Schema) {
	required := map[string]bool{}
	for _, item := range l.items(n, "required") {
		name, _ := item.Scalar.(string)
		required[name] = true
		if n.Get("properties").Get(name) == nil {
			l.fail(item, "%q is required but is not a property", name)
		}
	}
	for name, property := range l.entries(n, "properties") {
		s.Properties = append(s.Properties, Property{Name: name, Required: required[name], Schema: l.readSchema(property)})
	}
}

func (l *loader) readAdditionalProperties(n *jsontree.Node, s *Schema) {
	additional := n.Get("additionalProperties")
	if additional == nil {
		return
	}
	switch {
	case additional.Kind == jsontree.Boolean:
		s.Closed = additional.Scalar == false
	case len(s.Properties) > 0:
		l.unsupported(additional, `an object has "properties" or a schema in "additionalProperties", not both`)
	default:
		s.Values = l.readSchema(additional)
	}
}
