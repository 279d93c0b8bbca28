package steps

import (
	"context"
	"errors"
	"slices"

	"github.com/toolparity/toolparity/spec"
)

// ServesOneAtATime reports whether the driver holds a call back until an
// earlier one has ended. It is false if the driver fails in any other way.
func (w *World) ServesOneAtATime() bool {
	const name = "first"
	if w.beginCall(values{"bash", map[string]any{"command": w.hub.Command() + " " + name}}) != nil {
		return false
	}
	ctx, cancel := w.bounded()
	defer cancel()
	go func(first *request) { // a call that fails at once starts no probe
		_, _ = first.sent.Wait(ctx)
		cancel()
	}(w.pending)
	if _, err := w.hub.Await(ctx, name); err != nil {
		return false
	}
	second := w.send("call", callParams("bash", map[string]any{"command": "true"}))
	_, err := second.sent.Wait(ctx)
	heldBack := errors.Is(err, context.DeadlineExceeded)
	if w.probeExits(values{name, 0}) != nil || w.awaitResult(nil) != nil {
		return false
	}
	_, err = w.receive(second)
	return heldBack && err == nil
}

// Descriptions returns what the port tells a model about each tool ("bash") and
// argument ("bash.command"). A switch may reword a tool, so each text is that of
// the plainest toolkit which has it. A driver that fails gives none.
func (w *World) Descriptions() map[string]string {
	descriptions := map[string]string{}
	w.addDescriptions(descriptions)
	if len(descriptions) == 0 || w.closeToolkit() != nil {
		return descriptions
	}
	for _, t := range w.spec.Tools {
		if t.When != "" && w.driver.Has(t.Needs) {
			w.switchOn(t.When)
		}
	}
	w.addDescriptions(descriptions)
	return descriptions
}

func (w *World) addDescriptions(descriptions map[string]string) {
	add := func(name string, described map[string]any) {
		if text, ok := described["description"].(string); ok && descriptions[name] == "" {
			descriptions[name] = firstCharacters(text, maxShown)
		}
	}
	_, tools, _ := w.listTools()
	for name, t := range tools {
		add(name, t)
		schema, _ := t["inputSchema"].(map[string]any)
		properties, _ := schema["properties"].(map[string]any)
		for argument, property := range properties {
			described, _ := property.(map[string]any)
			add(name+"."+argument, described)
		}
	}
}

// switchOn sets a switch that is an option. Extensions are left off: they are
// ours alone, and toolnexus asks nothing of their words.
func (w *World) switchOn(name string) {
	all := w.spec.Options.Properties
	i := slices.IndexFunc(all, func(option spec.Property) bool { return option.Name == name })
	switch {
	case i < 0:
	case all[i].Type == "boolean":
		w.options[name] = true
	default:
		w.options[name] = map[string]any{"results": []any{}} // the protocol's canned provider
	}
}
