package steps

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

func (w *World) schemaIs(name string, expected object) error {
	tool, err := w.findTool(name)
	if err != nil {
		return err
	}
	return w.compareSchemas(name, expected, tool["inputSchema"])
}

// compareSchemas compares a tool's schemas by their structure. It does not expect
// the arguments whose capability the port does not declare.
func (w *World) compareSchemas(tool string, expectedSchema object, actualSchema any) error {
	expected := asObject(structureOf(expectedSchema))
	actual := structureOf(actualSchema)
	for _, argument := range w.undeclaredArguments(tool) {
		delete(asObject(expected["properties"]), argument)
	}
	if !matchJSON(expected, actual, allFields) {
		return jsonMismatch("the schema of "+tool+" differs", expected, actual)
	}
	return nil
}

// undeclaredArguments names the arguments whose capability the port lacks.
func (w *World) undeclaredArguments(tool string) []string {
	t := w.spec.Tool(tool)
	if t == nil {
		return nil
	}
	var names []string
	for _, p := range t.Input.Properties {
		if p.Needs != "" && !w.portHas(p.Needs) {
			names = append(names, p.Name)
		}
	}
	return names
}

// structureOf returns a copy of a schema without what ports may spell as they
// like: the descriptions, the order in a set, and an empty "required".
func structureOf(schema any) any {
	keywords, isObject := schema.(object)
	if !isObject {
		return schema
	}
	structure := object{}
	for keyword, content := range keywords {
		if !saysNothing(keyword, content) {
			structure[keyword] = structureOfKeyword(keyword, content)
		}
	}
	return structure
}

// saysNothing reports whether a keyword adds nothing to a schema's structure.
func saysNothing(keyword string, content any) bool {
	switch keyword {
	case "description":
		return true
	case "required":
		names, isList := content.([]any)
		return isList && len(names) == 0
	default:
		return false
	}
}

func structureOfKeyword(keyword string, content any) any {
	switch keyword {
	case "required", "enum":
		if set, isList := content.([]any); isList {
			return sortedByText(set)
		}
	case "properties":
		// Its fields are names and not keywords, so one may well be "description".
		if properties, isObject := content.(object); isObject {
			structures := object{}
			for name, property := range properties {
				structures[name] = structureOf(property)
			}
			return structures
		}
	}
	return structureOf(content)
}

func sortedByText(items []any) []any {
	return slices.SortedFunc(slices.Values(items), func(a, b any) int {
		return strings.Compare(fmt.Sprint(a), fmt.Sprint(b))
	})
}

// shapesFitTools checks the tools as they are handed to each provider's API.
func (w *World) shapesFitTools() error {
	list, err := w.listTools()
	if err != nil {
		return err
	}
	shapes, err := w.ask("shapes", nil)
	if err != nil {
		return err
	}
	if err := compareShapes("OpenAI", list.openAIShape(), shapes["openai"]); err != nil {
		return err
	}
	if err := compareShapes("Anthropic", list.declarations("input_schema"), shapes["anthropic"]); err != nil {
		return err
	}
	// Gemini does not know additionalProperties, so a port may leave it out.
	expected := withoutAdditionalProperties(list.geminiShape())
	actual := withoutAdditionalProperties(shapes["gemini"])
	return compareShapes("Gemini", expected, actual)
}

func compareShapes(provider string, expected, actual any) error {
	if !reflect.DeepEqual(expected, actual) {
		return textMismatch("the shape for "+provider+" differs", wholeJSON(expected), wholeJSON(actual))
	}
	return nil
}

// declarations gives each tool's name, description and schema. The providers
// differ in the field that holds the schema.
func (l toolList) declarations(schemaField string) []any {
	var declarations []any
	for _, name := range l.names {
		declarations = append(declarations, object{
			"name":        name,
			"description": l.byName[name]["description"],
			schemaField:   l.byName[name]["inputSchema"],
		})
	}
	return declarations
}

func (l toolList) openAIShape() []any {
	var shape []any
	for _, declaration := range l.declarations("parameters") {
		shape = append(shape, object{"type": "function", "function": declaration})
	}
	return shape
}

func (l toolList) geminiShape() []any {
	return []any{object{"functionDeclarations": l.declarations("parameters")}}
}

// withoutAdditionalProperties drops that keyword at any depth.
func withoutAdditionalProperties(data any) any {
	switch data := data.(type) {
	case []any:
		items := make([]any, len(data))
		for i, item := range data {
			items[i] = withoutAdditionalProperties(item)
		}
		return items
	case object:
		fields := object{}
		for name, field := range data {
			if name != "additionalProperties" {
				fields[name] = withoutAdditionalProperties(field)
			}
		}
		return fields
	default:
		return data
	}
}
