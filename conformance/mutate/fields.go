package mutate

import (
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// fieldRewrites drops and changes each field of the objects at path, and below.
// Each rewrite is a copy of base, with a longer name.
func fieldRewrites(base rewrite, path []string, s *spec.Schema) []rewrite {
	if s.Items != nil {
		s = s.Items
	}
	var all []rewrite
	for _, p := range s.Properties {
		fieldPath := append(slices.Clone(path), p.Name)
		add := func(what string, change func(object map[string]any)) {
			r := base
			r.name += " " + strings.Join(fieldPath[1:], ".") + " " + what
			r.change = func(o observed) bool {
				objects := objectsAt(o.Result, path)
				objects = slices.DeleteFunc(objects, func(object map[string]any) bool { return object[p.Name] == nil })
				for _, object := range objects {
					change(object)
				}
				return len(objects) > 0
			}
			all = append(all, r)
		}
		add("dropped", func(object map[string]any) { delete(object, p.Name) })
		if !p.Opaque {
			add("changed", func(object map[string]any) { object[p.Name] = different(object[p.Name]) })
		}
		all = append(all, fieldRewrites(base, fieldPath, p.Schema)...)
	}
	return all
}

// objectsAt returns the objects at path, going through arrays on the way.
func objectsAt(value any, path []string) []map[string]any {
	switch value := value.(type) {
	case []any:
		var objects []map[string]any
		for _, item := range value {
			objects = append(objects, objectsAt(item, path)...)
		}
		return objects
	case map[string]any:
		if len(path) == 0 {
			return []map[string]any{value}
		}
		return objectsAt(value[path[0]], path[1:])
	}
	return nil
}

// different returns another value of the same type.
func different(value any) any {
	switch value := value.(type) {
	case bool:
		return !value
	case float64:
		return value + 1
	case string:
		return value + "1"
	case []any:
		if len(value) == 0 {
			return value
		}
		return append(value, value[0])
	}
	return map[string]any{}
}
