package spec

import (
	"regexp"
	"strings"
)

// A Message is a template for a tool's output, or for a part of it.
type Message struct {
	Name        string
	Description string
	Kind        MessageKind
	Template    string
	Segments    []Segment // the template, parsed
	Params      []Param   // in the order in which generated code takes them
	Pos         Pos

	// OrderIsUnpinned is true if the spec gives several Params as an object, as
	// its first format does. Their order is then that of the template.
	OrderIsUnpinned bool

	pattern    *regexp.Regexp // has a group for each segment
	fixedBytes int            // how much of the template is fixed text
}

// MessageKind says what a message stands for.
type MessageKind string

// The kinds of message.
const (
	Success  MessageKind = "success"  // the whole output of a result, apart from notices
	Error    MessageKind = "error"    // the same, of a result with isError
	Fragment MessageKind = "fragment" // a part of some output
	Notice   MessageKind = "notice"   // a line that may be added to the end of any output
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

// A Description is a template for what a model is told about a tool, or about
// one of its arguments, where that depends on how the toolkit is set up.
type Description struct {
	Name        string
	Description string // when a host uses it
	Argument    string // the one that it describes; empty for the tool itself
	Template    string
	Segments    []Segment // the template, parsed
	Params      []Param   // in the order in which generated code takes them
	Pos         Pos
}

// toolParam is the name of the parameter that always holds the tool's own name.
const toolParam = "tool"

// Find returns where the message stands in output, as pairs of offsets: the
// whole, then each segment. A fragment may match any part of output, and a
// notice any line. Other messages must match all of it.
func (m *Message) Find(output string) []int {
	// Outputs can be megabytes long, so two quick tests come before the regexp.
	for _, s := range m.Segments {
		if !strings.Contains(output, s.Text) {
			return nil
		}
	}
	if m.matchesAnyText() {
		return []int{0, len(output), 0, len(output)}
	}
	return m.pattern.FindStringSubmatchIndex(output)
}

// matchesAnyText reports whether the template is a single placeholder that takes
// any text.
func (m *Message) matchesAnyText() bool {
	if len(m.Segments) != 1 || m.fixedBytes > 0 {
		return false
	}
	return m.Params[0].Type == "string" || m.Params[0].Type == "opaque"
}

// compilePattern prepares the message for [Message.Find].
func (m *Message) compilePattern() error {
	var groups strings.Builder
	for _, s := range m.Segments {
		m.fixedBytes += len(s.Text)
		groups.WriteString("(" + m.segmentPattern(s) + ")")
	}
	expression := groups.String()
	switch m.Kind {
	case Success, Error:
		expression = `\A` + expression + `\z`
	case Notice:
		expression = `(?m)^` + expression + `$`
	}
	var err error
	m.pattern, err = regexp.Compile(expression)
	return err
}

func (m *Message) segmentPattern(s Segment) string {
	if s.Param == "" {
		return regexp.QuoteMeta(s.Text)
	}
	if s.Param == toolParam {
		return `[\w-]+`
	}
	switch paramType := typeOfParam(m.Params, s.Param); {
	case paramType == "integer":
		return `-?[0-9]+`
	case paramType == "line", m.Kind == Notice:
		return `.*`
	}
	return `(?s:.*)`
}

// typeOfParam returns "" if there is no parameter of that name.
func typeOfParam(params []Param, name string) string {
	for _, p := range params {
		if p.Name == name {
			return p.Type
		}
	}
	return ""
}
