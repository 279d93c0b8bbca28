package steps

import (
	"context"
	"errors"
)

// The methods in this file are no steps. The runner uses them to learn about a
// port before its scenarios run.

// ServesOneAtATime reports whether the driver holds a call back until an
// earlier one has ended. It is false if the driver fails in any other way.
func (w *World) ServesOneAtATime() bool {
	// The first call runs a probe, so it lasts until we end it.
	const probeName = "first"
	if err := w.beginCall("bash", object{"command": w.hub.Command() + " " + probeName}); err != nil {
		return false
	}
	ctx, cancel := w.contextForOneWait()
	defer cancel()
	first := w.begun
	go func() {
		// A call that fails at once starts no probe, so stop waiting for one.
		_, _ = first.sent.Wait(ctx)
		cancel()
	}()
	if _, err := w.hub.Await(ctx, probeName); err != nil {
		return false
	}

	second := w.send("call", callParams("bash", object{"command": "true"}))
	_, err := second.sent.Wait(ctx)
	wasHeldBack := errors.Is(err, context.DeadlineExceeded)

	// Once the first call has ended, the second must get its reply.
	if err := w.probeExits(probeName, 0); err != nil {
		return false
	}
	if err := w.awaitResult(); err != nil {
		return false
	}
	if _, err := w.receive(second); err != nil {
		return false
	}
	return wasHeldBack
}

// Descriptions returns what the port tells a model about each tool ("bash") and
// argument ("bash.command"). A switch may reword a tool, so each text is that of
// the plainest toolkit which has it. A driver that fails gives none.
func (w *World) Descriptions() map[string]string {
	descriptions := map[string]string{}
	w.addDescriptions(descriptions)
	if len(descriptions) == 0 {
		return descriptions
	}

	// Open the toolkit again, with the tools that need a switch.
	if err := w.closeToolkit(); err != nil {
		return descriptions
	}
	for _, t := range w.spec.Tools {
		if t.When != "" && w.portHas(t.Needs) {
			w.switchOn(t.When)
		}
	}
	w.addDescriptions(descriptions)
	return descriptions
}

// addDescriptions adds those of the toolkit that are not there yet.
func (w *World) addDescriptions(descriptions map[string]string) {
	add := func(name string, described object) {
		text, isDescribed := described["description"].(string)
		if isDescribed && descriptions[name] == "" {
			descriptions[name] = firstCharacters(text, maxShown)
		}
	}
	list, _ := w.listTools() // a fault is left for the scenarios to show
	for name, tool := range list.byName {
		add(name, tool)
		schema := asObject(tool["inputSchema"])
		for argument, property := range asObject(schema["properties"]) {
			add(name+"."+argument, asObject(property))
		}
	}
}

// switchOn sets a switch that is an option. Extensions are left off: they are
// ours alone, and toolnexus asks nothing of their descriptions.
func (w *World) switchOn(name string) {
	for _, option := range w.spec.Options.Properties {
		if option.Name != name {
			continue
		}
		if option.Type == "boolean" {
			w.options[name] = true
		} else {
			w.options[name] = object{"results": []any{}} // the protocol's canned search provider
		}
	}
}
