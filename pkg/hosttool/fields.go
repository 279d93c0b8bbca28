package hosttool

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
)

// jsonschema-go goes by the kind of each Go type, but encoding/json has more
// rules than that. Where the two would disagree, a call could pass the check and
// still not reach the struct. This file finds those places. It gives such a type
// its right schema, or refuses it.

// ownSchemas holds the schemas of types that are not decoded by their kind.
type ownSchemas map[reflect.Type]*jsonschema.Schema

// inspect looks at t and at every type inside it.
func (own ownSchemas) inspect(t reflect.Type, seen map[reflect.Type]bool) error {
	if seen[t] {
		return nil
	}
	seen[t] = true
	if schema := ownSchemaOf(t); schema != nil {
		own[t] = schema
		return nil
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return own.inspect(t.Elem(), seen)
	case reflect.Struct:
		return own.inspectStruct(t, seen)
	}
	return nil
}

// ownSchemaOf returns nil for a type that is decoded by its kind.
func ownSchemaOf(t reflect.Type) *jsonschema.Schema {
	pointer := reflect.PointerTo(t)
	switch {
	case t == reflect.TypeFor[time.Time]():
		return &jsonschema.Schema{Type: "string", Format: "date-time"}
	case t == reflect.TypeFor[json.Number]():
		return &jsonschema.Schema{Type: "number"}
	case pointer.Implements(reflect.TypeFor[json.Unmarshaler]()):
		return &jsonschema.Schema{} // any value: only the type knows what it takes
	case pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return &jsonschema.Schema{Type: "string"}
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return &jsonschema.Schema{Type: "string", ContentEncoding: "base64"}
	}
	return nil
}

func (own ownSchemas) inspectStruct(t reflect.Type, seen map[reflect.Type]bool) error {
	var names []string
	for _, field := range reflect.VisibleFields(t) {
		tag, hasTag := field.Tag.Lookup("json")
		if field.Anonymous {
			if hasTag || field.Type.Kind() != reflect.Struct || ownSchemaOf(field.Type) != nil {
				return fmt.Errorf("give the embedded field %s a name; only a plain struct without a json tag may be embedded", field.Name)
			}
			continue // its own fields come next
		}
		if !field.IsExported() || tag == "-" {
			continue
		}
		tagName, tagOptions, _ := strings.Cut(tag, ",")
		if slices.Contains(strings.Split(tagOptions, ","), "string") {
			return fmt.Errorf(`the field %s has the json option "string", which is not supported`, field.Name)
		}
		name := cmp.Or(tagName, field.Name)
		if slices.Contains(names, name) {
			return fmt.Errorf("two fields have the JSON name %q", name)
		}
		names = append(names, name)
		if err := own.inspect(field.Type, seen); err != nil {
			return err
		}
	}
	return nil
}
