package mutate

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/toolparity/toolparity/spec"
)

// messageRewrites flips isError, and alters each segment of a message. The tool
// is empty for a shared message.
func messageRewrites(tool string, m *spec.Message) []rewrite {
	var all []rewrite
	add := func(what string, change func(o observed, offsets []int)) {
		all = append(all, rewrite{
			name:   strings.TrimSpace(tool + " message " + m.Name + ": " + what),
			method: "call",
			tool:   tool,
			change: func(o observed) bool {
				offsets := o.find(m)
				if offsets == nil {
					return false
				}
				change(o, offsets)
				return true
			},
		})
	}
	if m.Kind == spec.Success || m.Kind == spec.Error {
		add("isError flipped", func(o observed, _ []int) { o.Result["isError"] = m.Kind == spec.Success })
	}
	for i, segment := range m.Segments {
		isOpaque := slices.Contains(m.Params, spec.Param{Name: segment.Param, Type: "opaque"})
		if isOpaque && len(m.Segments) > 1 {
			continue // ports may put any words there
		}
		add(describeAltered(m, i), func(o observed, offsets []int) {
			output := o.output()
			from, to := offsets[2*i+2], offsets[2*i+3] // the first pair is the whole message
			o.Result["output"] = output[:from] + altered(segment, output[from:to]) + output[to:]
		})
	}
	return all
}

// find returns the offsets of a message in the output, as [spec.Message.Find]
// does, or nil.
func (o observed) find(m *spec.Message) []int {
	switch {
	case m.Kind == spec.Fragment, slices.Contains(o.recognized.Notices, m):
		return m.Find(o.output())
	case m == o.recognized.Message:
		return m.Find(o.recognized.Text)
	}
	return nil
}

func describeAltered(m *spec.Message, i int) string {
	segment := m.Segments[i]
	what := fmt.Sprintf("%q altered", segment.Text)
	if segment.Param != "" {
		what = "{" + segment.Param + "} altered"
	}
	if slices.Index(m.Segments, segment) < i {
		what += " the second time"
	}
	return what
}

// altered changes the text of a segment as little as a careless port would: a
// value by one more character, and fixed text in the case of one letter or else
// in its punctuation.
func altered(segment spec.Segment, text string) string {
	if segment.Param != "" {
		return text + "1"
	}
	i := strings.IndexFunc(text, func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) })
	if i < 0 {
		return text[1:] + "~"
	}
	const caseBit = 'a' - 'A'
	return text[:i] + string(text[i]^caseBit) + text[i+1:]
}
