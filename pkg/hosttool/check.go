package hosttool

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/toolparity/toolparity/gen/tools"
)

// A checker holds JSON values to a derived schema. jsonschema-go has a validator
// too, but a model needs to read which argument is wrong, in the spec's words.
type checker struct{ toolName string }

var typeInWords = map[string]string{
	"string":  "a string",
	"boolean": "a boolean (true or false)",
	"number":  "a number",
	"integer": "an integer",
	"array":   "an array",
	"object":  "an object",
}

// check returns the spec's message for the first fault in the value at path.
func (c checker) check(s *jsonschema.Schema, value any, path string) error {
	if s.Type == "" { // a field of type any, or of one that decodes itself
		return nil
	}
	if !hasType(value, s.Type) {
		return tools.WrongValue(c.toolName, path, typeInWords[s.Type])
	}
	switch value := value.(type) {
	case float64:
		return c.checkNumber(s, value, path)
	case []any:
		return c.checkArray(s, value, path)
	case map[string]any:
		return c.checkObject(s, value, path)
	}
	return nil
}

func hasType(value any, typeName string) bool {
	switch value := value.(type) {
	case string:
		return typeName == "string"
	case bool:
		return typeName == "boolean"
	case float64:
		return typeName == "number" || typeName == "integer" && value == math.Trunc(value)
	case []any:
		return typeName == "array"
	case map[string]any:
		return typeName == "object"
	}
	return false
}

func (c checker) checkNumber(s *jsonschema.Schema, number float64, path string) error {
	if s.Minimum != nil && number < *s.Minimum {
		return tools.WrongValue(c.toolName, path, fmt.Sprintf("%s of at least %.0f", typeInWords[s.Type], *s.Minimum))
	}
	if s.Maximum != nil && number > *s.Maximum {
		return tools.WrongValue(c.toolName, path, fmt.Sprintf("%s of at most %.0f", typeInWords[s.Type], *s.Maximum))
	}
	return nil
}

func (c checker) checkArray(s *jsonschema.Schema, items []any, path string) error {
	if fixedLength := s.MaxItems; fixedLength != nil && len(items) != *fixedLength { // a Go array, not a slice
		return tools.WrongValue(c.toolName, path, fmt.Sprintf("an array of %d items", *fixedLength))
	}
	for i, item := range items {
		if err := c.check(s.Items, item, fmt.Sprintf("%s[%d]", path, i)); err != nil {
			return err
		}
	}
	return nil
}

// checkObject reports faults in the order in which the builtins do: a missing
// field, then an unknown one, then a wrong one.
func (c checker) checkObject(s *jsonschema.Schema, fields map[string]any, path string) error {
	for _, name := range s.Required {
		if fields[name] == nil {
			return tools.Required(c.toolName, pathTo(path, name))
		}
	}
	// A struct forbids other properties, and jsonschema-go spells that with Not.
	isGoMap := s.AdditionalProperties.Not == nil
	if isGoMap {
		return c.checkValues(s.AdditionalProperties, fields, path)
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if s.Properties[name] == nil {
			accepted := cmp.Or(strings.Join(s.PropertyOrder, ", "), "none")
			return tools.UnknownArgument(c.toolName, pathTo(path, name), accepted)
		}
	}
	for _, name := range s.PropertyOrder {
		if fields[name] == nil {
			continue
		}
		if err := c.check(s.Properties[name], fields[name], pathTo(path, name)); err != nil {
			return err
		}
	}
	return nil
}

// checkValues holds every value of a map to one schema.
func (c checker) checkValues(s *jsonschema.Schema, values map[string]any, path string) error {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if err := c.check(s, values[key], pathTo(path, key)); err != nil {
			return err
		}
	}
	return nil
}

func pathTo(parent, name string) string {
	if parent == "" {
		return name
	}
	return parent + "." + name
}
