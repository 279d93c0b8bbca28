package steps

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// values holds a string for text and words, an int for a number, and for JSON
// what encoding/json gives, with numbers kept as written.
type values []any

func (v values) text(i int) string { s, _ := v[i].(string); return s }
func (v values) number(i int) int  { n, _ := v[i].(int); return n }

func (v values) object(i int) map[string]any { m, _ := v[i].(map[string]any); return m }

func parseValue(k kind, raw string, docString *string) (any, error) {
	switch {
	case raw == "" && docString == nil:
		return nil, errors.New("a step that ends in a colon needs a doc string")
	case raw == "" && k.isText():
		return *docString, nil
	case raw == "":
		return parseJSON(k, *docString)
	case k.isText():
		return parseText(raw)
	case k.isJSON():
		return parseJSON(k, strings.ReplaceAll(raw, "\n", `\n`)) // a table cell has unescaped it
	case k == numberKind:
		return strconv.Atoi(raw)
	}
	return raw, nil
}

func parseJSON(k kind, raw string) (value any, err error) {
	if err := json.Unmarshal([]byte(raw), new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("invalid JSON in the step: %w", err)
	}
	decoder := json.NewDecoder(strings.NewReader(raw))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	if _, isObject := value.(map[string]any); err == nil && k != jsonKind && !isObject {
		err = fmt.Errorf("the %s must be a JSON object", k)
	}
	return value, err
}

var textToken = regexp.MustCompile(`(?s)\\x[0-9a-fA-F]{2}|(?:[^\\]|\\[^x])+|.`)

// parseText reads a JSON string in which \xNN stands for any byte.
func parseText(quoted string) (string, error) {
	var text strings.Builder
	for _, token := range textToken.FindAllString(quoted[1:len(quoted)-1], -1) {
		var part string
		if strings.HasPrefix(token, `\x`) {
			part, _ = strconv.Unquote(`"` + token + `"`)
		} else if err := json.Unmarshal([]byte(`"`+strings.ReplaceAll(token, "\n", `\n`)+`"`), &part); err != nil {
			return "", fmt.Errorf("invalid JSON string %.80s: %w", quoted, err)
		}
		text.WriteString(part)
	}
	return text.String(), nil
}
