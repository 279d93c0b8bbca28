package steps

import (
	"regexp"
	"strings"
)

// A parameter is a part of a form in braces.
type parameter struct {
	kind    kind
	choices []string // for choiceKind
}

// A kind is the type of a parameter, as a form spells it.
type kind string

const (
	// A quoted string. The last two tell [Uses] that it is an expected output.
	textKind   kind = "text"
	outputKind kind = "output"
	errorKind  kind = "error"

	// JSON. The last two must be objects, and tell [Uses] what their fields are.
	jsonKind      kind = "json"
	argumentsKind kind = "arguments"
	metadataKind  kind = "metadata"

	toolKind   kind = "tool" // a name without quotes
	numberKind kind = "number"
	choiceKind kind = "choice" // which a form spells as {a|b}
)

func (k kind) isText() bool { return k == textKind || k == outputKind || k == errorKind }

func (k kind) isJSON() bool { return k == jsonKind || k == argumentsKind || k == metadataKind }

var parameterInForm = regexp.MustCompile(`\{[^}]+\}`)

// compileForm returns the parameters of a form, and a pattern with a group for
// each. The group of a parameter that comes as a doc string matches nothing.
func compileForm(form string) ([]parameter, *regexp.Regexp) {
	var parameters []parameter
	var pattern strings.Builder
	rest := form
	for _, inBraces := range parameterInForm.FindAllString(form, -1) {
		before, after, _ := strings.Cut(rest, inBraces)
		rest = after
		p := parseParameter(strings.Trim(inBraces, "{}"))
		parameters = append(parameters, p)

		group := "(" + p.pattern() + ")"
		endsTheForm := after == ""
		if endsTheForm && p.mayBeDocString() {
			// Either a space and the value, or a colon.
			pattern.WriteString(regexp.QuoteMeta(strings.TrimSuffix(before, " ")))
			pattern.WriteString("(?: " + group + "|:)")
		} else {
			pattern.WriteString(regexp.QuoteMeta(before))
			pattern.WriteString(group)
		}
	}
	pattern.WriteString(regexp.QuoteMeta(rest))
	return parameters, regexp.MustCompile("(?s)^" + pattern.String() + "$")
}

func parseParameter(spelt string) parameter {
	if strings.Contains(spelt, "|") {
		return parameter{kind: choiceKind, choices: strings.Split(spelt, "|")}
	}
	return parameter{kind: kind(spelt)}
}

func (p parameter) mayBeDocString() bool { return p.kind.isText() || p.kind.isJSON() }

// pattern matches the parameter's value in a step.
func (p parameter) pattern() string {
	switch {
	case p.kind.isText():
		return `"(?:[^"\\]|\\.)*"`
	case p.kind.isJSON():
		return `[\[{].*`
	case p.kind == toolKind:
		return `[A-Za-z][\w-]*`
	case p.kind == numberKind:
		return `[0-9]{1,10}`
	default:
		return strings.Join(p.choices, "|")
	}
}
