package breaking

import (
	"reflect"
	"slices"

	"github.com/toolparity/toolparity/spec"
)

func find(all []*spec.Message, name string) *spec.Message {
	if i := slices.IndexFunc(all, func(m *spec.Message) bool { return m.Name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// messages takes nil for the tool of the shared ones.
func (p pair) messages(t *spec.Tool, before, after []*spec.Message) {
	describe := func(name string, m pair) pair {
		m = m.about("message "+name, nil)
		if t != nil {
			m.subject += " of " + t.Name
		}
		if old := find(before, name); old != nil {
			m.scenarios = p.suite.Expecting(p.old, t, old)
		}
		return m
	}
	for name, m := range p.removedAndAdded(members{describe: describe, alike: reflect.DeepEqual}) {
		m.message(find(before, name), find(after, name))
	}
}

func (p pair) message(before, after *spec.Message) {
	loaded := before != nil && after != nil
	isRenaming := loaded && onlyRenamesPlaceholders(before, after)
	affects := []Party{Callers, Ports}
	if loaded && !slices.Equal(before.Params, after.Params) {
		affects = everyone // the constructor's parameters follow the template
	}
	for key, member := range p.differences() {
		switch {
		case isRenaming && key == "template":
			member.about(p.subject, nil).changed(Cosmetic, nil, "the name of a placeholder")
		case isRenaming && key == "params":
		case key == "template" || key == "kind" || key == "params":
			member.changed(Breaking, affects, key)
		default:
			member.other(key)
		}
	}
}

// onlyRenamesPlaceholders reports whether both messages give the same text for
// the same values. To swap two names is no renaming: it swaps their values.
func onlyRenamesPlaceholders(before, after *spec.Message) bool {
	if len(before.Params) != len(after.Params) {
		return false
	}
	newNames := map[string]string{}
	for i, old := range before.Params {
		now := after.Params[i]
		wasInUse := slices.ContainsFunc(before.Params, func(p spec.Param) bool { return p.Name == now.Name })
		isFilledByName := old.Name == "tool" || now.Name == "tool"
		if old.Type != now.Type || old.Name != now.Name && (wasInUse || isFilledByName) {
			return false
		}
		newNames[old.Name] = now.Name
	}
	return slices.EqualFunc(before.Segments, after.Segments, func(old, now spec.Segment) bool {
		return old.Text == now.Text && newNames[old.Param] == now.Param
	})
}
