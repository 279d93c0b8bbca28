package breaking

import (
	"path"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

// judgeDocuments hands each file that differs to the rules for its kind.
func (c *comparison) judgeDocuments() {
	// Tools are gathered first and judged together, so that a renaming is seen.
	oldTools, newTools := map[string]any{}, map[string]any{}
	documents := pair{comparison: c, before: c.old.Documents, after: c.new.Documents}
	for file, p := range documents.differences() {
		p = p.asFile(file).about(file, nil)
		switch {
		case file == "index.json":
			p.judgeIndex()
		case file == "requirements.json":
			p.judgeRequirements()
		case file == "options.json":
			p.about("options", nil).judgeSchema(schemaRules{role: optionRole, noun: "option", scenariosOf: c.settingOption})
			p.judgeFlags()
		case file == "protocol.json":
			p.about("protocol", nil).judgeSchema(schemaRules{role: protocolRole, noun: "protocol field"})
		case path.Dir(file) == "tools":
			name := strings.TrimSuffix(path.Base(file), ".json")
			oldTools[name] = p.before
			newTools[name] = p.after
		default:
			p.judgeSharedDefinitions()
		}
	}
	pair{comparison: c, before: oldTools, after: newTools}.judgeTools()
}

// asFile returns p as the top of a file.
func (p pair) asFile(file string) pair {
	p.file = file
	p.pointer = ""
	return p
}

// settingOption returns the scenarios that mention an option.
func (c *comparison) settingOption(name string) []*suite.Scenario {
	return c.withStep(func(step suite.Step) bool { return strings.Contains(step.Text, `"`+name+`"`) })
}

func (c *comparison) withStep(test func(suite.Step) bool) []*suite.Scenario {
	return c.suite.Where(func(sc *suite.Scenario) bool { return slices.ContainsFunc(sc.Steps, test) })
}

func (p pair) judgeSharedDefinitions() {
	for key, member := range p.differences() {
		switch {
		case key == "$defs":
			member.judgeDefinitionNames()
		case key == "$schema" && p.isOneSided(): // it came or went with the file
		default:
			member.judgeByKey(key)
		}
	}
}

// judgeDefinitionNames leaves the contents alone: they are judged wherever they
// are used.
func (p pair) judgeDefinitionNames() {
	for name, definition := range p.differences() {
		if definition.isOneSided() {
			definition.about("definition "+name, nil).judgeOneSided(GoCode)
		}
	}
}

// judgeUnsupported reports each new keyword that keeps the spec from loading. It
// may sit inside an addition, which no rule looks into.
func (c *comparison) judgeUnsupported(before, after spec.Problems) {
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
