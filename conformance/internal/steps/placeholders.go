package steps

import (
	"errors"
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
	wordInBraces     = regexp.MustCompile(`\{\{([A-Za-z]+)\}\}`)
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

func checkPlaceholders(step Step) (err error) {
	mapStrings([]any(step.values), func(s string) string {
		for _, match := range placeholder.FindAllStringSubmatch(s, -1) {
			err = errors.Join(err, checkPlaceholder(match[1], step.role))
		}
		for _, match := range wordInBraces.FindAllStringSubmatch(s, -1) {
			if meant := strings.ToLower(match[1]); slices.Contains(placeholderNames, meant) && match[0] != "{{"+meant+"}}" {
				err = fmt.Errorf("%s is not filled in; write {{%s}}", match[0], meant)
			}
		}
		return s
	})
	return err
}

func checkPlaceholder(name string, r role) error {
	if count, text, _ := strings.Cut(name, "*"); text != "" {
		if n, err := strconv.Atoi(count); err != nil || n > maxRepeatedBytes/len(text) {
			return fmt.Errorf("{{%.40s}} stands for more than %d MiB", name, maxRepeatedBytes>>20)
		}
		return nil
	}
	if !slices.Contains(placeholderNames, name) {
		return fmt.Errorf("unknown placeholder {{%s}}; known: {{%s}} and {{N*text}}", name, strings.Join(placeholderNames, "}}, {{"))
	}
	if name == "i" && r != counts {
		return errors.New("this step does not count, so {{i}} is not filled in")
	}
	return nil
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
