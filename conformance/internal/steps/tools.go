package steps

import (
	"fmt"
	"slices"
	"strings"
)

func (w *World) listTools() (names []string, byName map[string]map[string]any, err error) {
	result, err := w.ask("tools", nil)
	list, _ := result["tools"].([]any)
	byName = map[string]map[string]any{}
	for _, item := range list {
		t, _ := item.(map[string]any)
		name, _ := t["name"].(string)
		names, byName[name] = append(names, name), t
	}
	return names, byName, err
}

func (w *World) findTool(name string) (map[string]any, error) {
	names, tools, err := w.listTools()
	if err == nil && tools[name] == nil {
		err = differ("the toolkit lacks the tool", name, strings.Join(names, " "))
	}
	return tools[name], err
}

func (w *World) toolsAre(v values) error {
	names, tools, err := w.listTools()
	if err != nil {
		return err
	}
	expected := slices.DeleteFunc(strings.Fields(v.text(0)), func(name string) bool {
		t := w.spec.Tool(name)
		return t != nil && !w.driver.Has(t.Needs)
	})
	if !slices.Equal(names, expected) {
		return differ("the tools differ (those without a declared capability are not expected)", strings.Join(expected, " "), strings.Join(names, " "))
	}
	for _, name := range names {
		if source, _ := tools[name]["source"].(string); source != "builtin" {
			return differ("the source of "+name+" differs", "builtin", source)
		}
	}
	return nil
}

func (w *World) hintsAre(v values) error {
	t, err := w.findTool(v.text(0))
	if err != nil {
		return err
	}
	hints, _ := t["hints"].(map[string]any)
	set := trueHints(hints)
	if expected := slices.Sorted(strings.FieldsSeq(v.text(1))); !slices.Equal(set, expected) {
		return differ("the hints differ", strings.Join(expected, " "), strings.Join(set, " "))
	}
	return nil
}

func (w *World) schemaIs(v values) error {
	t, err := w.findTool(v.text(0))
	if err != nil {
		return err
	}
	return w.compareSchema(v.text(0), v.object(1), t["inputSchema"])
}

func (w *World) toolsFitSpec(values) error {
	names, tools, err := w.listTools()
	if err != nil {
		return err
	}
	var expected []string
	for _, t := range w.spec.Tools {
		if w.options.isOn(t.When) && w.driver.Has(t.Needs) {
			expected = append(expected, t.Name)
		}
	}
	if !slices.Equal(names, expected) {
		return differ("the tools differ from the spec's", strings.Join(expected, " "), strings.Join(names, " "))
	}
	for _, name := range names {
		t := w.spec.Tool(name)
		if err := w.compareSchema(name, w.options.schemaOf(t), tools[name]["inputSchema"]); err != nil {
			return err
		}
		hints, _ := tools[name]["hints"].(map[string]any)
		for hint, set := range t.Hints {
			if w.driver.Has("hints") && set != (hints[hint] == true) {
				return differJSON("the hints of "+name+" differ from the spec's", t.Hints, hints)
			}
		}
	}
	return nil
}

func (w *World) compareSchema(name string, expected, actual any) error {
	want, _ := structure(expected).(map[string]any)
	if t := w.spec.Tool(name); t != nil {
		properties, _ := want["properties"].(map[string]any)
		for _, p := range t.Input.Properties {
			if p.Needs != "" && !w.driver.Has(p.Needs) {
				delete(properties, p.Name)
			}
		}
	}
	if got := structure(actual); !matchJSON(want, got, true) {
		return differJSON("the schema of "+name+" differs", want, got)
	}
	return nil
}

// structure returns a schema without its descriptions, and with its sets sorted.
func structure(schema any) any {
	keywords, ok := schema.(map[string]any)
	if !ok {
		return schema
	}
	out := map[string]any{}
	for keyword, value := range keywords {
		list, isList := value.([]any)
		properties, isObject := value.(map[string]any)
		switch {
		case keyword == "description", keyword == "required" && isList && len(list) == 0:
		case (keyword == "required" || keyword == "enum") && isList:
			out[keyword] = slices.SortedFunc(slices.Values(list), func(a, b any) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		case keyword == "properties" && isObject:
			members := map[string]any{}
			for name, property := range properties {
				members[name] = structure(property)
			}
			out[keyword] = members
		default:
			out[keyword] = structure(value)
		}
	}
	return out
}
