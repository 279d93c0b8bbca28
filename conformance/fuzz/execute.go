package fuzz

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/fault"
	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/conformance/internal/words"
	"github.com/toolparity/toolparity/conformance/report"
	"github.com/toolparity/toolparity/spec"
)

// An outcome is what a call gave and left behind, with wildcards wherever the
// contract lets ports differ.
type outcome struct {
	broken   string // how the driver failed, if it did
	isError  bool
	message  string // the name of the message
	output   string
	raw      string // the output without wildcards
	metadata map[string]any
	entries  []any
	contents map[string]string
	steps    []string // that made the call
}

func show(value any) string { return steps.ShowJSON(value, 1<<20) }

func (f *fuzzer) setUp(p program) (lines []string) {
	options := map[string]any{}
	for _, c := range p.calls {
		if _, given := c.arguments["run_in_background"]; given {
			options["background"] = true
		} else if when := f.spec.Tool(c.tool).When; when != "" {
			options[when] = true
		}
	}
	if len(options) > 0 {
		lines = append(lines, "the options "+show(options))
	}
	if len(p.files) > 0 {
		lines = append(lines, "the files "+show(p.files))
	}
	return lines
}

// execute runs a program on one port, up to the first call that breaks its driver.
func (f *fuzzer) execute(side int, p program) (outcomes []outcome, _ error) {
	world, err := steps.NewWorld(f.ctx, steps.Config{Pool: f.pools[side], SkipSpecCheck: true}, spec.Core)
	if err != nil {
		return nil, err
	}
	defer world.Close()
	do := func(text string) error {
		step, err := steps.Parse(text, nil)
		if err != nil {
			return err
		}
		return world.Do(step)
	}
	for _, line := range f.setUp(p) {
		if err := do(line); err != nil {
			return nil, err
		}
	}
	for _, c := range p.calls {
		o, tool := outcome{steps: []string{"I call " + c.tool + " with " + show(c.arguments)}}, c.tool
		err := do(o.steps[0])
		if err == nil && world.Last().Metadata["backgroundId"] != nil {
			o.steps, tool = append(o.steps, "I read "+show(world.Last().Metadata["backgroundId"])+" to its end"), "bash_output"
			err = do(o.steps[1])
		}
		if err != nil && fault.Of(err).Kind == report.RunnerTrouble {
			return nil, err
		}
		if err != nil {
			o.broken = words.Visible(strings.ReplaceAll(err.Error(), world.Dir(), "{{dir}}"))
			return append(outcomes, o), nil
		}
		f.describe(&o, f.spec.Tool(tool), world)
		if err := o.readFolder(world); err != nil {
			return nil, err
		}
		outcomes = append(outcomes, o)
	}
	return outcomes, nil
}

func (f *fuzzer) describe(o *outcome, t *spec.Tool, world *steps.World) {
	res := world.Last()
	o.isError, o.raw = res.IsError, strings.ReplaceAll(res.Output, world.Dir(), "{{dir}}")
	o.metadata, _ = f.pinned(t.Metadata, res.Metadata).(map[string]any)
	if f.CoreOnly {
		maps.DeleteFunc(o.metadata, func(field string, _ any) bool { return !isCore(f.suite.Checking(t.Name, field)) })
	}
	o.output, o.message = o.raw, "none of the spec"
	if m := f.spec.Classify(t, o.raw, o.isError); m != nil {
		o.output, o.message = withWildcards(m, o.raw), m.Name
	}
	switch code, _ := o.metadata["exitCode"].(float64); {
	// Of these the contract, or its core tier, pins only the prefix.
	case o.message == "wrongValue", o.message == "unknownArgument", f.CoreOnly && t.Name == "apply_patch" && o.message == "notFound":
		o.output, o.message = t.Name+": {{*}}", "failed"
	case t.Name == "bash_output" && f.allowance && (code == -1 || code > 128 && code < 160):
		o.output = strings.TrimSuffix(o.output, fmt.Sprint(code, "]")) + "{{number}}]"
		delete(o.metadata, "exitCode")
	case t.Name == "notebook_edit": // its line counts depend on the order of a new cell's keys
		delete(o.metadata, "files")
	}
	if o.message == "failed" {
		o.metadata = nil
	} else if shell, ok := o.metadata["shell"].(string); ok && strings.HasSuffix(shell, "sh -c") {
		o.metadata["shell"] = "{{*}}sh -c"
	}
}

// isCore reports whether the core tier pins what those scenarios expect.
func isCore(scenarios []*suite.Scenario) bool {
	return slices.ContainsFunc(scenarios, func(sc *suite.Scenario) bool { return sc.Tier == spec.Core })
}

func withWildcards(m *spec.Message, output string) (text string) {
	at := m.Find(output)
	for i, segment := range m.Segments {
		if slices.Contains(m.Params, spec.Param{Name: segment.Param, Type: "opaque"}) {
			text += "{{*}}"
		} else {
			text += output[at[2*i+2]:at[2*i+3]]
		}
	}
	return text
}

// pinned keeps of a value what the spec pins and both ports claim to give.
func (f *fuzzer) pinned(s *spec.Schema, value any) any {
	switch value := value.(type) {
	case []any:
		items := slices.Clone(value)
		for i := 0; i < len(items) && s.Items != nil; i++ {
			items[i] = f.pinned(s.Items, items[i])
		}
		return items
	case map[string]any:
		fields := map[string]any{}
		for _, p := range s.Properties {
			if value[p.Name] != nil && !p.Opaque && f.bothHave(p.Needs) {
				fields[p.Name] = f.pinned(p.Schema, value[p.Name])
			}
		}
		return fields
	}
	return value
}

func (o *outcome) readFolder(world *steps.World) (err error) {
	o.contents = map[string]string{}
	o.entries, err = world.Entries()
	for _, entry := range o.entries {
		name, _ := entry.(string)
		if data, err := os.ReadFile(filepath.Join(world.Dir(), name)); err == nil {
			o.contents[name] = string(data)
		}
	}
	return err
}

// sameContent compares notebooks as JSON, without the ids that new cells get.
func sameContent(name, a, b string) bool {
	if a == b || filepath.Ext(name) != ".ipynb" {
		return a == b
	}
	var parsed [2]struct{ Cells []map[string]any }
	for i, content := range []string{a, b} {
		if json.Unmarshal([]byte(content), &parsed[i]) != nil {
			return false
		}
		for _, cell := range parsed[i].Cells {
			maps.DeleteFunc(cell, func(key string, id any) bool { return key == "id" && !strings.Contains(notebook, `"id": `+show(id)) })
		}
	}
	return show(parsed[0]) == show(parsed[1])
}
