package steps

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Mismatch is a failed comparison.
type Mismatch struct{ What, Expected, Actual string }

func (m *Mismatch) Error() string { return m.What }

const maxShown = 2000

// differ describes two texts, quoted so that whitespace shows. Of long ones it
// shows the part where they start to differ.
func differ(what, expected, actual string) error {
	from := 0
	if max(len(expected), len(actual)) > maxShown {
		for from < min(len(expected), len(actual)) && expected[from] == actual[from] {
			from++
		}
		from = max(from-40, 0)
	}
	show := func(s string) string {
		part := s[from:min(from+maxShown, len(s))]
		if len(part) == len(s) {
			return strconv.Quote(s)
		}
		return fmt.Sprintf("%q (from byte %d of %d)", part, from, len(s))
	}
	return &Mismatch{what, show(expected), show(actual)}
}

func differJSON(what string, expected, actual any) error {
	return &Mismatch{what, ShowJSON(expected, maxShown), ShowJSON(actual, maxShown)}
}

// ShowJSON gives value as one line of JSON, cut after limit characters.
func ShowJSON(value any, limit int) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err.Error()
	}
	text := strings.TrimSuffix(out.String(), "\n")
	if short := fmt.Sprintf("%.*s", limit, text); len(short) < len(text) {
		return fmt.Sprintf("%s… (%d bytes)", short, len(text))
	}
	return text
}

// wildcard finds {{*}}, {{number}} and {{one|other}}.
var wildcard = regexp.MustCompile(`\{\{(\*|number|[\w ]+(?:\|[\w ]+)+)\}\}`)

// matchText compares byte for byte, but for the wildcards in expected.
func matchText(expected, actual string) bool {
	tokens := wildcard.FindAllStringSubmatch(expected, -1)
	if tokens == nil {
		return expected == actual
	}
	var pattern strings.Builder
	for _, token := range tokens {
		var before string
		before, expected, _ = strings.Cut(expected, token[0])
		part := cmp.Or(map[string]string{anyText: `.*`, anyNumber: `-?[0-9]+`}[token[0]], "(?:"+token[1]+")")
		pattern.WriteString(regexp.QuoteMeta(before) + part)
	}
	matched, err := regexp.MatchString(`(?s)\A`+pattern.String()+regexp.QuoteMeta(expected)+`\z`, actual)
	return err == nil && matched
}

// matchJSON compares values. Unless exact is set, an actual object may have
// more fields than expected, where null stands for a field that must be absent.
func matchJSON(expected, actual any, exact bool) bool {
	switch expected := expected.(type) {
	case string:
		text, ok := actual.(string)
		return ok && matchText(expected, text)
	case json.Number:
		number, err := expected.Float64()
		return err == nil && actual == any(number)
	case []any:
		items, ok := actual.([]any)
		ok = ok && len(items) == len(expected)
		for i := 0; ok && i < len(items); i++ {
			ok = matchJSON(expected[i], items[i], exact)
		}
		return ok
	case map[string]any:
		fields, ok := actual.(map[string]any)
		ok = ok && (!exact || len(fields) == len(expected))
		for key, value := range expected {
			field, present := fields[key]
			ok = ok && (present || !exact) && matchJSON(value, field, exact)
		}
		return ok
	}
	return expected == actual
}
