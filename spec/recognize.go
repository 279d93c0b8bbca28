package spec

import (
	"slices"
	"strings"
)

// Recognized is a tool's output, taken apart into its message and its notices.
type Recognized struct {
	Message *Message   // nil if the spec allows no such output
	Text    string     // the start of the output, which Message matches
	Notices []*Message // those that follow Text, one a line
}

// Recognize takes an output of t apart.
func (s *Spec) Recognize(t *Tool, output string, isError bool) Recognized {
	whole := Recognized{Message: s.Classify(t, output, isError), Text: output}
	text, notices := s.cutNotices(t, output)
	if len(notices) == 0 {
		return whole
	}
	m := s.Classify(t, text, isError)
	if m == nil {
		return whole
	}
	// A command may have printed a line that only looks like a notice. That shows
	// if the whole output fits a message more closely.
	if whole.Message != nil && whole.Message.fixedBytes > m.fixedBytes {
		return whole
	}
	return Recognized{Message: m, Text: text, Notices: notices}
}

// cutNotices takes lines off the end of output for as long as they are notices.
func (s *Spec) cutNotices(t *Tool, output string) (text string, notices []*Message) {
	text = output
	for text != "" {
		lineBreak := strings.LastIndexByte(text, '\n')
		notice := s.bestMatch(t, Notice, text[lineBreak+1:])
		if notice == nil {
			break
		}
		notices = append(notices, notice)
		text = text[:max(lineBreak, 0)]
	}
	slices.Reverse(notices)
	return text, notices
}

// Classify returns the message of t, or the shared one, that output is an
// instance of. Of several, it picks the one with the most fixed text. It
// returns nil if the spec allows no such output. For an output that may end in
// notices, use [Spec.Recognize].
func (s *Spec) Classify(t *Tool, output string, isError bool) *Message {
	if isError {
		return s.bestMatch(t, Error, output)
	}
	return s.bestMatch(t, Success, output)
}

func (s *Spec) bestMatch(t *Tool, kind MessageKind, text string) *Message {
	var best *Message
	for _, m := range slices.Concat(t.Messages, s.Messages) {
		if m.Kind != kind {
			continue
		}
		wouldBeBetter := best == nil || m.fixedBytes > best.fixedBytes
		if wouldBeBetter && m.matchesFor(t, text) {
			best = m
		}
	}
	return best
}

// matchesFor is like Find, but a template that starts with {tool} must have the
// name of t there.
func (m *Message) matchesFor(t *Tool, text string) bool {
	offsets := m.Find(text)
	if offsets == nil {
		return false
	}
	if m.Segments[0].Param != toolParam {
		return true
	}
	endOfFirstSegment := offsets[3]
	return text[:endOfFirstSegment] == t.Name
}
