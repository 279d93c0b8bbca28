package main

import (
	"github.com/dave/jennifer/jen"

	"github.com/toolparity/toolparity/spec"
)

func (g *generator) generateRegistration(s *spec.Spec) {
	g.document("Switches says which opt-in tools and arguments exist. The zero value gives the default tools.")
	g.file.Type().Id("Switches").StructFunc(func(body *jen.Group) {
		for _, name := range s.Switches {
			body.Id(exported(name)).Bool()
		}
	})

	g.document("Set turns on the switch that the spec calls name, and reports whether there is one.")
	g.file.Func().Params(jen.Id("on").Op("*").Id("Switches")).Id("Set").Params(jen.Id("name").String()).Bool().Block(
		jen.Switch(jen.Id("name")).BlockFunc(func(cases *jen.Group) {
			for _, name := range s.Switches {
				cases.Case(jen.Lit(name)).Block(jen.Id("on").Dot(exported(name)).Op("=").True())
			}
			cases.Default().Block(jen.Return(jen.False()))
		}),
		jen.Return(jen.True()),
	)

	g.document("Handlers implements the tools of the spec. To implement only some tools, use their own constructors instead.")
	g.file.Type().Id("Handlers").InterfaceFunc(func(body *jen.Group) {
		for _, t := range s.Tools {
			body.Id(exported(t.Name) + "Handler")
		}
	})

	g.document("Register returns the tools that are switched on, in the order of the spec.")
	g.file.Func().Id("Register").Params(jen.Id("h").Id("Handlers"), jen.Id("on").Id("Switches")).Index().Qual(toolPackage, "Tool").BlockFunc(func(body *jen.Group) {
		body.Var().Id("all").Index().Qual(toolPackage, "Tool")
		for _, t := range s.Tools {
			body.Add(whenOn(t.When, jen.Id("all").Op("=").Append(jen.Id("all"), jen.Id("New"+exported(t.Name)).Call(jen.Id("h"), jen.Id("on")))))
		}
		body.Return(jen.Id("all"))
	})

	g.document("AllExtensions returns every extension of the spec.")
	g.file.Func().Id(g.declare("AllExtensions", s.Options.Pos)).Params().Index().Id("Extension").Block(
		jen.Return(jen.Index().Id("Extension").ValuesFunc(func(values *jen.Group) {
			for _, option := range s.Options.Properties {
				if option.Items != nil && option.Items.Definition == "extension" {
					for _, name := range option.Items.Enum {
						values.Id("Extension" + exported(name))
					}
				}
			}
		})),
	)
}
