package breaking

import (
	"reflect"
	"slices"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// judgeTools takes the tools' files by the names of the tools.
func (p pair) judgeTools() {
	p.judgeMembers(memberRules{
		describe: func(name string, tool pair) pair {
			using := p.suite.Using(name, func(*steps.Use) bool { return true })
			return tool.asFile("tools/"+name+".json").about("tool "+name, using)
		},
		alike: func(before, after any) bool {
			return reflect.DeepEqual(asObject(before)["input"], asObject(after)["input"])
		},
		added:   func(tool pair) { tool.judgeAddedForModels("needs", "when") },
		changed: func(name string, tool pair) { tool.judgeTool(name) },
	})
}

func (p pair) judgeTool(name string) {
	checkingListing := p.suite.Using(name, func(u *steps.Use) bool { return u.Listed })
	ofArgument := func(argument string) []*suite.Scenario {
		return p.suite.Using(name, func(u *steps.Use) bool { return u.Listed || slices.Contains(u.Arguments, argument) })
	}
	ofField := func(field string) []*suite.Scenario { return p.suite.Checking(name, field) }

	for key, member := range p.differences() {
		switch key {
		case "input":
			rules := schemaRules{role: inputRole, noun: name + " argument", scenariosOf: ofArgument}
			member.about("input of "+name, checkingListing).judgeSchema(rules)
		case "metadata":
			rules := schemaRules{role: resultRole, noun: name + " result field", scenariosOf: ofField}
			member.about("metadata of "+name, nil).judgeSchema(rules)
		case "messages":
			member.judgeToolMessages(name)
		case "descriptions":
			member.judgeDescriptions(name)
		case "hints":
			member.about(p.subject, checkingListing).judgeHints()
		case "order":
			member.judgeOrder()
		case "needs", "when":
			member.reportValues(Breaking, callersAndPorts, key)
		case "$defs":
			member.judgeDefinitionNames()
		default:
			member.judgeByKey(key)
		}
	}
}

func (p pair) judgeHints() {
	for name, hint := range p.differences() {
		applied, applies := hint.before == true, hint.after == true // absent means false
		if applied != applies {
			hint.reportValues(Breaking, callersAndPorts, "the hint "+name)
		}
	}
}

func (p pair) judgeOrder() {
	if slices.Equal(sharedOrder(p.old, p.new), sharedOrder(p.new, p.old)) {
		p.about(p.subject, nil).reportValues(Cosmetic, nil, "its number, but not its place,")
		return
	}
	listingTools := p.withStep(func(step suite.Step) bool { return step.ListsTools() })
	p.about(p.subject, listingTools).reportValues(Breaking, callersAndPorts, "its place")
}

// sharedOrder lists, in the order of a, the tools that b has too.
func sharedOrder(a, b *spec.Spec) []string {
	var names []string
	for _, t := range a.Tools {
		if b.Tool(t.Name) != nil {
			names = append(names, t.Name)
		}
	}
	return names
}
