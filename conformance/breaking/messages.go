package breaking

import (
	"reflect"
	"slices"

	"github.com/toolparity/toolparity/spec"
)

// A messageSet is the messages of one tool, or the shared ones, in both specs.
type messageSet struct {
	before, after []*spec.Message
	tool          *spec.Tool // in the old spec; nil for the shared messages
}

func (p pair) judgeSharedMessages() {
	p.judgeMessages(messageSet{before: p.old.Messages, after: p.new.Messages})
}

func (p pair) judgeToolMessages(name string) {
	tool := p.old.Tool(name)
	p.judgeMessages(messageSet{before: tool.Messages, after: p.new.Tool(name).Messages, tool: tool})
}

func (p pair) judgeMessages(set messageSet) {
	p.judgeMembers(memberRules{
		describe: func(name string, message pair) pair {
			message = message.about("message "+name, nil)
			if set.tool != nil {
				message.subject += " of " + set.tool.Name
			}
			if old := findMessage(set.before, name); old != nil {
				message.scenarios = p.suite.Expecting(p.old, set.tool, old)
			}
			return message
		},
		alike: reflect.DeepEqual,
		changed: func(name string, message pair) {
			message.judgeMessage(findMessage(set.before, name), findMessage(set.after, name))
		},
	})
}

// findMessage returns nil for a message that is absent, or did not load.
func findMessage(all []*spec.Message, name string) *spec.Message {
	i := slices.IndexFunc(all, func(m *spec.Message) bool { return m.Name == name })
	if i < 0 {
		return nil
	}
	return all[i]
}

func (p pair) judgeMessage(before, after *spec.Message) {
	bothLoaded := before != nil && after != nil
	sameText := bothLoaded && onlyRenamesPlaceholders(before, after)
	sameParams := bothLoaded && slices.Equal(before.Params, after.Params)
	affects := callersAndPorts
	if bothLoaded && !sameParams {
		affects = everyone // the generated function takes other parameters
	}
	for key, member := range p.differences() {
		switch {
		case key == "template" && sameText:
			member.about(p.subject, nil).reportValues(Cosmetic, nil, "the name of a placeholder")
		case key == "params" && (sameText || sameParams): // they are only spelt differently
		case key == "params" && bothLoaded && isReordering(before.Params, after.Params):
			member.about(p.subject, nil).report(Breaking, []Party{GoCode}, "its parameters changed places")
		case key == "template", key == "kind", key == "params":
			member.reportValues(Breaking, affects, key)
		default:
			member.judgeByKey(key)
		}
	}
}

func isReordering(before, after []spec.Param) bool {
	isGone := func(p spec.Param) bool { return !slices.Contains(after, p) }
	return len(before) == len(after) && !slices.ContainsFunc(before, isGone)
}

// onlyRenamesPlaceholders reports whether both messages give the same text for
// the same values.
func onlyRenamesPlaceholders(before, after *spec.Message) bool {
	if !sameSignature(before.Params, after.Params) {
		return false
	}
	newNames := map[string]string{}
	for i, old := range before.Params {
		newNames[old.Name] = after.Params[i].Name
	}
	return slices.EqualFunc(before.Segments, after.Segments, func(old, now spec.Segment) bool {
		return old.Text == now.Text && newNames[old.Param] == now.Param
	})
}

// sameSignature reports whether each parameter still takes the value that its
// callers pass, under whatever name.
func sameSignature(before, after []spec.Param) bool {
	return slices.EqualFunc(before, after, func(old, now spec.Param) bool {
		if old.Type != now.Type {
			return false
		}
		if old.Name == now.Name {
			return true
		}
		if old.Name == "tool" || now.Name == "tool" {
			return false // that name has a meaning: it holds the tool's name
		}
		// To take the name of another parameter is to swap their values.
		return !slices.ContainsFunc(before, func(p spec.Param) bool { return p.Name == now.Name })
	})
}

// judgeDescriptions judges a tool's descriptions with parameters. Their words
// bind nobody, like those of any description, but Go code calls their functions.
func (p pair) judgeDescriptions(tool string) {
	paramsIn := func(s *spec.Spec, name string) []spec.Param {
		descriptions := s.Tool(tool).Descriptions
		i := slices.IndexFunc(descriptions, func(d spec.Description) bool { return d.Name == name })
		if i < 0 {
			return nil // it did not load, which is reported apart
		}
		return descriptions[i].Params
	}
	for name, description := range p.differences() {
		description = description.about("description "+name+" of "+tool, nil)
		if description.isOneSided() {
			description.judgeOneSided(GoCode)
			continue
		}
		keepsSignature := sameSignature(paramsIn(p.old, name), paramsIn(p.new, name))
		for key, member := range description.differences() {
			switch {
			case key == "template", key == "params" && keepsSignature:
				member.report(Cosmetic, nil, "%s changed", key)
			case key == "params", key == "argument":
				member.reportValues(Breaking, []Party{GoCode}, key)
			default:
				member.judgeByKey(key)
			}
		}
	}
}
