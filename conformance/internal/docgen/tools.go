package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/toolparity/toolparity/conformance/internal/steps"
	"github.com/toolparity/toolparity/conformance/internal/suite"
	"github.com/toolparity/toolparity/spec"
)

const introduction = `# Tool reference

This page lists what each tool takes and what it can answer. Use it to look up an argument, the exact text of a result, or
the scenarios that test a rule. Each tool has up to three tables:

- **Arguments** are what a model sends.
- **Messages** are the texts that the tool can return. ` + "`{name}`" + ` stands for a value. A *success* or an *error* is a whole
  result. A *fragment* is a part of one, and a *notice* is a line added at its end.
- **Metadata** is data that comes with a result. It is for the host, which is the program that runs the tools.

*Hints* tell the host what a tool may do, so that it can ask for permission. "Only with" names the [option](#options) or
[extension](library.md#extensions) that adds a tool or an argument.
`

const requirementsIntroduction = `A requirement is one rule that ports must follow. Its *tier* says which ports: core binds all of them, strict binds our Go
port, and extension binds those that declare the extension.

A core rule comes from toolnexus, and the column "Source" says from where. A § is a section of its SPEC.md. "The Python
port" and "the Rust port" are its published releases in [the matrix](ports.md#the-matrix). The other rules are this project's own.`

// A reference is the page tools.md, as it is being written.
type reference struct {
	markdown
	spec  *spec.Spec
	suite *suite.Suite
}

func toolsPage(s *spec.Spec, scenarios *suite.Suite) string {
	r := &reference{spec: s, suite: scenarios}
	r.WriteString(introduction)
	r.writeContents()
	for _, t := range s.Tools {
		r.writeTool(t)
	}
	r.section("Shared messages", "Any tool may return these.")
	r.writeMessages(nil, s.Messages)
	r.writeOptions()
	r.writeLimits()
	r.writeCapabilities()
	r.writeRequirements()
	return r.String()
}

func (r *reference) writeContents() {
	var tools []string
	for _, t := range r.spec.Tools {
		tools = append(tools, fmt.Sprintf("[%s](#%s)", t.Name, t.Name))
	}
	r.paragraph("The tools, in the order in which a toolkit offers them: " + strings.Join(tools, ", ") + ".")
	r.paragraph("After them come the [shared messages](#shared-messages), [options](#options), [limits](#limits), " +
		"[capabilities](#capabilities) and [requirements](#requirements).")
}

func (r *reference) writeTool(t *spec.Tool) {
	r.section(t.Name, escape(t.Description))
	facts := fmt.Sprintf("Hints: %s. Requirements: %s.", strings.Join(hintsOf(t), ", "), strings.Join(r.requirementsOf(t), ", "))
	if t.When != "" {
		facts = "Only with " + code(t.When) + ". " + facts
	}
	r.paragraph(facts)
	r.writeProperties("Argument", t.Input, func(name string) []*suite.Scenario { return r.suite.Passing(t.Name, name) })
	r.writeMessages(t, t.Messages)
	r.writeProperties("Metadata", t.Metadata, func(name string) []*suite.Scenario { return r.suite.Checking(t.Name, name) })
	r.writeDescriptions(t)
}

func hintsOf(t *spec.Tool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t.Hints)), func(hint string) bool { return !t.Hints[hint] })
}

// requirementsOf returns a link to each requirement whose scenarios use the tool.
func (r *reference) requirementsOf(t *spec.Tool) []string {
	usesTool := func(sc *suite.Scenario) bool { return sc.Uses[t.Name] != nil }
	var links []string
	for _, requirement := range r.spec.Requirements {
		if slices.ContainsFunc(r.suite.Showing(requirement.ID), usesTool) {
			links = append(links, fmt.Sprintf("[%s](#%s)", requirement.ID, strings.ToLower(requirement.ID)))
		}
	}
	return links
}

func (r *reference) writeProperties(heading string, s *spec.Schema, scenariosOf func(name string) []*suite.Scenario) {
	if len(s.Properties) == 0 {
		return
	}
	r.table(heading, "Type", "Meaning", "Scenarios")
	for _, p := range s.Properties {
		kind := typeName(p.Schema)
		if p.Required {
			kind += ", required"
		}
		r.row(code(p.Name), kind, meaningOf(p), someLinks(scenariosOf(p.Name)))
	}
}

func meaningOf(p spec.Property) string {
	const maxDefaultBytes = 100
	meaning := escape(p.Description)
	if p.Default != nil {
		meaning += " Default: " + code(steps.ShowJSON(p.Default, maxDefaultBytes)) + "."
	}
	if p.When != "" {
		meaning += " Only with " + code(p.When) + "."
	}
	return meaning
}

