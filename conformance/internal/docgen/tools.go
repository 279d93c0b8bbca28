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

type page struct {
	strings.Builder
	spec  *spec.Spec
	suite *suite.Suite
}

var escape = strings.NewReplacer("|", `\|`, "*", `\*`, "<", `\<`, "[", `\[`, `\`, `\\`, "\n", " ", "@", `\@`, "$", `\$`).Replace

func toolsPage(sp *spec.Spec, s *suite.Suite) string {
	p := &page{spec: sp, suite: s}
	p.WriteString("# Tool reference\n\nThe tools in the order in which a toolkit offers them:")
	for _, t := range sp.Tools {
		fmt.Fprintf(p, " [%s](#%[1]s),", t.Name)
	}
	p.WriteString(" then the [shared messages](#shared-messages), [options](#options), [limits](#limits), [capabilities](#capabilities) and [requirements](#requirements).\n")
	for _, t := range sp.Tools {
		p.tool(t)
	}
	p.WriteString("\n## Shared messages\n")
	p.messages(nil, sp.Messages)
	p.WriteString("\n## Options\n")
	p.properties("Option", sp.Options, func(name string) []*suite.Scenario {
		return s.Where(func(sc *suite.Scenario) bool {
			return slices.ContainsFunc(sc.Steps, func(step suite.Step) bool {
				return strings.HasPrefix(step.Text, "the options") && strings.Contains(step.Text, `"`+name+`"`)
			})
		})
	})
	p.limits()
	p.WriteString("\n## Capabilities\n\n| Capability | Meaning |\n|---|---|\n")
	for _, c := range sp.Capabilities {
		p.row(code(c.Name), escape(c.Description))
	}
	p.WriteString("\n## Requirements\n\n" + sourcesNote + "\n\n| Id | Tier | Rule | Source | Scenarios |\n|---|---|---|---|---|\n")
	for _, r := range sp.Requirements {
		p.row(fmt.Sprintf(`<a id="%s"></a>%s`, strings.ToLower(r.ID), r.ID), string(r.Tier), escape(r.Text), escape(r.Source), links(s.Showing(r.ID), len(s.Scenarios)))
	}
	return p.String()
}

const sourcesNote = `A core rule comes from toolnexus, and the column "Source" says from where. A § is a section of its SPEC.md. "The Python
port" and "the Rust port" are its published releases in [the matrix](ports.md#the-matrix). The other rules are this project's own.`

func (p *page) limits() {
	p.WriteString("\n## Limits\n\n| Limit | Value | Meaning | Within it | Beyond it |\n|---|---|---|---|---|\n")
	for _, limit := range p.spec.Limits {
		within, beyond := p.suite.Guarding(suite.Within, limit.Name), p.suite.Guarding(suite.Beyond, limit.Name)
		p.row(code(limit.Name), fmt.Sprint(limit.Value), escape(limit.Description), links(within, linksShown), links(beyond, linksShown))
	}
}

func (p *page) row(cells ...string) { p.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

func (p *page) tool(t *spec.Tool) {
	fmt.Fprintf(p, "\n## %s\n\n%s\n\n", t.Name, escape(t.Description))
	if t.When != "" {
		fmt.Fprintf(p, "Only with %s. ", code(t.When))
	}
	var requirements []string
	for _, r := range p.spec.Requirements {
		if slices.ContainsFunc(p.suite.Showing(r.ID), func(sc *suite.Scenario) bool { return sc.Uses[t.Name] != nil }) {
			requirements = append(requirements, fmt.Sprintf("[%s](#%s)", r.ID, strings.ToLower(r.ID)))
		}
	}
	hints := slices.DeleteFunc(slices.Sorted(maps.Keys(t.Hints)), func(hint string) bool { return !t.Hints[hint] })
	fmt.Fprintf(p, "Hints: %s. Requirements: %s.\n", strings.Join(hints, ", "), strings.Join(requirements, ", "))
	p.properties("Argument", t.Input, func(name string) []*suite.Scenario { return p.suite.Passing(t.Name, name) })
	p.messages(t, t.Messages)
	p.properties("Metadata", t.Metadata, func(name string) []*suite.Scenario { return p.suite.Checking(t.Name, name) })
}

const linksShown = 3

func (p *page) properties(heading string, s *spec.Schema, scenarios func(name string) []*suite.Scenario) {
	if len(s.Properties) > 0 {
		fmt.Fprintf(p, "\n| %s | Type | Meaning | Scenarios |\n|---|---|---|---|\n", heading)
	}
	for _, property := range s.Properties {
		kind, meaning := typeName(property.Schema), escape(property.Description)
		if property.Required {
			kind += ", required"
		}
		if property.Default != nil {
			meaning += " Default: " + code(steps.ShowJSON(property.Default, 100)) + "."
		}
		if property.When != "" {
			meaning += " Only with " + code(property.When) + "."
		}
		p.row(code(property.Name), kind, meaning, links(scenarios(property.Name), linksShown))
	}
}

func typeName(s *spec.Schema) string {
	var fields []string
	for _, p := range s.Properties {
		fields = append(fields, p.Name+map[bool]string{false: "?"}[p.Required])
	}
	switch {
	case s.Enum != nil:
		return strings.Join(s.Enum, " / ")
	case s.Items != nil:
		return "list of " + typeName(s.Items)
	case s.Values != nil:
		return "map to " + typeName(s.Values)
	case s.Maximum != nil:
		return fmt.Sprintf("%s up to %.10g", s.Type, *s.Maximum)
	case fields != nil:
		return "{" + strings.Join(fields, ", ") + "}"
	}
	return s.Type
}

func (p *page) messages(t *spec.Tool, messages []*spec.Message) {
	p.WriteString("\n| Message | Kind | When | Scenarios |\n|---|---|---|---|\n")
	for _, m := range messages {
		p.row(code(strings.ReplaceAll(m.Template, "\n", `\n`)), string(m.Kind), escape(m.Description), links(p.suite.Expecting(p.spec, t, m), linksShown))
	}
}

// links names an outline once, however many of its rows there are.
func links(scenarios []*suite.Scenario, limit int) string {
	var all []string
	last := ""
	for _, sc := range scenarios {
		if id, _, _ := strings.Cut(sc.ID, "/"); id != last {
			all, last = append(all, fmt.Sprintf("[%s](../features/%s#L%d)", id, sc.File, sc.Line)), id
		}
	}
	if len(all) > limit {
		return fmt.Sprintf("%s and %d more", strings.Join(all[:limit], ", "), len(all)-limit)
	}
	return strings.Join(all, ", ")
}
