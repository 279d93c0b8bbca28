package spec

import (
	"regexp"
	"slices"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

var (
	paramTypes = []string{"string", "line", "integer", "opaque"}

	// A token is a doubled brace, a placeholder, a lone brace, or plain text.
	templateToken = regexp.MustCompile(`\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+`)
)

// readTemplate reads the template and the params of n, which is a message or a
// description. Problems call it what.
func (l *loader) readTemplate(n *jsontree.Node, what string) ([]Segment, []Param) {
	segments := l.readSegments(n, what)
	params := l.readParams(n, segments)

	template := n.Get("template")
	for _, s := range segments {
		isDeclared := slices.ContainsFunc(params, func(p Param) bool { return p.Name == s.Param })
		if s.Text == "" && !isDeclared {
			l.fail(template, "%s: placeholder {%s} is not among its params", what, s.Param)
		}
	}
	for _, p := range params {
		if !slices.Contains(segments, Segment{Param: p.Name}) {
			l.fail(template, "%s: parameter %q has no placeholder in the template", what, p.Name)
		}
	}
	return segments, params
}

func (l *loader) readSegments(n *jsontree.Node, what string) []Segment {
	var segments []Segment
	for _, token := range templateToken.FindAllString(l.text(n, "template"), -1) {
		switch {
		case token == "{" || token == "}":
			l.fail(n.Get("template"), "%s: unmatched %q in the template; write %s for a literal one", what, token, token+token)
		case token == "{{" || token == "}}":
			segments = append(segments, Segment{Text: token[:1]})
		case token[0] == '{':
			segments = append(segments, Segment{Param: token[1 : len(token)-1]})
		default:
			segments = append(segments, Segment{Text: token})
		}
	}
	if len(segments) == 0 {
		l.fail(n.Get("template"), "%s: the template is empty", what)
	}
	return segments
}

// readParams reads a list, whose order is that of the generated function's
// parameters. It also reads the object that the first format has in its place.
func (l *loader) readParams(n *jsontree.Node, segments []Segment) []Param {
	if hasUnorderedParams(n) {
		return l.readUnorderedParams(n, segments)
	}
	var params []Param
	for _, item := range l.items(n, "params") {
		if usable := l.checkObject(item, []string{"name", "type"}); !usable {
			continue
		}
		name := l.text(item, "name")
		switch {
		case !namePattern.MatchString(name):
			l.unsupportedName(item, name)
		case slices.ContainsFunc(params, func(p Param) bool { return p.Name == name }):
			l.fail(item, "parameter %q is listed twice", name)
		default:
			params = append(params, Param{Name: name, Type: l.readParamType(item, "type")})
		}
	}
	return params
}

func hasUnorderedParams(n *jsontree.Node) bool {
	params := n.Get("params")
	return params != nil && params.Kind == jsontree.Object
}

// readUnorderedParams reads an object from names to types. The order of keys
// means nothing in JSON, so the template gives the order.
func (l *loader) readUnorderedParams(n *jsontree.Node, segments []Segment) []Param {
	var params []Param
	for name := range l.entries(n, "params") {
		params = append(params, Param{Name: name, Type: l.readParamType(n.Get("params"), name)})
	}
	placeInTemplate := func(p Param) int { return slices.Index(segments, Segment{Param: p.Name}) }
	slices.SortStableFunc(params, func(a, b Param) int { return placeInTemplate(a) - placeInTemplate(b) })
	return params
}

func (l *loader) readParamType(parent *jsontree.Node, key string) string {
	paramType := l.text(parent, key)
	if !slices.Contains(paramTypes, paramType) {
		l.fail(parent.Get(key), "parameter type %q is none of string, line, integer, opaque", paramType)
	}
	return paramType
}
