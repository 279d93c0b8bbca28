// Package decode holds the pieces from which generated code builds its
// argument checks. Each turns a loose value into a typed one, or says why not.
package decode

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Func checks and converts the value found at path.
type Func[T any] func(value any, path string) (T, *Fault)

// A Fault says what is wrong with a value.
type Fault struct {
	Kind     FaultKind
	Path     string
	Accepted string
	Value    any
}

// FaultKind classifies a fault.
type FaultKind int

// The kinds of fault, in the order in which they are worth reporting.
const (
	Missing FaultKind = iota
	Unknown
	WrongType
	NotInEnum
)

func wrong[T any](path, accepted string) (T, *Fault) {
	var zero T
	return zero, &Fault{Kind: WrongType, Path: path, Accepted: accepted}
}

// as asserts that value is a T. Go hosts also pass values such as []string or
// structs, which count as whatever their JSON would be.
func as[T any](value any) (T, bool) {
	typed, ok := value.(T)
	if ok || value == nil {
		return typed, ok
	}
	data, err := json.Marshal(value)
	return typed, err == nil && string(data) != "null" && json.Unmarshal(data, &typed) == nil
}

// String accepts a string.
func String(value any, path string) (string, *Fault) {
	if _, isBytes := value.([]byte); !isBytes { // whose JSON is a string, but in base64
		if s, ok := as[string](value); ok {
			return s, nil
		}
	}
	return wrong[string](path, "a string")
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
		kind := NotInEnum
		if fault != nil {
			kind = WrongType
		}
		return "", &Fault{kind, path, "one of " + strings.Join(names, ", "), value}
	}
}

// Bool accepts true and false.
func Bool(value any, path string) (bool, *Fault) {
	if b, ok := as[bool](value); ok {
		return b, nil
	}
	return wrong[bool](path, "a boolean (true or false)")
}

// Unbounded stands for a missing maximum, and its negative for a missing minimum.
var Unbounded = math.Inf(1)

// Number accepts a number within bounds. It cuts off a fraction, and gives the
// nearest int for a number that no int holds.
func Number(minimum, maximum float64) Func[int] { return number("a number", false, minimum, maximum) }

// Integer is like [Number] but refuses a fraction.
func Integer(minimum, maximum float64) Func[int] { return number("an integer", true, minimum, maximum) }

func number(noun string, whole bool, minimum, maximum float64) Func[int] {
	return func(value any, path string) (int, *Fault) {
		f, ok := toFloat(value)
		switch {
		case !ok || math.IsNaN(f) || whole && f != math.Trunc(f):
			return wrong[int](path, noun)
		case f < minimum:
			return wrong[int](path, noun+" of at least "+strconv.FormatFloat(minimum, 'f', -1, 64))
		case f > maximum:
			return wrong[int](path, noun+" of at most "+strconv.FormatFloat(maximum, 'f', -1, 64))
		case f >= math.MaxInt:
			return math.MaxInt, nil
		case f <= math.MinInt:
			return math.MinInt, nil
		}
		return int(f), nil
	}
}

func toFloat(value any) (float64, bool) {
	switch n := value.(type) {
	case int:
		return float64(n), true
	case json.Number:
		f, err := n.Float64()
		return f, err == nil || errors.Is(err, strconv.ErrRange)
	}
	return as[float64](value)
}

// Slice accepts an array of what item accepts.
func Slice[T any](item Func[T]) Func[[]T] {
	return func(value any, path string) ([]T, *Fault) {
		items, ok := as[[]any](value)
		if !ok {
			return wrong[[]T](path, "an array")
		}
		out := make([]T, len(items))
		for i, v := range items {
			var fault *Fault
			if out[i], fault = item(v, fmt.Sprintf("%s[%d]", path, i)); fault != nil {
				return nil, fault
			}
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
			var fault *Fault
			out[key], fault = item(o.fields[key], o.pathTo(key))
			o.note(fault)
		}
		return out, o.fault
	}
}
