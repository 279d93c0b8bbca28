package hosttool

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"
)

// schemaOf derives the schema of a struct of arguments.
func schemaOf[Args any]() (*jsonschema.Schema, error) {
	argsType := reflect.TypeFor[Args]()
	own := ownSchemas{}
	if err := own.inspect(argsType, map[reflect.Type]bool{}); err != nil {
		return nil, err
	}
	schema, err := jsonschema.ForType(argsType, &jsonschema.ForOptions{TypeSchemas: own})
	if err != nil {
		return nil, err
	}
	// A struct such as time.Time is no object in JSON.
	if argsType.Kind() != reflect.Struct || schema.Type != "object" {
		return nil, fmt.Errorf("the arguments must be a struct, not %s", argsType)
	}
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{} // providers want the key, even if it is empty
	}
	dropNull(schema)
	return schema, nil
}

// dropNull leaves each schema with one type. jsonschema-go gives pointers and
// slices the two types null and their own, and some providers refuse such lists.
func dropNull(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	for _, name := range s.Types {
		if name != "null" {
			s.Type = name
		}
	}
	s.Types = nil
	dropNull(s.Items)
	dropNull(s.AdditionalProperties)
	for _, property := range s.Properties {
		dropNull(property)
	}
}

func asJSONObject(schema *jsonschema.Schema) (map[string]any, error) {
	data, err := json.Marshal(schema)
	if err != nil {
		return nil, err
	}
	var object map[string]any
	err = json.Unmarshal(data, &object)
	return object, err
}
