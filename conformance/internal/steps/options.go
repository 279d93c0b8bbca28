package steps

import (
	"maps"
	"slices"

	"github.com/toolparity/toolparity/spec"
)

// options are those with which a toolkit opens, spelt as in spec/options.json.
type options object

// isOn reports whether a switch of the spec is on. A switch is an option or an
// extension that adds a tool or an argument.
func (o options) isOn(name string) bool {
	if name == "" {
		return true // for what needs no switch
	}
	if option := o[name]; option != nil && option != false {
		return true
	}
	return slices.Contains(asList(o["extensions"]), any(name))
}

// keeps reports whether the option "tools" leaves a tool in.
func (o options) keeps(tool string) bool {
	return asObject(o["tools"])[tool] != false
}

// hasHostTool reports whether the host brings a tool of that name.
func (o options) hasHostTool(name string) bool {
	return slices.ContainsFunc(asList(o["hostTools"]), func(tool any) bool {
		return asObject(tool)["name"] == name
	})
}

// reachesBuiltin reports whether a call of that name should reach a tool of the spec.
func (o options) reachesBuiltin(tool string) bool {
	return o.keeps(tool) && !o.hasHostTool(tool)
}

// schemaOf returns a tool's schema as a model sees it under these options.
func (o options) schemaOf(t *spec.Tool) object {
	return t.Input.Published(func(p spec.Property) bool { return o.isOn(p.When) })
}

func (w *World) setOptions(added object) error {
	maps.Copy(w.options, added)
	return nil
}

func (w *World) unsetBaseDir() error {
	delete(w.options, "baseDir")
	return nil
}

func (w *World) addHostTool(name, output string) error {
	tool := object{"name": name, "output": output}
	w.options["hostTools"] = append(asList(w.options["hostTools"]), tool)
	return nil
}
