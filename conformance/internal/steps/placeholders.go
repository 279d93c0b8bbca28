package steps

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The placeholders that are filled in before a step runs.
const (
	probePlaceholder  = "{{probe}}"
	dirPlaceholder    = "{{dir}}"
	relDirPlaceholder = "{{reldir}}"
	urlPlaceholder    = "{{url}}"
)

// The placeholders that are left for the step itself.
const (
	countPlaceholder = "{{i}}"
	anyText          = "{{*}}"
	anyNumber        = "{{number}}"
)

// maxRepeatedBytes is the most that one {{N*text}} may stand for.
const maxRepeatedBytes = 16 << 20

var (
	namedPlaceholders = []string{
		probePlaceholder, dirPlaceholder, relDirPlaceholder, urlPlaceholder, countPlaceholder, anyText, anyNumber,
	}

	// placeholderPattern matches {{*}}, {{name}} and {{N*text}}.
	placeholderPattern = regexp.MustCompile(`(?s)\{\{(?:\*|[a-z]+|[0-9]+\*.+?)\}\}`)

	wordInBraces = regexp.MustCompile(`\{\{[A-Za-z]+\}\}`)
)

// A repetition is a placeholder such as {{3*ab}}.
type repetition struct {
	count string // in digits
	text  string
}

func withoutBraces(placeholder string) string {
	return placeholder[len("{{") : len(placeholder)-len("}}")]
}

func parseRepetition(placeholder string) (r repetition, ok bool) {
	count, text, _ := strings.Cut(withoutBraces(placeholder), "*")
	return repetition{count: count, text: text}, text != ""
}

func (r repetition) isTooLarge() bool {
	count, err := strconv.Atoi(r.count)
	return err != nil || count > maxRepeatedBytes/len(r.text)
}

func (r repetition) expand() string {
	count, _ := strconv.Atoi(r.count) // Parse has checked it
	return strings.Repeat(r.text, count)
}

// checkPlaceholders refuses what looks like a placeholder and would stay as it is.
func checkPlaceholders(step Step) error {
	var problems []error
	for _, text := range stringsOf(step) {
		if err := checkCapitals(text); err != nil {
			return err
		}
		for _, placeholder := range placeholderPattern.FindAllString(text, -1) {
			problems = append(problems, checkPlaceholder(placeholder, step.role))
		}
	}
	return errors.Join(problems...)
}

// stringsOf returns every string in the step's values, at any depth.
func stringsOf(step Step) []string {
	var all []string
	for _, v := range step.values {
		mapStrings(v.data, func(text string) string {
			all = append(all, text)
			return text
		})
	}
	return all
}

// checkCapitals finds a slip such as {{Dir}}.
func checkCapitals(text string) error {
	for _, written := range wordInBraces.FindAllString(text, -1) {
		meant := strings.ToLower(written)
		if written != meant && slices.Contains(namedPlaceholders, meant) {
			return fmt.Errorf("%s is not filled in; write %s", written, meant)
		}
	}
	return nil
}

func checkPlaceholder(placeholder string, stepRole role) error {
	if r, ok := parseRepetition(placeholder); ok {
		if r.isTooLarge() {
			return fmt.Errorf("{{%.40s}} stands for more than %d MiB", withoutBraces(placeholder), maxRepeatedBytes>>20)
		}
		return nil
	}
	if !slices.Contains(namedPlaceholders, placeholder) {
		return fmt.Errorf("unknown placeholder %s; known: %s and {{N*text}}", placeholder, strings.Join(namedPlaceholders, ", "))
	}
	if placeholder == countPlaceholder && stepRole != counts {
		return errors.New("this step does not count, so {{i}} is not filled in")
	}
	return nil
}

// fillIn returns the data of a step's values, with the placeholders replaced.
func (w *World) fillIn(values []value) ([]any, error) {
	var firstErr error
	replace := func(placeholder string) string {
		meaning, err := w.meaningOf(placeholder)
		if firstErr == nil {
			firstErr = err
		}
		return meaning
	}
	replaceAll := func(text string) string {
		return placeholderPattern.ReplaceAllStringFunc(text, replace)
	}

	var filled []any
	for _, v := range values {
		filled = append(filled, mapStrings(v.data, replaceAll))
	}
	return filled, firstErr
}

// meaningOf returns the placeholder itself if it is left for the step.
func (w *World) meaningOf(placeholder string) (string, error) {
	if r, ok := parseRepetition(placeholder); ok {
		return r.expand(), nil
	}
	switch placeholder {
	case probePlaceholder:
		return w.hub.Command(), nil
	case dirPlaceholder:
		return w.dir, nil
	case relDirPlaceholder:
		return w.relativeDir(), nil
	case urlPlaceholder:
		return w.siteURL()
	default:
		return placeholder, nil
	}
}

// numbered fills in {{i}}, which counts from 1 where index counts from 0.
func numbered(text string, index int) string {
	return strings.ReplaceAll(text, countPlaceholder, strconv.Itoa(index+1))
}
