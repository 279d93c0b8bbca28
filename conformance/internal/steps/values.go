package steps

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A value is what a step gives for one parameter.
type value struct {
	kind kind

	// data is a string for text and for a tool, and an int for a number. For JSON
	// it is what encoding/json gives, with numbers kept as written.
	data any
}

// parseData reads a parameter from its spelling in the step. The spelling is
// empty if the step ends in a colon.
func parseData(k kind, spelling string, docString *string) (any, error) {
	switch {
	case spelling == "":
		return parseDocString(k, docString)
	case k.isText():
		return parseText(spelling)
	case k.isJSON():
		return parseJSON(k, escapeNewlines(spelling))
	case k == numberKind:
		return strconv.Atoi(spelling)
	default:
		return spelling, nil
	}
}

func parseDocString(k kind, docString *string) (any, error) {
	if docString == nil {
		return nil, errors.New("a step that ends in a colon needs a doc string")
	}
	if k.isText() {
		return *docString, nil
	}
	return parseJSON(k, *docString)
}

// escapeNewlines undoes what Gherkin does to \n in a table cell. JSON allows no
// real newline in a string.
func escapeNewlines(spelling string) string { return strings.ReplaceAll(spelling, "\n", `\n`) }

func parseJSON(k kind, spelling string) (any, error) {
	// Unlike a decoder, Unmarshal refuses text after the value.
	if err := json.Unmarshal([]byte(spelling), new(json.RawMessage)); err != nil {
		return nil, fmt.Errorf("invalid JSON in the step: %w", err)
	}
	decoder := json.NewDecoder(strings.NewReader(spelling))
	decoder.UseNumber()
	var data any
	if err := decoder.Decode(&data); err != nil {
		return nil, err
	}

	_, isObject := data.(object)
	if k != jsonKind && !isObject {
		return nil, fmt.Errorf("the %s must be a JSON object", k)
	}
	return data, nil
}

// textPiece matches one \xNN, or a stretch without \x, or else one character,
// which is the backslash of a faulty \x.
var textPiece = regexp.MustCompile(`(?s)\\x[0-9a-fA-F]{2}|(?:[^\\]|\\[^x])+|.`)

// parseText reads a JSON string in which \xNN stands for any byte.
func parseText(quoted string) (string, error) {
	inside := quoted[1 : len(quoted)-1]
	var text strings.Builder
	for _, piece := range textPiece.FindAllString(inside, -1) {
		unescaped, err := unescape(piece)
		if err != nil {
			return "", fmt.Errorf("invalid JSON string %.80s: %w", quoted, err)
		}
		text.WriteString(unescaped)
	}
	return text.String(), nil
}

func unescape(piece string) (string, error) {
	quoted := `"` + escapeNewlines(piece) + `"`
	if strings.HasPrefix(piece, `\x`) {
		return strconv.Unquote(quoted)
	}
	var text string
	err := json.Unmarshal([]byte(quoted), &text)
	return text, err
}
