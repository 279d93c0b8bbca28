package spec

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

// A Schema is a JSON Schema of the subset that the generator turns into Go.
type Schema struct {
	Type        string // string, number, integer, boolean, array or object
	Description string
	Definition  string // its name under $defs, if it came through a $ref
	Default     any
	Examples    []any
	Pos         Pos

	Enum             []string
	NonEmpty         bool // x-nonEmpty: the empty string counts as missing
	Minimum, Maximum *float64
	Items            *Schema
	Properties       []Property
	Closed           bool    // additionalProperties is false
	Values           *Schema // additionalProperties is a schema: the object is a map

	When    string // x-when: the switch without which this property does not exist
	Needs   string // x-needs: the capability of ports that have this property
	Invalid string // x-invalid: the tool's own message for a value outside Enum
	Opaque  bool   // x-opaque: ports need not agree on the value

	isSwitch bool
}

// A Property is a named member of an object schema.
type Property struct {
	Name     string
	Required bool
	*Schema
}

// Published returns the schema as a model sees it: plain JSON Schema, with
// defaults in the descriptions, and only the properties that include accepts.
func (s *Schema) Published(include func(Property) bool) map[string]any {
	out := map[string]any{"type": s.Type}
	if s.Description != "" && s.Default != nil {
		value, _ := json.Marshal(s.Default) // it came from JSON
		out["description"] = fmt.Sprintf("%s Default: %s.", s.Description, value)
	} else if s.Description != "" {
		out["description"] = s.Description
	}
	if s.Enum != nil {
		values := make([]any, len(s.Enum))
		for i, value := range s.Enum {
			values[i] = value
		}
		out["enum"] = values
	}
	if s.Minimum != nil {
		out["minimum"] = *s.Minimum
	}
	if s.Maximum != nil {
		out["maximum"] = *s.Maximum
	}
	if s.Items != nil {
		out["items"] = s.Items.Published(include)
	}
	if s.Values != nil {
		out["additionalProperties"] = s.Values.Published(include)
	} else if s.Type == "object" {
		properties, required := map[string]any{}, []any{}
		for _, p := range s.Properties {
			if include(p) {
				properties[p.Name] = p.Published(include)
				if p.Required {
					required = append(required, p.Name)
				}
			}
		}
		out["properties"] = properties
		if len(required) > 0 {
			out["required"] = required
		}
		if s.Closed {
			out["additionalProperties"] = false
		}
	}
	return out
}

var (
	commonKeywords = []string{"type", "description", "title", "$comment", "$schema", "$defs", "examples", "x-when", "x-needs", "x-opaque", "x-switch"}
	typeKeywords   = map[string][]string{
		"string":  {"default", "enum", "x-nonEmpty", "x-invalid"},
		"number":  {"default", "minimum", "maximum"},
		"integer": {"default", "minimum", "maximum"},
		"boolean": {"default"},
		"array":   {"items"},
		"object":  {"properties", "required", "additionalProperties"},
	}
)

// rootSchema reads an object schema and checks it against the meta-schema.
func (l *loader) rootSchema(n *jsontree.Node) *Schema {
	l.checkMetaSchema(n)
	s := l.schema(n)
	if s.Type != "" && (s.Type != "object" || s.Values != nil) {
		l.unsupported(n, "this schema must be an object with properties")
	}
	return s
}

func (l *loader) schema(n *jsontree.Node) *Schema {
	s := &Schema{Pos: position(n), Definition: n.Definition}
	if t := n.Get("type"); t != nil {
		s.Type, _ = t.Scalar.(string)
	}
	keywords, known := typeKeywords[s.Type]
	if !known {
		l.unsupported(n, `a schema needs one "type" out of string, number, integer, boolean, array, object; its keywords are %q`, n.Keys)
		return &Schema{Pos: s.Pos}
	}
	l.object(n, nil, slices.Concat(keywords, commonKeywords)...)
	s.Description, s.Invalid = l.text(n, "description"), l.text(n, "x-invalid")
	s.When, s.Needs = l.switchName(n, "x-when"), l.capability(n, "x-needs")
	s.NonEmpty, s.Opaque, s.isSwitch = l.flag(n, "x-nonEmpty"), l.flag(n, "x-opaque"), l.flag(n, "x-switch")
	s.Minimum, s.Maximum = l.bound(n, "minimum"), l.bound(n, "maximum")
	for _, item := range l.items(n, "enum") {
		if value, ok := item.Scalar.(string); !ok || !namePattern.MatchString(value) || slices.Contains(s.Enum, value) {
			l.unsupported(item, "an enum holds distinct names: a letter followed by letters, digits, _ or -")
		} else {
			s.Enum = append(s.Enum, value)
		}
	}
	switch s.Type {
	case "array":
		if n.Get("items") == nil {
			l.unsupported(n, `an array schema needs "items"`)
		} else {
			s.Items = l.schema(n.Get("items"))
		}
	case "object":
		l.properties(n, s)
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

func (l *loader) bound(n *jsontree.Node, key string) *float64 {
	if field := l.field(n, key, jsontree.Number); field != nil {
		value, _ := field.Scalar.(float64)
		return &value
	}
	return nil
}

func (l *loader) properties(n *jsontree.Node, s *Schema) {
	required := map[any]bool{}
	for _, item := range l.items(n, "required") {
		required[item.Scalar] = true
		if name, _ := item.Scalar.(string); n.Get("properties").Get(name) == nil {
			l.fail(item, "%q is required but is not a property", name)
		}
	}
	for name, property := range l.entries(n, "properties") {
		s.Properties = append(s.Properties, Property{name, required[name], l.schema(property)})
	}
	switch extra := n.Get("additionalProperties"); {
	case extra == nil:
	case extra.Kind == jsontree.Boolean:
		s.Closed = extra.Scalar == false
	case len(s.Properties) > 0:
		l.unsupported(extra, `an object has "properties" or a schema in "additionalProperties", not both`)
	default:
		s.Values = l.schema(extra)
	}
}
