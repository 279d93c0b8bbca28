package breaking

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

func (c *comparison) documents() {
	tools := pair{comparison: c, before: map[string]any{}, after: map[string]any{}}
	for file, p := range (pair{comparison: c, before: c.old.Documents, after: c.new.Documents}).differences() {
		p.file, p.pointer, p.subject = file, "", file
		switch file {
		case "index.json":
			p.index()
		case "requirements.json":
			p.requirements()
		case "options.json":
			p.about("options", nil).schema(option, "option", func(name string) []*suite.Scenario { return c.mentioning(`"` + name + `"`) })
		case "protocol.json":
			p.about("protocol", nil).schema(both, "protocol field", nil)
		default:
			if name, _ := strings.CutSuffix(path.Base(file), ".json"); path.Dir(file) == "tools" {
				object(tools.before)[name], object(tools.after)[name] = p.before, p.after
			} else {
				p.sharedDefinitions()
			}
		}
	}
	describe := func(name string, p pair) pair {
		p.file, p.pointer = "tools/"+name+".json", ""
		return p.about("tool "+name, c.suite.Using(name, func(*steps.Use) bool { return true }))
	}
	sameInput := func(before, after any) bool {
		return reflect.DeepEqual(object(before)["input"], object(after)["input"])
	}
	added := func(p pair) { p.addedForModels(p.at("needs").after, p.at("when").after) }
	for name, p := range tools.removedAndAdded(members{describe, sameInput, added}) {
		p.tool(name)
	}
}

// unsupported reports each new keyword that keeps the spec from loading. It may
// sit inside an addition, which no rule looks into.
func (c *comparison) unsupported(before, after spec.Problems) {
	for _, problem := range after {
		isOld := slices.ContainsFunc(before, func(old spec.Problem) bool {
			return old.File == problem.File && old.Pointer == problem.Pointer
		})
		isReported := slices.ContainsFunc(c.changes, func(change Change) bool {
			return change.Kind == Breaking && change.File == problem.File && change.Pointer == problem.Pointer
		})
		if !isOld && !isReported {
			p := pair{comparison: c, file: problem.File, pointer: problem.Pointer, subject: problem.File}
			p.report(Breaking, everyone, "no longer loads: %s", problem.Text)
		}
	}
}

func (c *comparison) mentioning(text string) []*suite.Scenario {
	return c.suite.Where(func(sc *suite.Scenario) bool {
		return slices.ContainsFunc(sc.Steps, func(step suite.Step) bool { return strings.Contains(step.Text, text) })
	})
}

func (c *comparison) listingTools() []*suite.Scenario {
	return c.suite.Where(func(sc *suite.Scenario) bool {
		return slices.ContainsFunc(sc.Steps, func(step suite.Step) bool { return step.ListsTools() })
	})
}

func (p pair) sharedDefinitions() {
	for key, member := range p.differences() {
		if key == "$defs" {
			member.definitions()
		} else if key != "$schema" || p.before != nil && p.after != nil {
			member.other(key)
		}
	}
}

// definitions judges names only: contents are judged wherever they are used.
func (p pair) definitions() {
	for name, definition := range p.differences() {
		definition.about("definition "+name, nil).cameOrWent(GoCode)
	}
}

func (p pair) index() {
	for key, member := range p.differences() {
		switch key {
		case "messages":
			member.messages(nil, p.old.Messages, p.new.Messages)
		case "format":
			member.changed(Compatible, nil, "the format")
		case "allowances":
			member.allowances()
		case "limits":
			member.limits()
		case "capabilities":
			for name, capability := range member.differences() {
				capability = capability.about("capability "+name, p.suite.Where(func(sc *suite.Scenario) bool { return slices.Contains(sc.Needs, name) }))
				if !capability.cameOrWent(Ports) {
					capability.other("description")
				}
			}
		default:
			member.other(key)
		}
	}
}

