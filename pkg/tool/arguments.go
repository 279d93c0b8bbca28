package tool

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
)

const (
	// maxArgumentBytes leaves room for the largest file that may be written, in
	// heavily escaped JSON.
	maxArgumentBytes = 256 << 20

	// From here on, a float64 no longer tells all whole numbers apart.
	firstInexactInteger = 1 << 53
)

// decodeArguments reads one JSON object. No text and null both give a nil map.
func decodeArguments(data []byte) (map[string]any, error) {
	if len(data) > maxArgumentBytes {
		return nil, fmt.Errorf("%d bytes are more than the limit of %d MiB", len(data), maxArgumentBytes>>20)
	}
	trimmed := bytes.TrimSpace(data)
	if len(trimmed) == 0 {
		return nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("more text follows it")
	}
	if value == nil {
		return nil, nil
	}
	args, isObject := withFloats(value).(map[string]any)
	if !isObject {
		return nil, fmt.Errorf("found %.40s", trimmed)
	}
	return args, nil
}

// withFloats turns each json.Number in value into a float64, unless it is too
// large for that. It changes maps and slices in place.
func withFloats(value any) any {
	switch value := value.(type) {
	case json.Number:
		number, err := value.Float64()
		if err == nil && math.Abs(number) < firstInexactInteger {
			return number
		}
	case map[string]any:
		for key, field := range value {
			value[key] = withFloats(field)
		}
	case []any:
		for i, item := range value {
			value[i] = withFloats(item)
		}
	}
	return value
}
