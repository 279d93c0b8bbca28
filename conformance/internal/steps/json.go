package steps

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
)

// An object is a JSON object, as encoding/json gives it.
type object = map[string]any

// asObject returns nil for anything but an object.
func asObject(data any) object {
	fields, _ := data.(object)
	return fields
}

// asList returns nil for anything but an array.
func asList(data any) []any {
	items, _ := data.([]any)
	return items
}

// asString returns "" for anything but a string.
func asString(data any) string {
	text, _ := data.(string)
	return text
}

// mapStrings returns a copy of data with f applied to every string, keys too.
func mapStrings(data any, f func(string) string) any {
	switch data := data.(type) {
	case string:
		return f(data)
	case []any:
		items := make([]any, len(data))
		for i, item := range data {
			items[i] = mapStrings(item, f)
		}
		return items
	case object:
		fields := make(object, len(data))
		for key, field := range data {
			fields[f(key)] = mapStrings(field, f)
		}
		return fields
	default:
		return data
	}
}

// ShowJSON gives data as one line of JSON, cut after limit characters.
func ShowJSON(data any, limit int) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(data); err != nil {
		return err.Error()
	}
	text := strings.TrimSuffix(out.String(), "\n")
	start := firstCharacters(text, limit)
	if len(start) < len(text) {
		return fmt.Sprintf("%s… (%d bytes)", start, len(text))
	}
	return text
}

func wholeJSON(data any) string { return ShowJSON(data, math.MaxInt) }

func firstCharacters(text string, count int) string {
	for offset := range text {
		if count == 0 {
			return text[:offset]
		}
		count--
	}
	return text
}