// allowances judges by meaning, since format 1 had one without naming it.
func (p pair) allowances() {
	for _, old := range p.old.Capabilities {
		if now, kept := p.new.Capability(old.Name); kept && now.Allowance != old.Allowance {
			p.about("capability "+old.Name, nil).report(Breaking, []Party{Ports}, "whether it is an allowance changed")
		}
	}
}

// limits judges a changed value as breaking either way: a lower one refuses
// what callers sent before, and a higher one is more than ports allow.
func (p pair) limits() {
	for name, limit := range p.differences() {
		limit = limit.about("limit "+name, slices.Concat(p.suite.Guarding(suite.Within, name), p.suite.Guarding(suite.Beyond, name)))
		if limit.cameOrWent(Callers) {
			continue
		}
		for key, member := range limit.differences() {
			if key == "value" {
				member.changed(Breaking, []Party{Callers, Ports}, key)
			} else {
				member.other(key)
			}
		}
	}
}

func (p pair) requirements() {
	byID := func(list any) any {
		requirements := map[string]any{}
		items, _ := list.([]any)
		for _, item := range items {
			requirements[fmt.Sprint(object(item)["id"])] = item
		}
		return requirements
	}
	for key, member := range p.differences() {
		if key != "requirements" {
			member.other(key)
			continue
		}
		member.before, member.after = byID(member.before), byID(member.after)
		for id, r := range member.differences() {
			r.about("requirement "+id, p.suite.Showing(id)).requirement()
		}
	}
}

func (p pair) requirement() {
	isCore := p.at("tier").after == string(spec.Core)
	if p.before == nil && isCore {
		p.report(Breaking, []Party{Ports}, "added to core")
		return
	}
	if p.cameOrWent(Callers) {
		return
	}
	for key, member := range p.differences() {
		switch {
		case key == "tier" && isCore:
			member.report(Breaking, []Party{Ports}, "moved from %s into core", member.before)
		case key == "tier":
			member.changed(Compatible, []Party{Callers, Ports}, "tier")
		case key == "source":
			member.report(Cosmetic, nil, "source changed")
		case key == "text":
			member.report(Cosmetic, nil, "reworded; what binds a port is its scenarios")
		default:
			member.other(key)
		}
	}
}

func (p pair) tool(name string) {
	listing := p.suite.Using(name, func(u *steps.Use) bool { return u.Listed })
	for key, member := range p.differences() {
		switch key {
		case "input":
			member.about("input of "+name, listing).schema(input, name+" argument", func(argument string) []*suite.Scenario {
				return p.suite.Using(name, func(u *steps.Use) bool { return u.Listed || slices.Contains(u.Arguments, argument) })
			})
		case "metadata":
			member.about("metadata of "+name, nil).schema(result, name+" result field", func(field string) []*suite.Scenario { return p.suite.Checking(name, field) })
		case "messages":
			member.messages(p.old.Tool(name), p.old.Tool(name).Messages, p.new.Tool(name).Messages)
		case "hints":
			for hint, value := range member.about(p.subject, listing).differences() {
				if (value.before == true) != (value.after == true) {
					value.changed(Breaking, []Party{Callers, Ports}, "the hint "+hint)
				}
			}
		case "order":
			if slices.Equal(sharedOrder(p.old, p.new), sharedOrder(p.new, p.old)) {
				member.about(p.subject, nil).changed(Cosmetic, nil, "its number, but not its place,")
			} else {
				member.about(p.subject, p.listingTools()).changed(Breaking, []Party{Callers, Ports}, "its place")
			}
		case "needs", "when":
			member.changed(Breaking, []Party{Callers, Ports}, key)
		case "$defs":
			member.definitions()
		default:
			member.other(key)
		}
	}
}

// sharedOrder lists, in the order of a, the tools that b has too.
func sharedOrder(a, b *spec.Spec) (names []string) {
	for _, t := range a.Tools {
		if b.Tool(t.Name) != nil {
			names = append(names, t.Name)
		}
	}
	return names
}
