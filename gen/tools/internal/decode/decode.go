// Package decode holds the pieces from which generated code builds its
// argument checks.
//
// Each piece is a [Func], which turns a loose JSON value into a typed one, or
// returns a [Fault] that says why not. [Slice] and [Map] make a Func of another.
// The Func of a struct reads its fields one by one through an [Object], which
// keeps the one fault that is most worth reporting.
package decode

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Func checks and converts the value found at path.
type Func[T any] func(value any, path string) (T, *Fault)

// as asserts that value is a T. Go hosts also pass values such as []string or
// structs, which count as whatever their JSON would be.
func as[T any](value any) (T, bool) {
	typed, ok := value.(T)
	if ok || value == nil {
		return typed, ok
	}
	data, err := json.Marshal(value)
	if err != nil || string(data) == "null" {
		return typed, false
	}
	err = json.Unmarshal(data, &typed)
	return typed, err == nil
}

// String accepts a string.
func String(value any, path string) (string, *Fault) {
	if _, isBytes := value.([]byte); isBytes { // its JSON is a string, but in base64
		return "", wrongType(path, "a string")
	}
	s, ok := as[string](value)
	if !ok {
		return "", wrongType(path, "a string")
	}
	return s, nil
}

// NonEmptyString accepts a string, and takes the empty one for a missing one.
func NonEmptyString(value any, path string) (string, *Fault) {
	s, fault := String(value, path)
	if fault == nil && s == "" {
		fault = &Fault{Kind: Missing, Path: path}
	}
	return s, fault
}

// Enum accepts one of the given strings.
func Enum[T ~string](values ...T) Func[T] {
	return func(value any, path string) (T, *Fault) {
		s, fault := String(value, path)
		if fault == nil && slices.Contains(values, T(s)) {
			return T(s), nil
		}
		names := make([]string, len(values))
		for i, v := range values {
			names[i] = string(v)
		}
		accepted := "one of " + strings.Join(names, ", ")
		if fault != nil {
			return "", wrongType(path, accepted)
		}
		return "", &Fault{Kind: NotInEnum, Path: path, Accepted: accepted, Value: value}
	}
}

// Bool accepts true and false.
func Bool(value any, path string) (bool, *Fault) {
	if b, ok := as[bool](value); ok {
		return b, nil
	}
	return false, wrongType(path, "a boolean (true or false)")
}

// Slice accepts an array of what item accepts.
func Slice[T any](item Func[T]) Func[[]T] {
	return func(value any, path string) ([]T, *Fault) {
		items, ok := as[[]any](value)
		if !ok {
			return nil, wrongType(path, "an array")
		}
		out := make([]T, len(items))
		for i, v := range items {
			decoded, fault := item(v, fmt.Sprintf("%s[%d]", path, i))
			if fault != nil {
				return nil, fault
			}
			out[i] = decoded
		}
		return out, nil
	}
}

// Map accepts an object whose every value is what item accepts.
func Map[T any](item Func[T]) Func[map[string]T] {
	return func(value any, path string) (map[string]T, *Fault) {
		o := NewObject(value, path)
		out := make(map[string]T, len(o.fields))
		for _, key := range slices.Sorted(maps.Keys(o.fields)) {
			decoded, fault := item(o.fields[key], o.pathTo(key))
			o.note(fault)
			out[key] = decoded
		}
		return out, o.fault
	}
}
