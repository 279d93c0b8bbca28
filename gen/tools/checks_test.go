package tools_test

import (
	"encoding/json"
	"flag"
	"maps"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"
	"pgregory.net/rapid"

	"github.com/toolparity/toolparity/gen/tools"
	"github.com/toolparity/toolparity/spec"
)

func init() { _ = flag.Set("rapid.seed", "1") }

// draw returns a value that mostly fits the schema.
func draw(t *rapid.T, s *spec.Schema) any {
	// rapid favours the ends of a range, so a rare case takes a number in the middle.
	if rapid.IntRange(0, 11).Draw(t, "fits") == 5 {
		return rapid.SampledFrom([]any{nil, "x", 1.5, 1e30, true, []any{}, []any{nil}, map[string]any{}}).Draw(t, "other")
	}
	switch s.Type {
	case "object":
		fields := map[string]any{}
		for _, p := range append(s.Properties, unknownProperty) {
			if drawPresence(t, p) {
				fields[p.Name] = draw(t, p.Schema)
			}
		}
		return fields
	case "array":
		return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) any { return draw(t, s.Items) }), 1, 2).Draw(t, "items")
	case "string":
		return rapid.SampledFrom(append([]string{"é", ""}, s.Enum...)).Draw(t, "string")
	case "boolean":
		return rapid.Bool().Draw(t, "bool")
	}
	return rapid.SampledFrom([]float64{0, -1, 2.5, 600000, 600001}).Draw(t, "number")
}

var unknownProperty = spec.Property{Name: "unknown", Schema: &spec.Schema{Type: "boolean"}}

// drawPresence is mostly true for a required property, often for an optional
// one, and seldom for the unknown one.
func drawPresence(t *rapid.T, p spec.Property) bool {
	n := rapid.IntRange(0, 9).Draw(t, "has")
	switch {
	case p.Required:
		return n != 5
	case p.Name == unknownProperty.Name:
		return n > 7
	}
	return n > 3
}

// asAbsent applies the two rules that go beyond JSON Schema: null, and the
// empty string under x-nonEmpty, count as absent.
func asAbsent(s *spec.Schema, value any) any {
	switch value := value.(type) {
	case []any:
		items := []any{}
		for _, item := range value {
			if s.Items != nil {
				item = asAbsent(s.Items, item)
			}
			items = append(items, item)
		}
		return items
	case map[string]any:
		fields := maps.Clone(value)
		for _, p := range s.Properties {
			field := asAbsent(p.Schema, fields[p.Name])
			fields[p.Name] = field
			if field == nil || p.NonEmpty && field == "" {
				delete(fields, p.Name)
			}
		}
		return fields
	}
	return value
}

// unimplemented panics in every handler, which shows that the check let the call through.
type unimplemented struct{ tools.Handlers }

func TestChecksAgreeWithJSONSchema(t *testing.T) {
	s, err := spec.Load(spec.FS())
	if err != nil {
		t.Fatal(err)
	}
	var on tools.Switches
	for _, name := range s.Switches {
		on.Set(name)
	}
	for _, generated := range tools.Register(unimplemented{}, on) {
		t.Run(generated.Name, func(t *testing.T) {
			source, _ := json.Marshal(s.Documents["tools/"+generated.Name+".json"].(map[string]any)["input"])
			schema := jsonschema.MustCompileString("input.json", string(source))
			input := s.Tool(generated.Name).Input
			verdicts := map[bool]int{}
			rapid.Check(t, func(rt *rapid.T) {
				for range 5 {
					args, isObject := draw(rt, input).(map[string]any)
					if !isObject {
						continue
					}
					output := generated.Execute(t.Context(), args).Output
					accepted := strings.Contains(output, "internal error")
					verdicts[accepted]++
					verdict := schema.Validate(asAbsent(input, args))
					if accepted != (verdict == nil) {
						rt.Fatalf("%v\ngenerated: %s\njsonschema: %v", args, output, verdict)
					}
				}
			})
			if len(verdicts) < 2 {
				t.Errorf("only one verdict came up: %v", verdicts)
			}
		})
	}
}
