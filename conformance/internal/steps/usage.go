package steps

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// A Use is what a scenario does with one tool, as far as its text shows.
type Use struct {
	Arguments []string // the names of those that it passes
	Metadata  []string // the fields that it expects to be present
	Outputs   []Output
	Listed    bool // it checks the tool's schema or hints
}

// An Output is an expected output, with a sample in place of each wildcard.
type Output struct {
	Text    string
	IsError bool
}

// Expects reports whether the scenario expects an output that is, or holds, the
// message m of the tool t.
func (u *Use) Expects(s *spec.Spec, t *spec.Tool, m *spec.Message) bool {
	return slices.ContainsFunc(u.Outputs, func(o Output) bool {
		switch m.Kind {
		case spec.Fragment:
			return m.Find(o.Text) != nil // it may stand anywhere in an output
		case spec.Notice:
			return slices.Contains(s.Recognize(t, o.Text, o.IsError).Notices, m)
		}
		// Most outputs fail this quick test, which spares trying every message on them.
		if !hasFixedTextOf(m, o.Text) {
			return false
		}
		// Several messages may fit one text, and the spec knows which it is.
		return s.Recognize(t, o.Text, o.IsError).Message == m
	})
}

func hasFixedTextOf(m *spec.Message, text string) bool {
	isMissing := func(segment spec.Segment) bool { return !strings.Contains(text, segment.Text) }
	return !slices.ContainsFunc(m.Segments, isMissing)
}

// Uses returns what the steps of one scenario do, by the name of the tool.
func Uses(scenario []Step) map[string]*Use {
	r := usageReader{uses: map[string]*Use{}, latest: &Use{}, begun: &Use{}}
	for _, step := range scenario {
		r.read(step)
	}
	return r.uses
}

// A usageReader follows a scenario, to know which tool each expectation is about.
// An expectation that is about no tool goes to a Use that is not in uses.
type usageReader struct {
	uses   map[string]*Use
	latest *Use // of the tool that gave the latest result
	begun  *Use // of the tool whose call has been begun
}

func (r *usageReader) read(step Step) {
	tool := step.toolName()
	if step.role == describesTool {
		r.useOf(tool).Listed = true
		return
	}
	if tool != "" {
		r.latest = r.useOf(tool)
		r.latest.Arguments = append(r.latest.Arguments, step.calls.arguments...)
	}
	for _, v := range step.values {
		r.latest.note(v)
	}

	switch step.role {
	case beginsCall:
		r.begun = r.latest
	case collectsCall:
		r.latest = r.begun
	case expectsJSON:
		text := ShowJSON(step.valueOf(jsonKind).data, maxShown)
		r.latest.Outputs = append(r.latest.Outputs, Output{Text: text})
	case mergesReads:
		r.latest = &Use{}
	}
}

func (r *usageReader) useOf(tool string) *Use {
	if r.uses[tool] == nil {
		r.uses[tool] = &Use{}
	}
	return r.uses[tool]
}

// toolName returns the tool that the step is about, or "".
func (s Step) toolName() string {
	if named := asString(s.valueOf(toolKind).data); named != "" {
		return named
	}
	return s.calls.tool
}

// sampleOfWildcards leaves a repetition as it is: its size says nothing about
// the message.
var sampleOfWildcards = strings.NewReplacer(anyNumber, "0", anyText, "…")

func (u *Use) note(v value) {
	switch v.kind {
	case argumentsKind:
		u.Arguments = slices.AppendSeq(u.Arguments, maps.Keys(asObject(v.data)))
	case metadataKind:
		for field, expected := range asObject(v.data) {
			if expected != nil { // null expects the field to be absent
				u.Metadata = append(u.Metadata, field)
			}
		}
	case outputKind, errorKind:
		sample := sampleOfWildcards.Replace(asString(v.data))
		u.Outputs = append(u.Outputs, Output{Text: sample, IsError: v.kind == errorKind})
	}
}
