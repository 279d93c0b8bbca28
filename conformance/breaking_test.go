package conformance_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/toolparity/toolparity/conformance"
	"github.com/toolparity/toolparity/conformance/breaking"
	"github.com/toolparity/toolparity/spec"
)

var seeds = flag.Uint64("seeds", 1, "how many samples of changes to the spec to try")

type object = map[string]any

// A specEdit changes one object of the spec, and reports whether it applies there.
type specEdit func(o object, newName string) bool

// Each kind of edit is tried once in a sample, in a place that the seed picks.
var specEdits = map[string]specEdit{
	"add a property":                   addProperty(object{}),
	"add one for an old capability":    addProperty(object{"x-needs": "hints"}),
	"add one for a new capability":     addProperty(object{"x-needs": "novelty"}),
	"add a required one for a new one": requireNew(addProperty(object{"x-needs": "novelty"})),
	"add a required one":               requireNew(addProperty(object{})),
	"require all": change("properties", func(o object) {
		o["required"] = slices.Sorted(maps.Keys(o["properties"].(object)))
	}),
	"require nothing":    drop("required"),
	"drop an enum":       drop("enum"),
	"drop a minimum":     drop("minimum"),
	"drop a default":     drop("default"),
	"drop a capability":  drop("x-needs"),
	"drop the hints":     drop("hints"),
	"allow empty text":   drop("x-nonEmpty"),
	"allow other fields": drop("additionalProperties"),
	"widen an enum":      change("enum", func(o object) { o["enum"] = append(o["enum"].([]any), "other") }),
	"narrow an enum":     change("enum", func(o object) { o["enum"] = o["enum"].([]any)[1:] }),
	"raise a minimum":    change("minimum", func(o object) { o["minimum"] = o["minimum"].(float64) + 1 }),
	"add a maximum":      where("type", "integer", func(o object) { o["maximum"] = 1 }),
	"widen a type":       where("type", "integer", func(o object) { o["type"] = "number" }),
	"narrow a type":      where("type", "number", func(o object) { o["type"] = "integer" }),
	"reword a message":   change("template", func(o object) { o["template"] = "So: " + o["template"].(string) }),
	"flip a message":     where("kind", "success", func(o object) { o["kind"] = "error" }),
	"move out of core":   where("tier", "core", func(o object) { o["tier"] = "strict" }),
	"move a tool":        change("order", func(o object) { o["order"] = o["order"].(float64) + 1 }),
	"rename a placeholder": change("template", func(o object) {
		params, _ := o["params"].([]any)
		for _, item := range params {
			param := item.(object)
			name := param["name"].(string)
			o["template"] = strings.ReplaceAll(o["template"].(string), "{"+name+"}", "{"+name+"Two}")
			param["name"] = name + "Two"
		}
	}),
	"add a message": func(o object, name string) bool {
		messages, applies := o["messages"].(object)
		if applies {
			messages[name] = object{"kind": "error", "template": "{all}", "params": []object{{"name": "all", "type": "string"}}, "description": "New."}
		}
		return applies
	},
}

func change(key string, edit func(object)) specEdit {
	return func(o object, _ string) bool {
		_, isDescribed := o["description"].(string) // so the key is a keyword, and not a property's name
		applies := o[key] != nil && (isDescribed || o["description"] == nil)
		if applies {
			edit(o)
		}
		return applies
	}
}

func drop(key string) specEdit { return change(key, func(o object) { delete(o, key) }) }

func where(key, value string, edit func(object)) specEdit {
	return func(o object, name string) bool {
		isParam := o["name"] != nil && o["type"] != nil // its type is none of JSON Schema's
		if isParam || o[key] != value {
			return false
		}
		return change(key, edit)(o, name)
	}
}

func addProperty(keywords object) specEdit {
	return func(o object, name string) bool {
		properties, applies := o["properties"].(object)
		if applies {
			property := object{"type": "boolean", "description": "New."}
			maps.Copy(property, keywords)
			properties[name] = property
		}
		return applies
	}
}

func requireNew(add specEdit) specEdit {
	return func(o object, name string) bool {
		if !add(o, name) {
			return false
		}
		required, _ := o["required"].([]any)
		o["required"] = append(required, name)
		return true
	}
}

// objectsIn lists the objects at any depth of a value, in a fixed order.
func objectsIn(value any) (all []object) {
	switch value := value.(type) {
	case object:
		all = append(all, value)
		for _, key := range slices.Sorted(maps.Keys(value)) {
			all = append(all, objectsIn(value[key])...)
		}
	case []any:
		for _, item := range value {
			all = append(all, objectsIn(item)...)
		}
	}
	return all
}

// readDocuments returns the files of a spec folder, by name.
func readDocuments(t *testing.T, dir string) object {
	documents := object{}
	top, _ := filepath.Glob(filepath.Join(dir, "*.json"))
	tools, _ := filepath.Glob(filepath.Join(dir, "tools", "*.json"))
	for _, path := range append(top, tools...) {
		var document any
		if err := json.Unmarshal([]byte(read(t, path)), &document); err != nil {
			t.Fatal(err)
		}
		documents[strings.TrimPrefix(path, dir)] = document
	}
	return documents
}

func writeDocuments(t *testing.T, documents object) (dir string) {
	dir = t.TempDir()
	_ = os.Mkdir(filepath.Join(dir, "tools"), 0o777)
	for name, document := range documents {
		data, _ := json.Marshal(document)
		write(t, filepath.Join(dir, name), string(data))
	}
	return dir
}

// A sample piles up every edit that is not called breaking, so that one run of
// the core tier judges them all.
func TestCompatibleMeansThatOurPortStillPassesCore(t *testing.T) {
	original := t.TempDir()
	if err := os.CopyFS(original, spec.FS()); err != nil {
		t.Fatal(err)
	}
	withCapability := readDocuments(t, original)
	withCapability["/index.json"].(object)["capabilities"].(object)["novelty"] = "New."
	for seed := range *seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		changed := writeDocuments(t, withCapability)
		var kept []string
		for i, name := range slices.Sorted(maps.Keys(specEdits)) {
			documents := readDocuments(t, changed)
			places := objectsIn(documents)
			random.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
			if !slices.ContainsFunc(places, func(o object) bool { return specEdits[name](o, fmt.Sprint("new", i)) }) {
				t.Fatalf("%s applies nowhere", name)
			}
			candidate := writeDocuments(t, documents)
			r, err := breaking.Compare(t.Context(), breaking.Config{Old: original, New: candidate, FeaturesDir: t.TempDir()})
			if isSpec := err == nil; isSpec && !r.Breaks() {
				changed, kept = candidate, append(kept, name)
			}
		}
		t.Logf("seed %d: %d of %d edits are not breaking: %s", seed, len(kept), len(specEdits), strings.Join(kept, "; "))
		if len(kept) < 3 {
			t.Fatal("that is too few to show anything")
		}
		expectGreen(t, ourDriver(), conformance.Config{SpecDir: changed, Tier: "core", Tags: "not @heavy", Timeout: 30 * time.Second})
	}
}
