package spec

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

// A Message is a template for a tool's output, or for a part of it.
type Message struct {
	Name        string
	Description string
	Kind        MessageKind
	Template    string
	Segments    []Segment // the template, parsed
	Params      []Param   // in the order of the template
	Pos         Pos

	pattern *regexp.Regexp
	literal int // bytes of fixed text
}

// MessageKind says what a message stands for.
type MessageKind string

// The kinds of message.
const (
	Success  MessageKind = "success"  // the whole output of a result
	Error    MessageKind = "error"    // the whole output of a result with isError
	Fragment MessageKind = "fragment" // a part of some output
)

// A Segment is fixed text or the name of a parameter.
type Segment struct{ Text, Param string }

// A Param is a value that is put into a template.
type Param struct {
	Name string

	// Type is "string", "integer", "line" (a string without a newline) or
	// "opaque" (a string on which ports need not agree).
	Type string
}

var paramPatterns = map[string]string{"string": `(?s:.*)`, "opaque": `(?s:.*)`, "line": `.*`, "integer": `-?[0-9]+`}

// Find returns where the message stands in output, as pairs of offsets: the
// whole, then each segment. Only a fragment may match less than all of output.
func (m *Message) Find(output string) []int {
	for _, s := range m.Segments {
		if !strings.Contains(output, s.Text) {
			return nil
		}
	}
	if len(m.Segments) == 1 && m.literal == 0 && m.Params[0].Type != "integer" && m.Params[0].Type != "line" {
		return []int{0, len(output), 0, len(output)} // spares the regexp a pass over megabytes
	}
	return m.pattern.FindStringSubmatchIndex(output)
}

// Classify returns the message of t, or the shared one, that output is an
// instance of. Of several, it picks the one with the most fixed text. It
// returns nil if the spec allows no such output.
func (s *Spec) Classify(t *Tool, output string, isError bool) *Message {
	kind := Success
	if isError {
		kind = Error
	}
	var best *Message
	for _, m := range slices.Concat(t.Messages, s.Messages) {
		if m.Kind != kind || best != nil && m.literal <= best.literal {
			continue
		}
		if at := m.Find(output); at != nil && (m.Segments[0].Param != "tool" || output[:at[3]] == t.Name) {
			best = m
		}
	}
	return best
}

func (l *loader) messages(parent *jsontree.Node) (messages []*Message) {
	for name, n := range l.entries(parent, "messages") {
		if !l.object(n, []string{"kind", "template", "description"}, "params") {
			continue
		}
		m := &Message{
			Name:        name,
			Description: l.text(n, "description"),
			Kind:        MessageKind(l.text(n, "kind")),
			Template:    l.text(n, "template"),
			Pos:         position(n.Get("template")),
		}
		before := len(l.problems)
		if m.Kind != Success && m.Kind != Error && m.Kind != Fragment {
			l.fail(n.Get("kind"), "kind %q is none of success, error, fragment", m.Kind)
		}
		for param, typeNode := range l.entries(n, "params") {
			m.Params = append(m.Params, Param{param, l.text(n.Get("params"), param)})
			if paramType := m.Params[len(m.Params)-1].Type; paramPatterns[paramType] == "" {
				l.fail(typeNode, "parameter type %q is none of string, line, integer, opaque", paramType)
			}
		}
		for _, err := range m.parse() {
			l.fail(n.Get("template"), "message %s: %v", name, err)
		}
		if len(l.problems) == before {
			messages = append(messages, m)
		}
	}
	return messages
}

var templateToken = regexp.MustCompile(`\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+`)

func (m *Message) parse() (errs []error) {
	for _, token := range templateToken.FindAllString(m.Template, -1) {
		switch {
		case token == "{" || token == "}":
			errs = append(errs, fmt.Errorf("unmatched %[1]q in the template; write %[1]s%[1]s for a literal one", token))
		case token == "{{" || token == "}}":
			m.Segments = append(m.Segments, Segment{Text: token[:1]})
		case token[0] == '{':
			m.Segments = append(m.Segments, Segment{Param: token[1 : len(token)-1]})
		default:
			m.Segments = append(m.Segments, Segment{Text: token})
		}
	}
	if len(m.Segments) == 0 {
		errs = append(errs, errors.New("the template is empty"))
	}
	var pattern strings.Builder
	for _, s := range m.Segments {
		m.literal += len(s.Text)
		part := regexp.QuoteMeta(s.Text)
		if s.Text == "" {
			if i := slices.IndexFunc(m.Params, func(p Param) bool { return p.Name == s.Param }); i >= 0 {
				if part = paramPatterns[m.Params[i].Type]; s.Param == "tool" {
					part = `[\w-]+` // the tool's name
				}
			} else {
				errs = append(errs, fmt.Errorf("placeholder {%s} is not among its params", s.Param))
			}
		}
		pattern.WriteString("(" + part + ")")
	}
	for _, p := range m.Params {
		if !slices.Contains(m.Segments, Segment{Param: p.Name}) {
			errs = append(errs, fmt.Errorf("parameter %q has no placeholder in the template", p.Name))
		}
	}
	// The order of keys means nothing in JSON, and formatters sort them.
	slices.SortStableFunc(m.Params, func(a, b Param) int {
		return slices.Index(m.Segments, Segment{Param: a.Name}) - slices.Index(m.Segments, Segment{Param: b.Name})
	})
	expression := pattern.String()
	if m.Kind != Fragment {
		expression = `\A` + expression + `\z`
	}
	var err error
	if m.pattern, err = regexp.Compile(expression); err != nil {
		errs = append(errs, errors.New("the template is too large"))
	}
	return errs
}
