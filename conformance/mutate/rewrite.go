package mutate

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

// An observed reply knows which message it is.
type observed struct {
	steps.Reply
	message *spec.Message
}

func observe(s *spec.Spec, r steps.Reply) observed {
	const longOutput = 64 << 10 // slow to match, and never the only instance of a message
	o := observed{Reply: r}
	if t := s.Tool(r.Tool); len(o.output()) > longOutput {
		o.Reply = steps.Reply{}
	} else if t != nil {
		o.message = s.Classify(t, o.output(), r.Result["isError"] == true)
	}
	return o
}

func (o observed) output() string {
	output, _ := o.Result["output"].(string)
	return output
}

func (o observed) clone() observed {
	data, _ := json.Marshal(o.Result) // it came from JSON
	o.Result = nil
	_ = json.Unmarshal(data, &o.Result)
	return o
}

// A rewrite makes a wrong port out of the right one by changing its replies.
type rewrite struct {
	name         string
	method, tool string              // whose replies; an empty tool means any
	change       func(observed) bool // reports whether it changed anything
}

func (r rewrite) concerns(o observed) bool {
	return o.Method == r.method && (r.tool == "" || r.tool == o.Tool)
}

func rewrites(s *spec.Spec) (all []rewrite) {
	for _, m := range s.Messages {
		all = append(all, messageRewrites("", m)...)
	}
	for _, t := range s.Tools {
		for _, m := range t.Messages {
			all = append(all, messageRewrites(t.Name, m)...)
		}
		all = append(all, fieldRewrites(rewrite{name: t.Name + " metadata", method: "call", tool: t.Name}, []string{"metadata"}, t.Metadata)...)
		all = append(all, listingRewrites(t)...)
	}
	parts, shells := protocolSchema("type", "mimeType", "data"), protocolSchema("id", "command", "running", "killed", "exitCode")
	all = append(all, fieldRewrites(rewrite{name: "part", method: "call"}, []string{"parts"}, parts)...)
	return append(all, fieldRewrites(rewrite{name: "registry list", method: "list"}, []string{"shells"}, shells)...)
}

func protocolSchema(fields ...string) *spec.Schema {
	s := &spec.Schema{}
	for _, name := range fields {
		s.Properties = append(s.Properties, spec.Property{Name: name, Schema: &spec.Schema{}})
	}
	return s
}

func messageRewrites(tool string, m *spec.Message) (all []rewrite) {
	add := func(what string, change func(o observed, at []int)) {
		all = append(all, rewrite{strings.TrimSpace(tool + " message " + m.Name + ": " + what), "call", tool, func(o observed) bool {
			if m.Kind != spec.Fragment && o.message != m {
				return false
			}
			at := m.Find(o.output())
			if at != nil {
				change(o, at)
			}
			return at != nil
		}})
	}
	if m.Kind != spec.Fragment {
		add("isError flipped", func(o observed, _ []int) { o.Result["isError"] = m.Kind == spec.Success })
	}
	for i, segment := range m.Segments {
		if len(m.Segments) > 1 && slices.Contains(m.Params, spec.Param{Name: segment.Param, Type: "opaque"}) {
			continue
		}
		what := fmt.Sprintf("%q altered", segment.Text)
		if segment.Param != "" {
			what = "{" + segment.Param + "} altered"
		}
		if slices.Index(m.Segments, segment) < i {
			what += " the second time"
		}
		add(what, func(o observed, at []int) {
			output, from, to := o.output(), at[2*i+2], at[2*i+3]
			o.Result["output"] = output[:from] + alter(output[from:to], segment.Param == "") + output[to:]
		})
	}
	return all
}

// alter changes text as little as a careless port would: a fixed text in the
// case of one letter or in its punctuation, and any other by one more character.
func alter(text string, fixed bool) string {
	i := strings.IndexFunc(text, func(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) })
	if !fixed {
		return text + "1"
	} else if i < 0 {
		return text[1:] + "~"
	}
	return text[:i] + string(text[i]^('a'-'A')) + text[i+1:]
}

// fieldRewrites drops and changes each field of the objects at path, and below.
func fieldRewrites(base rewrite, path []string, s *spec.Schema) (all []rewrite) {
	if s.Items != nil {
		s = s.Items
	}
	for _, p := range s.Properties {
		add := func(what string, change func(fields map[string]any)) {
			r := base
			r.name += " " + strings.Join(append(slices.Clone(path[1:]), p.Name), ".") + " " + what
			r.change = func(o observed) (changed bool) {
				visit(o.Result, path, func(fields map[string]any) {
					if fields[p.Name] != nil {
						change(fields)
						changed = true
					}
				})
				return changed
			}
			all = append(all, r)
		}
		add("dropped", func(fields map[string]any) { delete(fields, p.Name) })
		if !p.Opaque {
			add("changed", func(fields map[string]any) { fields[p.Name] = different(fields[p.Name]) })
		}
		all = append(all, fieldRewrites(base, append(slices.Clone(path), p.Name), p.Schema)...)
	}
	return all
}

// visit calls f for each object at path, going through arrays on the way.
func visit(value any, path []string, f func(map[string]any)) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			visit(item, path, f)
		}
	case map[string]any:
		if len(path) == 0 {
			f(value)
		} else {
			visit(value[path[0]], path[1:], f)
		}
	}
}

func different(value any) any {
	switch value := value.(type) {
	case bool:
		return !value
	case float64:
		return value + 1
	case string:
		return value + "1"
	case []any:
		return append(value, value[:min(len(value), 1)]...)
	}
	return map[string]any{}
}
