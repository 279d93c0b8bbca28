package spec

import (
	"encoding/json"
	"fmt"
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

	// UsedBy (x-usedBy) names the groups of tools that read this option.
	UsedBy []string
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
	published := map[string]any{"type": s.Type}
	if s.Description != "" {
		published["description"] = s.descriptionWithDefault()
	}
	if s.Enum != nil {
		values := make([]any, len(s.Enum))
		for i, value := range s.Enum {
			values[i] = value
		}
		published["enum"] = values
	}
	if s.Minimum != nil {
		published["minimum"] = *s.Minimum
	}
	if s.Maximum != nil {
		published["maximum"] = *s.Maximum
	}
	if s.Items != nil {
		published["items"] = s.Items.Published(include)
	}
	switch {
	case s.Values != nil:
		published["additionalProperties"] = s.Values.Published(include)
	case s.Type == "object":
		s.publishProperties(published, include)
	}
	return published
}

func (s *Schema) descriptionWithDefault() string {
	if s.Default == nil {
		return s.Description
	}
	value, _ := json.Marshal(s.Default) // it came from JSON
	return fmt.Sprintf("%s Default: %s.", s.Description, value)
}

func (s *Schema) publishProperties(published map[string]any, include func(Property) bool) {
	properties := map[string]any{}
	var required []any
	for _, p := range s.Properties {
		if !include(p) {
			continue
		}
		properties[p.Name] = p.Published(include)
		if p.Required {
			required = append(required, p.Name)
		}
	}
	published["properties"] = properties
	if required != nil {
		published["required"] = required
	}
	if s.Closed {
		published["additionalProperties"] = false
	}
}
