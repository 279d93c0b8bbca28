package mutate

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// listingRewrites changes how a tool appears in the reply to "tools".
func listingRewrites(t *spec.Tool) (all []rewrite) {
	isTool := func(entry any) bool { return entry.(map[string]any)["name"] == t.Name } // the protocol check has passed
	all = append(all, rewrite{t.Name + " not offered", "tools", "", func(o observed) bool {
		tools, _ := o.Result["tools"].([]any)
		rest := slices.DeleteFunc(slices.Clone(tools), isTool)
		o.Result["tools"] = rest
		return len(rest) < len(tools)
	}})
	add := func(what string, path []string, change func(map[string]any)) {
		all = append(all, rewrite{t.Name + " " + what, "tools", "", func(o observed) (changed bool) {
			if tools, _ := o.Result["tools"].([]any); slices.ContainsFunc(tools, isTool) {
				visit(tools[slices.IndexFunc(tools, isTool)], path, func(fields map[string]any) {
					change(fields)
					changed = true
				})
			}
			return changed
		}})
	}
	add("source changed", nil, func(tool map[string]any) { tool["source"] = "custom" })
	for _, hint := range slices.Sorted(maps.Keys(t.Hints)) {
		add("hint "+hint+" flipped", []string{"hints"}, func(hints map[string]any) { hints[hint] = hints[hint] != true })
	}
	schemaRewrites(add, []string{"inputSchema"}, "schema", t.Input)
	return all
}

func schemaRewrites(add func(string, []string, func(map[string]any)), path []string, name string, s *spec.Schema) {
	below := func(keys ...string) []string { return slices.Concat(path, keys) }
	add(name+" retyped", path, func(schema map[string]any) {
		schema["type"] = map[bool]string{true: "integer", false: "null"}[s.Type == "number"]
	})
	for _, value := range s.Enum {
		add(name+" lacks the value "+value, path, func(schema map[string]any) { toggle(schema, "enum", value) })
	}
	if s.Items != nil {
		schemaRewrites(add, below("items"), name+"[]", s.Items)
	}
	if s.Type != "object" {
		return
	}
	add(name+" additionalProperties flipped", path, func(schema map[string]any) { schema["additionalProperties"] = s.Closed })
	add(name+" has one more property", below("properties"), func(properties map[string]any) { properties["extra"] = map[string]any{"type": "string"} })
	for _, p := range s.Properties {
		property := strings.Replace(name+"."+p.Name, "schema.", "schema ", 1)
		add(property+" dropped", below("properties"), func(properties map[string]any) { delete(properties, p.Name) })
		add(property+" required flipped", path, func(schema map[string]any) { toggle(schema, "required", p.Name) })
		schemaRewrites(add, below("properties", p.Name), property, p.Schema)
	}
}

func toggle(schema map[string]any, keyword string, value any) {
	list, _ := schema[keyword].([]any)
	if i := slices.Index(list, value); i >= 0 {
		schema[keyword] = slices.Delete(list, i, i+1)
	} else {
		schema[keyword] = append(list, value)
	}
}
