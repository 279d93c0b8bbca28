package tools

// Generated code combines these functions to give a value's JSON form: maps,
// slices of any, and plain scalars.

// An encoder is a generated struct.
type encoder interface{ encode() map[string]any }

func encodeStruct[T encoder](value T) any { return value.encode() }
func encodeScalar[T any](value T) any     { return value }
func encodeEnum[T ~string](value T) any   { return string(value) }

func encodeSlice[T any](encodeItem func(T) any) func([]T) any {
	return func(items []T) any {
		encoded := make([]any, len(items))
		for i, item := range items {
			encoded[i] = encodeItem(item)
		}
		return encoded
	}
}

func encodeMap[T any](encodeValue func(T) any) func(map[string]T) any {
	return func(values map[string]T) any {
		encoded := make(map[string]any, len(values))
		for key, value := range values {
			encoded[key] = encodeValue(value)
		}
		return encoded
	}
}
