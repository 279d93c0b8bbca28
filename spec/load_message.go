package spec

import (
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec/internal/jsontree"
)

// readMessages returns the messages of a tool or of the index, without those
// that have a problem.
func (l *loader) readMessages(parent *jsontree.Node) []*Message {
	var messages []*Message
	for name, n := range l.entries(parent, "messages") {
		if usable := l.checkObject(n, []string{"kind", "template", "description"}, "params"); !usable {
			continue
		}
		if m := l.readMessage(name, n); m != nil {
			messages = append(messages, m)
		}
	}
	return messages
}

// readMessage returns nil if the message cannot be matched against outputs.
func (l *loader) readMessage(name string, n *jsontree.Node) *Message {
	m := &Message{
		Name:        name,
		Description: l.text(n, "description"),
		Kind:        MessageKind(l.text(n, "kind")),
		Template:    l.text(n, "template"),
		Pos:         position(n.Get("template")),
	}
	problemsBefore := len(l.problems)
	if !slices.Contains([]MessageKind{Success, Error, Fragment, Notice}, m.Kind) {
		l.fail(n.Get("kind"), "kind %q is none of success, error, fragment, notice", m.Kind)
	}
	m.Segments, m.Params = l.readTemplate(n, "message "+name)
	m.OrderIsUnpinned = hasUnorderedParams(n) && len(m.Params) > 1
	if err := m.compilePattern(); err != nil {
		l.failAt(m.Pos, "message %s: the template is too large", name)
	}
	if m.Kind == Notice {
		l.checkNotice(m)
	}
	if len(l.problems) > problemsBefore {
		return nil
	}
	return m
}

// checkNotice makes sure that a notice can be told from the output before it.
func (l *loader) checkNotice(m *Message) {
	if strings.Contains(m.Template, "\n") {
		l.failAt(m.Pos, "message %s: a notice is one line", m.Name)
	}
	if m.fixedBytes == 0 {
		l.failAt(m.Pos, "message %s: a notice needs fixed text, or every line would pass for it", m.Name)
	}
	for _, p := range m.Params {
		if p.Type == "string" {
			l.failAt(m.Pos, `message %s: a notice is one line, so give parameter %q the type "line"`, m.Name, p.Name)
		}
	}
}