func typeName(s *spec.Schema) string {
	switch {
	case s.Enum != nil:
		return strings.Join(s.Enum, " / ")
	case s.Items != nil:
		return "list of " + typeName(s.Items)
	case s.Values != nil:
		return "map to " + typeName(s.Values)
	case s.Maximum != nil:
		return fmt.Sprintf("%s up to %.10g", s.Type, *s.Maximum)
	case s.Properties != nil:
		return "{" + strings.Join(fieldNames(s), ", ") + "}"
	}
	return s.Type
}

// fieldNames marks each optional field with a question mark.
func fieldNames(s *spec.Schema) []string {
	var names []string
	for _, p := range s.Properties {
		if p.Required {
			names = append(names, p.Name)
		} else {
			names = append(names, p.Name+"?")
		}
	}
	return names
}

// writeMessages takes nil as the tool of the shared messages.
func (r *reference) writeMessages(t *spec.Tool, messages []*spec.Message) {
	r.table("Message", "Kind", "When", "Scenarios")
	for _, m := range messages {
		r.row(templateCode(m.Template), string(m.Kind), escape(m.Description), someLinks(r.suite.Expecting(r.spec, t, m)))
	}
}

func (r *reference) writeDescriptions(t *spec.Tool) {
	if len(t.Descriptions) == 0 {
		return
	}
	r.table("Other description", "Of", "When")
	for _, d := range t.Descriptions {
		described := "the tool"
		if d.Argument != "" {
			described = code(d.Argument)
		}
		r.row(templateCode(d.Template), described, escape(d.Description))
	}
}

func templateCode(template string) string { return code(strings.ReplaceAll(template, "\n", `\n`)) }

func (r *reference) writeOptions() {
	r.section("Options", "These set up a toolkit. A [configuration file](mcp.md#options) has them by name, "+
		"`toolparity serve` has the flags, and Go has the fields of `builtins.Config`.")
	r.table("Option", "Flag", "Type", "Meaning", "Scenarios")
	for _, option := range r.spec.Options.Properties {
		setting := r.suite.Where(func(sc *suite.Scenario) bool { return setsOption(sc, option.Name) })
		r.row(code(option.Name), r.flagsOf(option.Name), typeName(option.Schema), meaningOf(option), someLinks(setting))
	}
}

func setsOption(sc *suite.Scenario, name string) bool {
	return slices.ContainsFunc(sc.Steps, func(step suite.Step) bool {
		return strings.HasPrefix(step.Text, "the options") && strings.Contains(step.Text, `"`+name+`"`)
	})
}

func (r *reference) flagsOf(option string) string {
	var flags []string
	for _, flag := range r.spec.Flags {
		switch {
		case flag.Option != option:
		case flag.Property == "":
			flags = append(flags, code("--"+flag.Name))
		default:
			flags = append(flags, code("--"+flag.Name)+" sets "+code(flag.Property))
		}
	}
	return strings.Join(flags, ", ")
}

func (r *reference) writeLimits() {
	r.section("Limits", "Each limit has a scenario for the last input that is within it, and one for the first that is beyond it.")
	r.table("Limit", "Value", "Meaning", "Within it", "Beyond it")
	for _, limit := range r.spec.Limits {
		within := r.suite.Guarding(suite.Within, limit.Name)
		beyond := r.suite.Guarding(suite.Beyond, limit.Name)
		r.row(code(limit.Name), fmt.Sprint(limit.Value), escape(limit.Description), someLinks(within), someLinks(beyond))
	}
}

func (r *reference) writeCapabilities() {
	r.section("Capabilities", "A capability is a feature that a port says it has. A scenario that needs one is skipped for a port without it.")
	r.table("Capability", "Meaning")
	for _, c := range r.spec.Capabilities {
		r.row(code(c.Name), escape(c.Description))
	}
}

func (r *reference) writeRequirements() {
	r.section("Requirements", requirementsIntroduction)
	r.table("Id", "Tier", "Rule", "Source", "Scenarios")
	for _, requirement := range r.spec.Requirements {
		anchor := fmt.Sprintf(`<a id="%s"></a>%s`, strings.ToLower(requirement.ID), requirement.ID)
		showing := strings.Join(links(r.suite.Showing(requirement.ID)), ", ")
		r.row(anchor, string(requirement.Tier), escape(requirement.Text), escape(requirement.Source), showing)
	}
}
