package steps

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// A Use is what a scenario does with one tool, as far as its text shows.
type Use struct {
	Arguments []string
	Metadata  []string // fields that it expects to be present
	Outputs   []Output
	Listed    bool // it checks the tool's schema or hints
}

// An Output is an expected output, with a sample in place of each placeholder.
type Output struct {
	Text    string
	IsError bool
}

// Expects reports whether the scenario expects an output that is, or holds, a
// message of t.
func (u *Use) Expects(s *spec.Spec, t *spec.Tool, m *spec.Message) bool {
	return slices.ContainsFunc(u.Outputs, func(o Output) bool {
		if m.Kind == spec.Fragment {
			return m.Find(o.Text) != nil
		}
		return m.Find(o.Text) != nil && s.Classify(t, o.Text, o.IsError) == m
	})
}

// Uses returns what the steps of one scenario do, by the name of the tool.
func Uses(scenario []Step) map[string]*Use {
	uses := map[string]*Use{}
	current, begun := &Use{}, &Use{}
	for _, step := range scenario {
		name := step.toolName()
		if name != "" && uses[name] == nil {
			uses[name] = &Use{}
		}
		onlyLooks := step.Asserts && step.tool == ""
		if name != "" && onlyLooks {
			uses[name].Listed = true
		} else if name != "" {
			current = uses[name]
			current.Arguments = append(current.Arguments, step.arguments...)
		}
		current.note(step)
		switch step.role {
		case beginsCall:
			begun = current
		case collectsCall:
			current = begun
		case expectsJSON:
			current.Outputs = append(current.Outputs, Output{Text: ShowJSON(step.values[0], maxShown)})
		case mergesReads:
			current = &Use{}
		}
	}
	return uses
}

// toolName returns the tool that the step is about, or "".
func (s Step) toolName() string {
	for i, p := range s.parameters {
		if p.kind == toolKind {
			return s.values.text(i)
		}
	}
	return s.tool
}

// A repetition is left as it is: its size says nothing about the message.
var sampleOfWildcards = strings.NewReplacer(anyNumber, "0", anyText, "…")

func (u *Use) note(step Step) {
	for i, p := range step.parameters {
		switch p.kind {
		case argumentsKind:
			u.Arguments = slices.AppendSeq(u.Arguments, maps.Keys(step.values.object(i)))
		case metadataKind:
			for field, value := range step.values.object(i) {
				if value != nil {
					u.Metadata = append(u.Metadata, field)
				}
			}
		case outputKind, errorKind:
			u.Outputs = append(u.Outputs, Output{sampleOfWildcards.Replace(step.values.text(i)), p.kind == errorKind})
		}
	}
}
