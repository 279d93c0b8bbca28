package main

import (
	"encoding/json"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

func (g *generator) generateTool(t *spec.Tool) {
	name := exported(t.Name)
	g.document("%s is the name of the %s tool.", g.declare(name+"Name", t.Pos), t.Name)
	g.file.Const().Id(name + "Name").Op("=").Lit(t.Name)

	g.generateStruct(inputType(t), inputType(t)+" holds the arguments of "+t.Name+".", t.Input, true)
	g.generateStruct(name+"Metadata", name+"Metadata is what a result of "+t.Name+" tells the host.", t.Metadata, false)

	g.document("%s is a result of %s.", g.declare(name+"Result", t.Pos), t.Name)
	g.file.Type().Id(name+"Result").Op("=").Qual(toolPackage, "Output").Types(jen.Id(name + "Metadata"))

	g.generateHandler(t)
	g.generateConstructor(t)
	g.generateCall(t)
	for _, m := range t.Messages {
		g.generateMessage(name, m)
	}
}

// inputType names a tool's arguments. It is not "Input", and its result not
// "Output", because bash_input and bash_output are tools of their own.
func inputType(t *spec.Tool) string { return exported(t.Name) + "Args" }

func contextParam() jen.Code { return jen.Id("ctx").Qual("context", "Context") }

func (g *generator) generateHandler(t *spec.Tool) {
	name := exported(t.Name)
	g.document("%s implements %s: %s", g.declare(name+"Handler", t.Pos), t.Name, t.Description)
	g.file.Type().Id(name + "Handler").InterfaceFunc(func(body *jen.Group) {
		comment(body, "%s gets arguments that fit the schema. An error becomes an error result.", name)
		body.Id(name).Params(contextParam(), jen.Id("in").Id(inputType(t))).Params(jen.Id(name+"Result"), jen.Error())
	})
}

func (g *generator) generateConstructor(t *spec.Tool) {
	name := exported(t.Name)
	switched, hints := jen.Dict{}, jen.Dict{}
	for _, p := range t.Input.Properties {
		if p.When != "" {
			switched[jen.Lit(p.Name)] = jen.Id("on").Dot(exported(p.When))
		}
	}
	for hint, set := range t.Hints {
		if set {
			hints[jen.Id(exported(hint))] = jen.True()
		}
	}
	g.document("%s returns the %s tool, which checks its arguments and then calls h.", g.declare("New"+name, t.Pos), t.Name)
	g.file.Func().Id("New"+name).Params(jen.Id("h").Id(name+"Handler"), jen.Id("on").Id("Switches")).Qual(toolPackage, "Tool").Block(
		jen.Id("check").Op(":=").Add(argumentCheck(t)),
		jen.Return(jen.Qual(toolPackage, "Tool").Values(jen.Dict{
			jen.Id("Name"):        jen.Id(name + "Name"),
			jen.Id("Description"): jen.Lit(t.Description),
			jen.Id("InputSchema"): jen.Id("schema").Call(jen.Id("schemaOf"+name), jen.Map(jen.String()).Bool().Values(switched)),
			jen.Id("Source"):      jen.Qual(toolPackage, "SourceBuiltin"),
			jen.Id("Hints"):       jen.Qual(toolPackage, "Hints").Values(hints),
			jen.Id("Run"):         jen.Id("run").Call(jen.Id(name+"Name"), jen.Id("check"), jen.Id("h").Dot(name)),
		})),
	)
	// Published holds only JSON values, so this cannot fail.
	text, _ := json.MarshalIndent(t.Input.Published(func(spec.Property) bool { return true }), "", "\t")
	raw := strings.NewReplacer("`", `\u0060`, "\ufeff", `\ufeff`).Replace(string(text))
	g.file.Line().Const().Id("schemaOf" + name).Op("=").Id("`" + raw + "`")
}

func argumentCheck(t *spec.Tool) jen.Code {
	name := exported(t.Name)
	return jen.Func().Params(jen.Id("args").Map(jen.String()).Any()).Params(jen.Id(inputType(t)), jen.Error()).BlockFunc(func(body *jen.Group) {
		body.List(jen.Id("in"), jen.Id("fault")).Op(":=").Id("decode"+inputType(t)).Call(jen.Id("args"), jen.Lit(""), jen.Id("on"))
		for _, p := range t.Input.Properties {
			if p.Invalid == "" {
				continue
			}
			body.If(jen.Id("fault").Op("!=").Nil().
				Op("&&").Id("fault").Dot("Kind").Op("==").Qual(decodePackage, "NotInEnum").
				Op("&&").Id("fault").Dot("Path").Op("==").Lit(p.Name),
			).Block(jen.Return(jen.Id("in"), jen.Id(name+exported(p.Invalid)).Call(jen.Qual("fmt", "Sprint").Call(jen.Id("fault").Dot("Value"))).Dot("Err").Call()))
		}
		body.Return(jen.Id("in"), jen.Id("refusal").Call(jen.Id(name+"Name"), jen.Id("fault")))
	})
}

func (g *generator) generateCall(t *spec.Tool) {
	name := exported(t.Name)
	g.document("%s calls the %s tool of tk. The tool's own failure is a result with IsError; the error means that tk has no such tool, or that its metadata does not fit the spec.", g.declare("Call"+name, t.Pos), t.Name)
	g.file.Func().Id("Call"+name).
		Params(contextParam(), jen.Id("tk").Op("*").Qual(toolPackage, "Toolkit"), jen.Id("in").Id(inputType(t))).
		Params(jen.Id(name+"Result"), jen.Error()).
		Block(jen.Return(jen.Id("call").Call(jen.Id("ctx"), jen.Id("tk"), jen.Id(name+"Name"), jen.Id("in"), jen.Id("decode"+name+"Metadata"))))
}
