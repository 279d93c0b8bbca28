package mutate

import (
	"encoding/json"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/spec"
)

// A longer output is slow to match, and never the only instance of a message.
const maxOutputBytes = 64 << 10

// An observed reply knows which message of the spec it is.
type observed struct {
	steps.Reply
	recognized spec.Recognized
}

// observe returns a reply that no rewrite concerns if the output is too long.
func observe(s *spec.Spec, reply steps.Reply) observed {
	o := observed{Reply: reply}
	if len(o.output()) > maxOutputBytes {
		return observed{}
	}
	if t := s.Tool(reply.Tool); t != nil {
		o.recognized = s.Recognize(t, o.output(), reply.Result["isError"] == true)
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
	name   string
	method string // of the requests whose replies it changes
	tool   string // of those requests; empty for any

	// change works in place, and reports whether it found anything to change.
	change func(observed) bool
}

func (r rewrite) concerns(o observed) bool {
	return o.Method == r.method && (r.tool == "" || r.tool == o.Tool)
}

// apply changes the reply in place, and reports whether it did.
func (r rewrite) apply(o observed) bool {
	if !r.concerns(o) {
		return false
	}
	return r.change(o)
}

// wouldChange is like apply, but works on a copy.
func (r rewrite) wouldChange(o observed) bool {
	if !r.concerns(o) {
		return false
	}
	return r.change(o.clone())
}

// rewrites derives every rewrite from the spec.
func rewrites(s *spec.Spec) []rewrite {
	var all []rewrite
	for _, m := range s.Messages {
		all = append(all, messageRewrites("", m)...)
	}
	for _, t := range s.Tools {
		for _, m := range t.Messages {
			all = append(all, messageRewrites(t.Name, m)...)
		}
		metadata := rewrite{name: t.Name + " metadata", method: "call", tool: t.Name}
		all = append(all, fieldRewrites(metadata, []string{"metadata"}, t.Metadata)...)
		all = append(all, listingRewrites(t)...)
	}
	part := rewrite{name: "part", method: "call"}
	all = append(all, fieldRewrites(part, []string{"parts"}, objectWith("type", "mimeType", "data"))...)
	list := rewrite{name: "registry list", method: "list"}
	return append(all, fieldRewrites(list, []string{"shells"}, objectWith("id", "command", "running", "killed", "exitCode"))...)
}

// objectWith stands for an object of the protocol, of which only the names of
// the fields matter here.
func objectWith(fields ...string) *spec.Schema {
	s := &spec.Schema{}
	for _, name := range fields {
		s.Properties = append(s.Properties, spec.Property{Name: name, Schema: &spec.Schema{}})
	}
	return s
}
