package mutate

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// A listing gathers the rewrites of how one tool appears in the reply to "tools".
type listing struct {
	tool     string
	rewrites []rewrite
}

func listingRewrites(t *spec.Tool) []rewrite {
	l := &listing{tool: t.Name}
	l.rewrites = append(l.rewrites, rewrite{name: t.Name + " not offered", method: "tools", change: l.removeTool})
	l.add("source changed", nil, func(tool map[string]any) { tool["source"] = "custom" })
	for _, hint := range slices.Sorted(maps.Keys(t.Hints)) {
		l.add("hint "+hint+" flipped", []string{"hints"}, func(hints map[string]any) { hints[hint] = hints[hint] != true })
	}
	l.addForSchema("schema", []string{"inputSchema"}, t.Input)
	return l.rewrites
}

// find returns the reply's tools and the place of ours among them, or -1.
func (l *listing) find(o observed) (tools []any, index int) {
	tools, _ = o.Result["tools"].([]any)
	index = slices.IndexFunc(tools, func(entry any) bool {
		tool, _ := entry.(map[string]any)
		return tool["name"] == l.tool
	})
	return tools, index
}

func (l *listing) removeTool(o observed) bool {
	tools, i := l.find(o)
	if i < 0 {
		return false
	}
	o.Result["tools"] = slices.Delete(tools, i, i+1)
	return true
}

// add adds a rewrite that changes the object at path in the tool's entry.
func (l *listing) add(what string, path []string, change func(object map[string]any)) {
	changeEntry := func(o observed) bool {
		tools, i := l.find(o)
		if i < 0 {
			return false
		}
		objects := objectsAt(tools[i], path)
		for _, object := range objects {
			change(object)
		}
		return len(objects) > 0
	}
	l.rewrites = append(l.rewrites, rewrite{name: l.tool + " " + what, method: "tools", change: changeEntry})
}

// addForSchema adds the rewrites of the schema at path, and of those inside it.
func (l *listing) addForSchema(name string, path []string, s *spec.Schema) {
	below := func(keys ...string) []string { return slices.Concat(path, keys) }
	wrongType := "null"
	if s.Type == "number" {
		wrongType = "integer" // the slip that a port would really make
	}
	l.add(name+" retyped", path, func(schema map[string]any) { schema["type"] = wrongType })
	for _, value := range s.Enum {
		l.add(name+" lacks the value "+value, path, func(schema map[string]any) { toggle(schema, "enum", value) })
	}
	if s.Items != nil {
		l.addForSchema(name+"[]", below("items"), s.Items)
	}
	if s.Type != "object" {
		return
	}
	l.add(name+" additionalProperties flipped", path, func(schema map[string]any) { schema["additionalProperties"] = s.Closed })
	l.add(name+" has one more property", below("properties"), func(properties map[string]any) {
		properties["extra"] = map[string]any{"type": "string"}
	})
	for _, p := range s.Properties {
		property := strings.Replace(name+"."+p.Name, "schema.", "schema ", 1)
		l.add(property+" dropped", below("properties"), func(properties map[string]any) { delete(properties, p.Name) })
		l.add(property+" required flipped", path, func(schema map[string]any) { toggle(schema, "required", p.Name) })
		l.addForSchema(property, below("properties", p.Name), p.Schema)
	}
}

// toggle takes value out of the list under keyword, or puts it in.
func toggle(schema map[string]any, keyword string, value any) {
	list, _ := schema[keyword].([]any)
	if i := slices.Index(list, value); i >= 0 {
		schema[keyword] = slices.Delete(list, i, i+1)
	} else {
		schema[keyword] = append(list, value)
	}
}
