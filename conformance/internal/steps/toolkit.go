package steps

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

func (w *World) toolIsTheHosts(v values) error {
	names, tools, err := w.listTools()
	if err != nil {
		return err
	}
	name := v.text(0)
	others := slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })
	if len(names)-len(others) != 1 {
		return differ("the toolkit does not have the tool exactly once", name, strings.Join(names, " "))
	}
	if tools[name]["source"] == "builtin" {
		return differ("the source of "+name+" differs", "anything but builtin", "builtin")
	}
	return nil
}

func (w *World) toolkitShellIs(v values) error {
	result, err := w.ask("tools", nil)
	if err == nil && !matchJSON(v[0], result["shell"], true) {
		return differJSON("the toolkit's shell differs", v[0], result["shell"])
	}
	return err
}

func (w *World) toolsStayTheSame(v values) error {
	before, err := w.ask("tools", nil)
	if err != nil {
		return err
	}
	if err := w.closeToolkit(); err != nil {
		return err
	}
	maps.Copy(w.options, v.object(0))
	after, err := w.ask("tools", nil)
	if err == nil && !reflect.DeepEqual(before["tools"], after["tools"]) {
		return differ("the tools have changed", wholeJSON(before["tools"]), wholeJSON(after["tools"]))
	}
	return err
}

func (w *World) shapesFitTools(values) error {
	names, tools, err := w.listTools()
	if err != nil {
		return err
	}
	declare := func(name, schemaKey string) any {
		return map[string]any{"name": name, "description": tools[name]["description"], schemaKey: tools[name]["inputSchema"]}
	}
	var openAI, anthropic, gemini []any
	for _, name := range names {
		openAI = append(openAI, map[string]any{"type": "function", "function": declare(name, "parameters")})
		anthropic = append(anthropic, declare(name, "input_schema"))
		gemini = append(gemini, declare(name, "parameters"))
	}
	shapes, err := w.ask("shapes", nil)
	if err != nil {
		return err
	}
	for _, shape := range []struct {
		provider         string
		expected, actual any
	}{
		{"OpenAI", openAI, shapes["openai"]},
		{"Anthropic", anthropic, shapes["anthropic"]},
		// Gemini does not know additionalProperties, so a port may leave it out.
		{"Gemini", withoutAdditionalProperties([]any{map[string]any{"functionDeclarations": gemini}}), withoutAdditionalProperties(shapes["gemini"])},
	} {
		if !reflect.DeepEqual(shape.expected, shape.actual) {
			return differ("the shape for "+shape.provider+" differs", wholeJSON(shape.expected), wholeJSON(shape.actual))
		}
	}
	return nil
}

// withoutAdditionalProperties drops that keyword at any depth.
func withoutAdditionalProperties(value any) any {
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = withoutAdditionalProperties(item)
		}
		return items
	case map[string]any:
		fields := map[string]any{}
		for name, field := range value {
			if name != "additionalProperties" {
				fields[name] = withoutAdditionalProperties(field)
			}
		}
		return fields
	}
	return value
}

// logLacks ends the driver, because only then has all of its log arrived.
func (w *World) logLacks(v values) error {
	if err := w.closeToolkit(); err != nil {
		return err
	}
	w.driverEnded = true
	w.driver.Stop()
	if containsText(w.driver.WholeLog(), v.text(0)) {
		const what = "the driver has logged text that it must not"
		return mismatch(what, "anything without "+strconv.Quote(v.text(0)), strconv.Quote(w.driver.Stderr())).SeenAs(what)
	}
	return w.driver.Breach()
}
