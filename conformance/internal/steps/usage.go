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
		name := step.tool
		if i := slices.Index(step.kinds, "tool"); i >= 0 {
			name = step.values.text(i)
		}
		if name != "" && uses[name] == nil {
			uses[name] = &Use{}
		}
		switch {
		case name != "" && step.Asserts && step.tool == "":
			uses[name].Listed = true
		case name != "":
			current = uses[name]
			current.Arguments = append(current.Arguments, step.arguments...)
			if strings.HasPrefix(step.Form, "I begin") {
				begun = current
			}
		case strings.HasPrefix(step.Form, "the call {"):
			current = begun
		case strings.HasPrefix(step.Form, "the result is the JSON"):
			current.Outputs = append(current.Outputs, Output{Text: ShowJSON(step.values[0], maxShown)})
		}
		current.note(step)
		if strings.Contains(step.Form, "readers") {
			current = &Use{} // their result is no output of the tool
		}
	}
	return uses
}

func (u *Use) note(step Step) {
	for i, kind := range step.kinds {
		switch kind {
		case "arguments":
			u.Arguments = slices.AppendSeq(u.Arguments, maps.Keys(step.values.object(i)))
		case "metadata":
			for field, value := range step.values.object(i) {
				if value != nil {
					u.Metadata = append(u.Metadata, field)
				}
			}
		case "output", "error":
			// A repetition is left as it is: its size says nothing about the message.
			u.Outputs = append(u.Outputs, Output{strings.NewReplacer(anyNumber, "0", anyText, "…").Replace(step.values.text(i)), kind == "error"})
		}
	}
}
