package main

import (
	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

// generateMessage declares a message's constructor. That of a fragment returns
// a string, that of a shared error an error, and any other the tool's result.
func (g *generator) generateMessage(owner string, m *spec.Message) {
	name := owner + exported(m.Name)
	if m.Kind == spec.Fragment {
		name += "Text"
	}
	g.document("%s words a message. %s", g.declare(name, m.Pos), m.Description)
	g.file.Comment("//")
	g.file.Commentf("//\t%q", m.Template)

	var params []jen.Code
	integers := map[string]bool{}
	for _, p := range m.Params {
		g.declare(name+"."+parameter(p.Name), m.Pos)
		if integers[p.Name] = p.Type == "integer"; integers[p.Name] {
			params = append(params, jen.Id(parameter(p.Name)).Int())
		} else {
			params = append(params, jen.Id(parameter(p.Name)).String())
		}
	}
	text := jen.Null()
	for i, s := range m.Segments {
		if i > 0 {
			text.Op("+")
		}
		switch {
		case s.Param == "":
			text.Lit(s.Text)
		case integers[s.Param]:
			text.Qual("strconv", "Itoa").Call(jen.Id(parameter(s.Param)))
		default:
			text.Id(parameter(s.Param))
		}
	}

	signature := g.file.Func().Id(name).Params(params...)
	switch {
	case m.Kind == spec.Fragment:
		signature.String().Block(jen.Return(text))
	case owner == "" && m.Kind == spec.Error:
		signature.Error().Block(jen.Return(jen.Qual(toolPackage, "Failure").Call(text)))
	case owner == "":
		g.fail(m.Pos, "a shared message must be an error or a fragment")
	default:
		fields := jen.Dict{jen.Id("Text"): text}
		if m.Kind == spec.Error {
			fields[jen.Id("IsError")] = jen.True()
		}
		signature.Id(owner + "Result").Block(jen.Return(jen.Id(owner + "Result").Values(fields)))
	}
}
