package steps

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	anyText   = "{{*}}"
	anyNumber = "{{number}}"

	maxRepeatedBytes = 16 << 20
)

var (
	placeholder      = regexp.MustCompile(`(?s)\{\{(\*|[a-z]+|[0-9]+\*.+?)\}\}`)
	placeholderNames = []string{"probe", "dir", "reldir", "url", "i", "*", "number"}
)

// mapStrings returns value with f applied to every string in it, keys too.
func mapStrings(value any, f func(string) string) any {
	switch value := value.(type) {
	case string:
		return f(value)
	case []any:
		out := make([]any, len(value))
		for i, item := range value {
			out[i] = mapStrings(item, f)
		}
		return out
	case map[string]any:
		out := make(map[string]any, len(value))
		for key, field := range value {
			out[f(key)] = mapStrings(field, f)
		}
		return out
	}
	return value
}

func checkPlaceholders(value any) (err error) {
	mapStrings(value, func(s string) string {
		for _, match := range placeholder.FindAllStringSubmatch(s, -1) {
			count, text, _ := strings.Cut(match[1], "*")
			if n, tooBig := strconv.Atoi(count); text != "" && (tooBig != nil || n > maxRepeatedBytes/len(text)) {
				err = fmt.Errorf("%.40s stands for more than %d MiB", match[0], maxRepeatedBytes>>20)
			} else if text == "" && !slices.Contains(placeholderNames, match[1]) {
				err = fmt.Errorf("unknown placeholder %s; known: {{%s}} and {{N*text}}", match[0], strings.Join(placeholderNames, "}}, {{"))
			}
		}
		return s
	})
	return err
}

// expand replaces repetitions, and the named placeholders that lookup knows.
func expand(s string, lookup func(name string) (string, bool)) string {
	return placeholder.ReplaceAllStringFunc(s, func(token string) string {
		name := token[2 : len(token)-2]
		if count, text, _ := strings.Cut(name, "*"); text != "" {
			n, _ := strconv.Atoi(count)
			return strings.Repeat(text, n)
		}
		if value, ok := lookup(name); ok {
			return value
		}
		return token
	})
}

// numbered fills in {{i}}, which counts from 1 where index counts from 0.
func numbered(s string, index int) string {
	return strings.ReplaceAll(s, "{{i}}", strconv.Itoa(index+1))
}
