package steps

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/spec"
)

// builtinSource is the source of every tool of the spec.
const builtinSource = "builtin"

// A toolList is the driver's reply to "tools".
type toolList struct {
	names  []string // in the driver's order
	byName map[string]object
}

func (l toolList) String() string { return strings.Join(l.names, " ") }

// listTools also returns what it could read of a reply that breaks the protocol.
func (w *World) listTools() (toolList, error) {
	result, err := w.ask("tools", nil)
	list := toolList{byName: map[string]object{}}
	for _, item := range asList(result["tools"]) {
		tool := asObject(item)
		name := asString(tool["name"])
		list.names = append(list.names, name)
		list.byName[name] = tool
	}
	return list, err
}

func (w *World) findTool(name string) (object, error) {
	list, err := w.listTools()
	if err != nil {
		return nil, err
	}
	if list.byName[name] == nil {
		return nil, textMismatch("the toolkit lacks the tool", name, list.String())
	}
	return list.byName[name], nil
}

func (w *World) toolsAre(names string) error {
	list, err := w.listTools()
	if err != nil {
		return err
	}
	expected := slices.DeleteFunc(strings.Fields(names), w.lacksCapabilityFor)
	if !slices.Equal(list.names, expected) {
		const what = "the tools differ (those without a declared capability are not expected)"
		return textMismatch(what, strings.Join(expected, " "), list.String())
	}
	for _, name := range list.names {
		source := asString(list.byName[name]["source"])
		if source != builtinSource {
			return textMismatch("the source of "+name+" differs", builtinSource, source)
		}
	}
	return nil
}

// lacksCapabilityFor reports whether the port need not have a tool of the spec.
func (w *World) lacksCapabilityFor(tool string) bool {
	t := w.spec.Tool(tool)
	return t != nil && !w.portHas(t.Needs)
}

func (w *World) toolIsTheHosts(name string) error {
	list, err := w.listTools()
	if err != nil {
		return err
	}
	times := 0
	for _, listed := range list.names {
		if listed == name {
			times++
		}
	}
	if times != 1 {
		return textMismatch("the toolkit does not have the tool exactly once", name, list.String())
	}
	if list.byName[name]["source"] == builtinSource {
		return textMismatch("the source of "+name+" differs", "anything but builtin", builtinSource)
	}
	return nil
}

func (w *World) hintsAre(name, hints string) error {
	tool, err := w.findTool(name)
	if err != nil {
		return err
	}
	expected := sortedWords(hints)
	actual := trueHints(hintsOf(tool))
	if !slices.Equal(expected, actual) {
		return textMismatch("the hints differ", strings.Join(expected, " "), strings.Join(actual, " "))
	}
	return nil
}

func sortedWords(text string) []string { return slices.Sorted(strings.FieldsSeq(text)) }

func hintsOf(tool object) map[string]bool {
	hints := map[string]bool{}
	for name, hint := range asObject(tool["hints"]) {
		hints[name] = hint == true
	}
	return hints
}

// trueHints returns the names of the hints that are true, sorted.
func trueHints(hints map[string]bool) []string {
	var names []string
	for name, isTrue := range hints {
		if isTrue {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (w *World) toolsFitSpec() error {
	list, err := w.listTools()
	if err != nil {
		return err
	}
	var expected []string
	for _, t := range w.spec.Tools {
		if w.options.isOn(t.When) && w.portHas(t.Needs) {
			expected = append(expected, t.Name)
		}
	}
	if !slices.Equal(list.names, expected) {
		return textMismatch("the tools differ from the spec's", strings.Join(expected, " "), list.String())
	}
	for _, name := range list.names {
		if err := w.toolFitsSpec(w.spec.Tool(name), list.byName[name]); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) toolFitsSpec(specified *spec.Tool, listed object) error {
	if err := w.compareSchemas(specified.Name, w.options.schemaOf(specified), listed["inputSchema"]); err != nil {
		return err
	}
	if !w.portHas("hints") {
		return nil
	}
	listedHints := hintsOf(listed)
	for hint, isTrue := range specified.Hints {
		if listedHints[hint] != isTrue {
			return jsonMismatch("the hints of "+specified.Name+" differ from the spec's", specified.Hints, listed["hints"])
		}
	}
	return nil
}

func (w *World) toolsStayTheSame(addedOptions object) error {
	before, err := w.ask("tools", nil)
	if err != nil {
		return err
	}
	if err := w.closeToolkit(); err != nil {
		return err
	}
	maps.Copy(w.options, addedOptions)
	after, err := w.ask("tools", nil)
	if err != nil {
		return err
	}
	if !reflect.DeepEqual(before["tools"], after["tools"]) {
		return textMismatch("the tools have changed", wholeJSON(before["tools"]), wholeJSON(after["tools"]))
	}
	return nil
}

func (w *World) toolkitShellIs(expected any) error {
	result, err := w.ask("tools", nil)
	if err != nil {
		return err
	}
	if !matchJSON(expected, result["shell"], allFields) {
		return jsonMismatch("the toolkit's shell differs", expected, result["shell"])
	}
	return nil
}
