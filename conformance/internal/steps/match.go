package steps

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/report"
)

const maxShown = 2000

// mismatch describes a failed comparison whose sides are short.
func mismatch(what, expected, actual string) *fault.Error {
	f := fault.New(report.Mismatch, "%s", what).SeenAs(what + ": " + actual)
	f.Expected, f.Actual = expected, actual
	return f
}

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
	return mismatch(what, show(expected), show(actual)).SeenAs(what + ": " + actual)
}

func differJSON(what string, expected, actual any) error {
	return mismatch(what, ShowJSON(expected, maxShown), ShowJSON(actual, maxShown)).SeenAs(what + ": " + wholeJSON(actual))
}

// differInFields is differJSON for a comparison that ignores other fields, which
// are therefore no part of what was seen.
func differInFields(what string, expected, actual any) error {
	return fault.Of(differJSON(what, expected, actual)).SeenAs(what + ": " + wholeJSON(comparedPart(expected, actual)))
}

// comparedPart returns actual without the fields that expected does not name.
func comparedPart(expected, actual any) any {
	switch actual := actual.(type) {
	case map[string]any:
		named, _ := expected.(map[string]any)
		part := map[string]any{}
		for name, field := range actual {
			if _, isNamed := named[name]; isNamed {
				part[name] = comparedPart(named[name], field)
			}
		}
		return part
	case []any:
		models, _ := expected.([]any)
		part := make([]any, len(actual))
		for i, item := range actual {
			var model any
			if len(models) > 0 {
				model = models[min(i, len(models)-1)]
			}
			part[i] = comparedPart(model, item)
		}
		return part
	}
	return actual
}

func wholeJSON(value any) string { return ShowJSON(value, math.MaxInt) }

// ShowJSON gives value as one line of JSON, cut after limit characters.
func ShowJSON(value any, limit int) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err.Error()
	}
	text := strings.TrimSuffix(out.String(), "\n")
	if short := firstCharacters(text, limit); len(short) < len(text) {
		return fmt.Sprintf("%s… (%d bytes)", short, len(text))
	}
	return text
}

func firstCharacters(text string, count int) string {
	for offset := range text {
		if count == 0 {
			return text[:offset]
		}
		count--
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

// containsText reports whether part, with its wildcards, is somewhere in text.
func containsText(text, part string) bool {
	if !wildcard.MatchString(part) {
		return strings.Contains(text, part)
	}
	return matchText(anyText+part+anyText, text)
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
